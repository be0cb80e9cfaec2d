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
    .description('build a crawl from web archives, offline')
    .argument('<FILE.warc[.gz]...>')
    .requiredOption('-o, --output <FILE.orb>', 'the crawl file to make')
    .option('--seed <url>', 'where the crawl began; may be repeated (default: inferred)', collect)
    .option('--seeds <file>', 'the same, from a seed list')
    .option('--force', 'overwrite the file if it exists')
  addScoringOptions(command).action(
    async (paths: string[], { seed, ...options }: ImportOptions & { seed?: string[] }) => {
      holdInterrupt()
      const { file, pages } = await importArchives(paths, controlled({ ...options, urls: seed }))
      say(`${plural(pages, 'page')} from ${plural(paths.length, 'archive')}. Saved in ${file}.`)
    },
  )
}
