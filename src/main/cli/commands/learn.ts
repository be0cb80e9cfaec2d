import type { Command } from 'commander'
import { accuracyNote } from '../../../shared/learning'
import { learn, type LearnOptions } from '../../api/learn'
import { controlled } from '../control'
import { say } from '../terminal'

const WORDS = 8

export default function add(program: Command): void {
  program
    .command('learn')
    .description('learn a label from examples, and print it for every page as CSV')
    .argument('<FILE.orb>')
    .option('--examples <table>', 'rows of url and label')
    .option('--code <name>', 'learn from the pages that have this code; with --examples, the name to save under')
    .option('--save', 'keep the suggestions in the crawl file, apart from your own codes')
    .action(async (file: string, options: LearnOptions) => {
      const learnt = await learn(file, controlled({ ...options, output: '-' }))
      say(accuracyNote(learnt))
      for (const { label, examples, right, words } of learnt.labels) {
        const tested = learnt.accuracy === null ? '' : ` (${right} of ${examples} right)`
        say(
          `${label}${tested}: ${words
            .slice(0, WORDS)
            .map(([word]) => word)
            .join(', ')}`,
        )
      }
    })
}
