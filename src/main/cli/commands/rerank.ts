import { Option, type Command } from 'commander'
import type { ResultList } from '../../../shared/api/ranking'
import { InputError } from '../../../shared/errors'
import { plural } from '../../../shared/format'
import { DEFAULT_SCORING } from '../../../shared/scoring'
import { DEFAULT_SETTINGS } from '../../../shared/settings'
import { Crawl } from '../../api'
import { loginsOf, runToEnd } from '../crawling'
import { job } from '../jobs'
import { addCrawlOptions, addScoringOptions, scoringOf, settingsOf, type Options } from '../options'
import { interrupt, say } from '../terminal'

const FORMATS = ['csv', 'json', 'trec'] as const

export default function add(program: Command): void {
  const command = program
    .command('rerank')
    .description('fetch a search engine’s results and k clicks round them, and print them by INFORMATION')
    .argument(
      '<RESULTS>',
      'addresses, CSV, JSON or a TREC run; - for standard input; or the FILE.orb of an earlier run',
    )
    .option('-o, --output <FILE.orb>', 'the crawl file to make')
    .option('--force', 'overwrite the file if it exists')
    .option('--topic <id>', 'the one topic to take from results that have several')
    .option('--topics <file>', 'in place of --query: an id, a tab and a query on each line')
    .addOption(new Option('--format <format>', 'what to print').choices(FORMATS).default('csv'))
  addScoringOptions(addCrawlOptions(command, { ...DEFAULT_SETTINGS, scope: 'web' })).action(
    async (results: string, options: Options) => {
      const isCrawl = /\.orb$/i.test(results)
      if (isCrawl && options['output']) throw new InputError(`${results} is a crawl already, so leave out -o.`)
      const file = isCrawl ? results : await fetchResults(results, options)
      if (file === null) return
      const format = options['format'] as (typeof FORMATS)[number]
      for (const warning of await job('rerank.export', { output: '-', format }, file, options)) say(warning)
    },
  )
}

/** Returns the crawl file, or null after Ctrl-C. */
async function fetchResults(path: string, options: Options): Promise<string | null> {
  const { output, topics, topic } = options as Record<string, string | undefined>
  const scoring = { ...DEFAULT_SCORING, ...scoringOf(options) }
  const settings = settingsOf(options)
  loginsOf(options)
  if (output === undefined) throw new InputError('Name the crawl file to make with -o FILE.orb.')
  if ((topics === undefined) === !scoring.query.trim()) {
    throw new InputError('Give the query that the results answer with --query, or a file of queries with --topics.')
  }
  const read = await job('rerank.read', { path, paths: topics === undefined ? [] : [topics] }, '')
  for (const warning of read.warnings) say(warning)
  const lists = await chooseLists(read.lists, topic, scoring.query)

  const { resultsCrawl } = await import('../../search/results-crawl')
  const fresh = resultsCrawl(lists, { ...scoring, query: lists[0]!.query ?? scoring.query }, settings)
  await runToEnd(await Crawl.create(output, { ...fresh, overwrite: options['force'] === true }), options)
  if (!interrupt.aborted) return output
  say(`Print the ranking at any time with: orbweaver rerank ${output}`)
  return null
}

async function chooseLists(lists: ResultList[], wanted: string | undefined, query: string): Promise<ResultList[]> {
  if (wanted === undefined && (lists.length === 1 || lists[0]!.query !== null)) return lists
  const { someOf, topicKey } = await import('../../search/lines')
  // A table may name each topic by its query.
  const chosen = lists.filter(({ topic }) => topicKey(topic) === topicKey(wanted ?? query))
  if (chosen.length) return chosen
  const names = someOf(lists.map(({ topic }) => topic || '(unnamed)'))
  throw new InputError(
    wanted === undefined
      ? `The results have ${plural(lists.length, 'topic')}: ${names}. Choose one with --topic, or give all queries with --topics.`
      : `The results have no topic ${wanted}, only ${names}.`,
  )
}
