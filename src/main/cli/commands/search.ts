import type { Command } from 'commander'
import { RANKINGS } from '../../../shared/api/ranking'
import { InputError } from '../../../shared/errors'
import { concordance, hits, search, type SearchOptions } from '../../api/search'
import { controlled } from '../control'
import { toNumber } from '../options'
import { addScoringOptions } from '../scoring-options'

type Given = SearchOptions & { hits?: string; concordance?: boolean }

export default function add(program: Command): void {
  const command = program
    .command('search')
    .description('rank the pages of a crawl: CSV for --query, a TREC run for --topics')
    .argument('<FILE.orb>')
    .option('--topics <file>', 'an id, a tab and a query on each line')
    .option('--by <score>', RANKINGS.join(', '), 'information')
    .option('--match <expression>', 'only pages with these words and "phrases"; OR, -word and brackets work')
    .option('--top <n>', 'pages for each query (default: 20, or 1000 with --topics)', toNumber)
    .option('--hits <site|CODE>', 'with --match: count the matching pages of each site, or of each value of a code')
    .option('--concordance', 'with --match: print each occurrence in its context')
  addScoringOptions(command).action(async (file: string, { hits: by, concordance: inContext, ...options }: Given) => {
    const matched = { match: options.match!, output: '-' }
    if (by !== undefined && inContext) throw new InputError('Give either --hits or --concordance.')
    if (by !== undefined) await hits(file, controlled({ ...matched, by }))
    else if (inContext) await concordance(file, controlled(matched))
    else await search(file, controlled({ ...options, output: '-' }))
  })
}
