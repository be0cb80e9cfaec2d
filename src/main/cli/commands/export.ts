import type { Command } from 'commander'
import { validate } from '../../../shared/errors'
import { exportSchema, FORMATS } from '../../../shared/formats'
import { job } from '../jobs'
import { addScoringOptions, flagOf, type Options } from '../options'
import { holdInterrupt, say } from '../terminal'

export default function add(program: Command): void {
  const command = program
    .command('export')
    .description('write a crawl in another format')
    .argument('<FILE.orb>')
    .requiredOption('--format <format>', Object.keys(FORMATS).join(', '))
    .requiredOption('-o, --output <path>', 'a file, a folder for csv and mirror, or - for standard output')
    .option('--full', 'json, csv, sitemap: add the measures that read every page again')
    .option('--sites', 'gexf, graphml: a node for each site instead of each page')
    .option('--assets', 'mirror: also fetch images and style sheets')
  addScoringOptions(command).action(async (file: string, options: Options) => {
    holdInterrupt()
    for (const warning of await job('export', validate(exportSchema, options, flagOf), file, options)) say(warning)
  })
}
