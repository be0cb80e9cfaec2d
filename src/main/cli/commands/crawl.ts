import type { Command } from 'commander'
import { crawl, type CrawlOptions } from '../../api/crawl'
import { addCrawlOptions } from '../crawl-options'
import { crawling } from '../crawling'
import { addScoringOptions } from '../scoring-options'

export default function add(program: Command): void {
  const command = program
    .command('crawl')
    .description('crawl into a new file')
    .argument('[url...]', 'seed addresses')
    .requiredOption('-o, --output <FILE.orb>', 'the crawl file to make')
    .option('--seeds <file>', 'a seed list: text, CSV, TSV or bookmarks; - for standard input')
    .option('--corpus <table>', 'a table that defines the sites, and seeds those that are in')
    .option('--force', 'overwrite the file if it exists')
  addScoringOptions(addCrawlOptions(command)).action(async (urls: string[], options: CrawlOptions) => {
    await crawl(crawling({ ...options, urls }))
  })
}
