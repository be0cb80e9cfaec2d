import type { Command } from 'commander'
import { plainLine, score, shortAddress } from '../../../shared/format'
import { bestPages, sample, type SampleOptions } from '../../api/sample'
import { controlled } from '../control'
import { reportEnd } from '../crawling'
import { holdInterrupt } from '../terminal'

export default function add(program: Command): void {
  program
    .command('sample')
    .description('crawl the built-in sample web, with no network, and print its top pages')
    .requiredOption('-o, --output <FILE.orb>', 'the crawl file to make')
    .option('--debate', 'crawl its second half instead: two camps of sites, a broker and a platform')
    .option('--past', 'crawl the two camps as they were in 2012; resume --at adds 2016 and 2020')
    .option('--force', 'overwrite the file if it exists')
    .action(async (options: SampleOptions) => {
      holdInterrupt()
      const { file, phase } = await sample(controlled({ ...options, onCrawled: reportEnd }))
      if (phase !== 'finished' || options.debate || options.past) return
      const best = await bestPages(file)
      for (const measure of ['information', 'hyperinfo'] as const) {
        console.log(`\nTop pages for “${best.query}” by ${measure.toUpperCase()}`)
        console.log('TEXTINFO  HYPERINFO  INFORMATION')
        for (const row of best[measure]) {
          const scores = [
            score(row.textinfo).padStart(8),
            score(row.hyperinfo).padStart(9),
            score(row.information).padStart(11),
          ]
          console.log([...scores, plainLine(`${row.title} (${shortAddress(row.url)})`)].join('  '))
        }
      }
    })
}
