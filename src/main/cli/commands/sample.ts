import type { Command } from 'commander'
import { plainLine, score, shortAddress } from '../../../shared/format'
import { Crawl, sampleCrawl } from '../../api'
import { runToEnd } from '../crawling'
import type { Options } from '../options'

const SHOWN = 10

export default function add(program: Command): void {
  program
    .command('sample')
    .description('crawl the built-in sample web, with no network, and print its top pages')
    .requiredOption('-o, --output <FILE.orb>', 'the crawl file to make')
    .option('--force', 'overwrite the file if it exists')
    .action(async (options: Options) => {
      const file = String(options['output'])
      const sample = { ...sampleCrawl(0), overwrite: options['force'] === true }
      if (!(await runToEnd(await Crawl.create(file, sample), options))) return
      const { withAnalysis } = await import('../../analysis/analysis')
      const { topPages } = await import('../../analysis/top-pages')
      await withAnalysis(file, (analysis) => {
        analysis.score(sample.scoring)
        for (const measure of ['information', 'hyperinfo'] as const) {
          console.log(`\nTop pages for “${sample.scoring.query}” by ${measure.toUpperCase()}`)
          console.log('TEXTINFO  HYPERINFO  INFORMATION')
          for (const row of topPages(analysis, measure, measure === 'hyperinfo' ? 3 : SHOWN)) {
            const scores = [
              score(row.textinfo).padStart(8),
              score(row.hyperinfo).padStart(9),
              score(row.information).padStart(11),
            ]
            console.log([...scores, plainLine(`${row.title} (${shortAddress(row.url)})`)].join('  '))
          }
        }
      })
    })
}
