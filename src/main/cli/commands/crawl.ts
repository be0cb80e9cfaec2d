import type { Command } from 'commander'
import { InputError } from '../../../shared/errors'
import { DEFAULT_SCORING } from '../../../shared/scoring'
import { DEFAULT_SETTINGS } from '../../../shared/settings'
import { Crawl } from '../../api'
import { gatherSeeds, loginsOf, runToEnd } from '../crawling'
import { addCrawlOptions, addScoringOptions, scoringOf, settingsOf, type Options } from '../options'

export default function add(program: Command): void {
  const command = program
    .command('crawl')
    .description('crawl into a new file')
    .argument('[url...]', 'seed addresses')
    .requiredOption('-o, --output <FILE.orb>', 'the crawl file to make')
    .option('--seeds <file>', 'a seed list: text, CSV, TSV or bookmarks; - for standard input')
    .option('--force', 'overwrite the file if it exists')
  addScoringOptions(addCrawlOptions(command)).action(async (addresses: string[], options: Options) => {
    const settings = { ...DEFAULT_SETTINGS, ...settingsOf(options) }
    const scoring = { ...DEFAULT_SCORING, ...scoringOf(options) }
    loginsOf(options)
    const seeds = await gatherSeeds(addresses, options['seeds'])
    if (!seeds.length) throw new InputError('There is no address to start from. Give one, or a list with --seeds.')
    const overwrite = options['force'] === true
    await runToEnd(await Crawl.create(String(options['output']), { seeds, settings, scoring, overwrite }), options)
  })
}
