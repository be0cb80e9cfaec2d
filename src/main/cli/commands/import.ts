import type { Command } from 'commander'
import { plural } from '../../../shared/format'
import { importArchives, type ImportOptions } from '../../api/import'
import { controlled } from '../control'
import { collect } from '../options'
import { addScoringOptions } from '../scoring-options'
import { holdInterrupt, say } from '../terminal'

export default function add(program: Command): void {
  const command = program
    .command('import')
    .description('build a study offline, from WARC, WACZ, ARC or .orb files, a network or a corpus table')
    .argument('<FILE...>')
    .requiredOption('-o, --output <FILE.orb>', 'the crawl file to make')
    .option('--seed <url>', 'where the crawl began; may be repeated (default: inferred)', collect)
    .option('--seeds <file>', 'the same, from a seed list')
    .option('--pdf', 'read PDFs as pages')
    .option('--no-assets', 'leave out the images, styles, PDFs and other files')
    .option('--force', 'overwrite the file if it exists')
  addScoringOptions(command).action(
    async (paths: string[], { seed, ...options }: ImportOptions & { seed?: string[] }) => {
      holdInterrupt()
      const imported = await importArchives(paths, controlled({ ...options, urls: seed }))
      const { file, archives, pages, assets, sites, edges } = imported
      if (sites !== undefined) {
        return say(`${plural(sites, 'site')}${edges ? ` and ${plural(edges, 'edge')}` : ''}. Saved in ${file}.`)
      }
      const files = assets ? ` and ${plural(assets, 'other file')}` : ''
      say(`${plural(pages, 'page')}${files} from ${plural(archives, 'archive')}. Saved in ${file}.`)
    },
  )
}
