import type { Command } from 'commander'
import { Crawl } from '../../api'
import { gatherSeeds, runToEnd } from '../crawling'
import { addCrawlOptions, addScoringOptions, scoringOf, settingsOf, type Options } from '../options'

export default function add(program: Command): void {
  const command = program
    .command('resume')
    .description('go on with a crawl after a pause, Ctrl-C or a crash')
    .argument('<FILE.orb>')
    .argument('[url...]', 'further seed addresses')
    .option('--seeds <file>', 'a list of further seeds')
    .option('--retry', 'try the failed addresses again')
    .option('--allow-black-holes', 'crawl the black holes found so far anyway')
  addScoringOptions(addCrawlOptions(command, null)).action(
    async (file: string, addresses: string[], options: Options) => {
      const settings = settingsOf(options)
      const scoring = scoringOf(options)
      const seeds = await gatherSeeds(addresses, options['seeds'])
      const crawl = await Crawl.open(file)
      await runToEnd(crawl, options, async () => {
        await crawl.setScoring({ ...crawl.scoring, ...scoring })
        await crawl.call('crawl.configure', settings)
        if (seeds.length) await crawl.call('crawl.addSeeds', seeds)
        if (options['retry']) await crawl.call('crawl.retry', undefined)
        for (const { id } of options['allowBlackHoles'] ? crawl.status.holes : [])
          await crawl.call('crawl.allowHole', id)
      })
    },
  )
}
