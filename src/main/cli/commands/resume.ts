import type { Command } from 'commander'
import { resume, type ResumeOptions } from '../../api/crawl'
import { addCrawlOptions } from '../crawl-options'
import { crawling } from '../crawling'
import { toNumber } from '../options'
import { addScoringOptions } from '../scoring-options'

export default function add(program: Command): void {
  const command = program
    .command('resume')
    .description('go on with a crawl after a pause, Ctrl-C or a crash')
    .argument('<FILE.orb>')
    .argument('[url...]', 'further seed addresses')
    .option('--seeds <file>', 'a list of further seeds')
    .option('--corpus <table>', 'a table that defines the sites, and seeds those that are in')
    .option('--snowball <n>', 'take in the undecided sites that this many sites of the corpus cite', toNumber)
    .option('--retry', 'try the failed and the barred addresses again')
    .option('--live', 'go on to the live web, from a study that was imported or crawled in an archive')
    .option('--allow-black-holes', 'crawl the black holes found so far anyway')
  addScoringOptions(addCrawlOptions(command, null)).action(
    async (file: string, urls: string[], options: ResumeOptions) => {
      await resume(file, crawling({ ...options, urls }))
    },
  )
}
