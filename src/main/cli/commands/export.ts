import type { Command } from 'commander'
import { FORMATS, SITE_FORMATS } from '../../../shared/formats'
import { exportCrawl, type ExportOptions } from '../../api/export'
import { controlled } from '../control'
import { collect } from '../options'
import { addScoringOptions } from '../scoring-options'
import { holdInterrupt } from '../terminal'

export default function add(program: Command): void {
  const command = program
    .command('export')
    .description('write a crawl in another format')
    .argument('<FILE.orb>')
    .requiredOption('--format <format>', Object.keys(FORMATS).join(', '))
    .requiredOption('-o, --output <path>', 'a file, a folder for csv and mirror, or - for standard output')
    .option('--full', 'add the measures that are slow on a large crawl, or read every page again')
    .option('--sites', `${SITE_FORMATS.join(', ')}: a node for each site instead of each page`)
    .option('--match <expression>', 'only the pages whose text has these words and "phrases"')
    .option(
      '--where <condition>',
      'only what passes FIELD=A|B, FIELD>=N or FIELD=N..M, also with dates; may be repeated',
      collect,
    )
    .option('--fields <field>', 'work out this slow measure however large the crawl is; may be repeated', collect)
    .option('--colour <field>', 'svg, gexf, graphml: colour the nodes by this field or code')
    .option('--size <field>', 'svg, gexf, graphml: size the nodes by this field')
    .option('--every-line', 'svg: draw every line')
    .option('--no-every-line', 'svg: draw only the lines that the window would')
    .option('--periods <list>', 'svg: these periods side by side, with commas, or each', collect)
    .option('--codes <names>', 'html: the codes that readers see, with commas, or none', collect)
    .option('--select <NAME=CSS>', 'text: add a column with the text at this selector; may be repeated', collect)
    .option('--assets', 'mirror: also fetch images and style sheets')
  addScoringOptions(command).action(async (file: string, options: ExportOptions) => {
    holdInterrupt()
    await exportCrawl(file, controlled(options))
  })
}
