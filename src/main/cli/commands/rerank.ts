import { Option, type Command } from 'commander'
import { DEFAULT_SETTINGS } from '../../../shared/settings'
import { printReranked, type RerankOptions } from '../../api/rerank'
import { addCrawlOptions } from '../crawl-options'
import { crawling } from '../crawling'
import { addScoringOptions } from '../scoring-options'
import { interrupt, say } from '../terminal'

const FORMATS = ['csv', 'json', 'trec'] as const

export default function add(program: Command): void {
  const command = program
    .command('rerank')
    .description('fetch a search engine’s results and k clicks round them, and print them in a better order')
    .argument(
      '<RESULTS>',
      'addresses, CSV, JSON or a TREC run; - for standard input; or the FILE.orb of an earlier run',
    )
    .option('-o, --output <FILE.orb>', 'the crawl file to make')
    .option('--force', 'overwrite the file if it exists')
    .option('--topic <id>', 'the one topic to take from results that have several')
    .option('--topics <file>', 'in place of --query: an id, a tab and a query on each line')
    .option('--by <score>', 'information (default) or relevance')
    .addOption(new Option('--format <format>', 'what to print').choices(FORMATS).default('csv'))
  addScoringOptions(addCrawlOptions(command, { ...DEFAULT_SETTINGS, scope: 'web' })).action(
    async (results: string, { format, ...options }: RerankOptions & { format: (typeof FORMATS)[number] }) => {
      await printReranked(results, format, crawling(options)).finally(() => {
        if (interrupt.aborted && options.output)
          say(`Print the ranking at any time with: orbweaver rerank ${options.output}`)
      })
    },
  )
}
