import type { Command } from 'commander'
import { network, type NetworkOptions } from '../../api/network'
import { controlled } from '../control'
import { collect } from '../options'
import { clearProgress } from '../terminal'

export default function add(program: Command): void {
  program
    .command('network')
    .description('print the figures of the site graph as JSON, with what chance would give')
    .argument('<FILE.orb>')
    .option('--code <name>', 'also test whether sites cite their own group, by this code or by community')
    .option('--only-in', 'leave out the undecided sites')
    .option('--where <condition>', 'only the sites that pass FIELD=A|B or FIELD>=N; may be repeated', collect)
    .action(async (file: string, options: NetworkOptions) => {
      const figures = await network(file, controlled(options))
      clearProgress()
      process.stdout.write(`${JSON.stringify(figures, null, 2)}\n`)
    })
}
