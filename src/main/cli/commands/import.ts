import type { Command } from 'commander'
import { plural } from '../../../shared/format'
import { gatherSeeds } from '../crawling'
import { job } from '../jobs'
import { addScoringOptions, collect, type Options } from '../options'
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
  addScoringOptions(command).action(async (paths: string[], options: Options) => {
    const output = String(options['output'])
    const named = await gatherSeeds((options['seed'] as string[] | undefined) ?? [], options['seeds'])
    const seeds = named.map(({ url, bare }) => (bare ? url.replace('https://', '') : url))
    holdInterrupt()
    const request = { paths, output, seeds, overwrite: options['force'] === true }
    const { warnings, pages } = await job('import.warc', request, '', options)
    for (const warning of warnings) say(warning)
    say(`${plural(pages, 'page')} from ${plural(paths.length, 'archive')}. Saved in ${output}.`)
  })
}
