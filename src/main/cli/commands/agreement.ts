import type { Command } from 'commander'
import { agreement } from '../../api/agreement'
import { controlled } from '../control'

export default function add(program: Command): void {
  program
    .command('agreement')
    .description('print how far several coders’ corpus tables agree on each code, as Krippendorff’s alpha in CSV')
    .argument('<TABLE...>')
    .action(async (tables: string[]) => {
      await agreement(controlled({ tables, output: '-' }))
    })
}
