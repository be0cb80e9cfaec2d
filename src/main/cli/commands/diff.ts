import type { Command } from 'commander'
import { describeChanges } from '../../../shared/changes'
import { writeDiff, type WriteDiffOptions } from '../../api/changes'
import { controlled } from '../control'
import { say } from '../terminal'

export default function add(program: Command): void {
  program
    .command('diff')
    .description('list what is new, gone, moved and changed between two crawls')
    .argument('<OLD.orb>')
    .argument('<NEW.orb>')
    .option('--text', 'also show the passages that differ')
    .option('--all', 'also list pages that differ only in markup, or that could not be compared')
    .option('--format <format>', 'text, json or csv', 'text')
    .option('-o, --output <path>', 'a file, or - for standard output', '-')
    .action(async (earlier: string, later: string, options: WriteDiffOptions) => {
      say(describeChanges(await writeDiff(earlier, later, controlled(options))))
    })
}
