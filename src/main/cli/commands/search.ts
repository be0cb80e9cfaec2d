import type { Command } from 'commander'
import { RANKINGS, searchSchema } from '../../../shared/api/ranking'
import { InputError, validate } from '../../../shared/errors'
import { job } from '../jobs'
import { addScoringOptions, flagOf, toNumber, type Options } from '../options'
import { say } from '../terminal'

export default function add(program: Command): void {
  const command = program
    .command('search')
    .description('rank the pages of a crawl: CSV for --query, a TREC run for --topics')
    .argument('<FILE.orb>')
    .option('--topics <file>', 'an id, a tab and a query on each line')
    .option('--by <score>', RANKINGS.join(', '), 'information')
    .option('--top <n>', 'pages for each query (default: 20, or 1000 with --topics)', toNumber)
  addScoringOptions(command).action(async (file: string, options: Options) => {
    const { topics, query, by, top = topics === undefined ? 20 : 1000 } = options
    if ((topics === undefined) === (query === undefined)) throw new InputError('Give either --query or --topics.')
    const request = validate(searchSchema, { path: topics, by: String(by).toLowerCase(), top, output: '-' }, flagOf)
    for (const warning of await job('search.run', request, file, { ...options, output: '-' })) say(warning)
  })
}
