import type { Command } from 'commander'
import { FORMATS } from '../../../shared/formats'
import { exportCrawl, type ExportOptions } from '../../api/export'
import { controlled } from '../control'
import { addScoringOptions } from '../scoring-options'
import { holdInterrupt } from '../terminal'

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
  addScoringOptions(command).action(async (file: string, options: ExportOptions) => {
    holdInterrupt()
    await exportCrawl(file, controlled(options))
  })
}
