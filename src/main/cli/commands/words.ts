import type { Command } from 'commander'
import { words, type WordsOptions } from '../../api/words'
import { controlled } from '../control'
import { toNumber } from '../options'

export default function add(program: Command): void {
  program
    .command('words')
    .description('the words that set each group apart, as CSV')
    .argument('<FILE.orb>')
    .option('--code <name>', 'the code whose values are the groups, or community')
    .option('--periods <list>', 'in place of --code: periods to compare, such as 2012,2020')
    .option('--top <n>', 'terms for each group (default: 20)', toNumber)
    .option('--all', 'read every page of a large study, not a sample')
    .action(
      async (file: string, options: WordsOptions) => void (await words(file, controlled({ ...options, output: '-' }))),
    )
}
