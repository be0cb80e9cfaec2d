import type { Command } from 'commander'
import { listingSchema } from '../../../shared/api/archives'
import { describeChanges } from '../../../shared/changes'
import { validate } from '../../../shared/errors'
import { job } from '../jobs'
import { flagOf, type Options } from '../options'
import { say } from '../terminal'

export default function add(program: Command): void {
  program
    .command('diff')
    .description('list what is new, gone, moved and changed between two crawls')
    .argument('<OLD.orb>')
    .argument('<NEW.orb>')
    .option('--text', 'also show the passages that differ')
    .option('--all', 'also list pages that differ only in markup, or that only one visit reached')
    .option('--format <format>', 'text, json or csv', 'text')
    .option('-o, --output <path>', 'a file, or - for standard output', '-')
    .action(async (path: string, later: string, options: Options) => {
      const summary = await job('changes.list', validate(listingSchema, { ...options, path }, flagOf), later, options)
      if ((summary.earlierAt ?? 0) > (summary.laterAt ?? Infinity)) say(`Note that ${path} is the more recent crawl.`)
      say(describeChanges(summary))
    })
}
