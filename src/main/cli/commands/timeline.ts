import type { Command } from 'commander'
import { timeline, type TimelineOptions } from '../../api/timeline'
import { controlled } from '../control'

export default function add(program: Command): void {
  program
    .command('timeline')
    .description('print the study’s figures for each period, in CSV')
    .argument('<FILE.orb>')
    .option('--every <unit>', 'year, month or day (default: year)')
    .option('--by <date>', 'captured, or published for the dates that pages give for themselves (default: captured)')
    .option('--match <expression>', 'also count the pages that match')
    .option('--code <name>', 'also give the E-I index of this code')
    .option('--at <period>', 'only the captures of this period')
    .action(async (file: string, options: TimelineOptions) => {
      await timeline(file, controlled({ ...options, output: '-' }))
    })
}
