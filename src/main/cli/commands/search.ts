import type { Command } from 'commander'
import { RANKINGS } from '../../../shared/api/ranking'
import { search, type SearchOptions } from '../../api/search'
import { controlled } from '../control'
import { toNumber } from '../options'
import { addScoringOptions } from '../scoring-options'

export default function add(program: Command): void {
  const command = program
    .command('search')
    .description('rank the pages of a crawl: CSV for --query, a TREC run for --topics')
    .argument('<FILE.orb>')
    .option('--topics <file>', 'an id, a tab and a query on each line')
    .option('--by <score>', RANKINGS.join(', '), 'information')
    .option('--match <expression>', 'only pages with these words and "phrases"; OR, -word and brackets work')
    .option('--top <n>', 'pages for each query (default: 20, or 1000 with --topics)', toNumber)
  addScoringOptions(command).action(async (file: string, options: SearchOptions) => {
    await search(file, controlled({ ...options, output: '-' }))
  })
}
