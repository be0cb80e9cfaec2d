import { Option, type Command } from 'commander'
import { describeChanges } from '../../../shared/changes'
import { describeSiteChanges } from '../../../shared/site-changes'
import { writeDiff, type WriteDiffOptions } from '../../api/changes'
import { controlled } from '../control'
import { say } from '../terminal'

type Options = Omit<WriteDiffOptions, 'level'> & { sites?: boolean; pages?: boolean }

export default function add(program: Command): void {
  program
    .command('diff')
    .description('list what changed between two crawls, or between two periods of one study')
    .argument('<OLD.orb>')
    .argument('[NEW.orb]')
    .option('--from <period>', 'the earlier period (default in one file: the one before --to)')
    .option('--to <period>', 'the later period (default in one file: its last)')
    .option('--sites', 'list sites and edges (default for one file)')
    .addOption(new Option('--pages', 'list pages (default for two files)').conflicts('sites'))
    .option('--observed-in-both', 'leave out the sites that only one side observed')
    .option('--text', 'list pages with the passages that differ')
    .addOption(new Option('--words', 'also list the words that set each period apart').conflicts(['pages', 'text']))
    .option('--all', 'also list what was not observed on both sides, and pages that differ only in markup')
    .option('--format <format>', 'text, json or csv', 'text')
    .option('-o, --output <path>', 'a file, or - for standard output', '-')
    .action(async (first: string, second: string | undefined, { sites, pages, ...options }: Options) => {
      const level = sites || !(pages || second || options.text) ? 'sites' : 'pages'
      const found = await writeDiff(second ? first : null, second ?? first, controlled({ ...options, level } as const))
      for (const line of level === 'sites' ? describeSiteChanges(found.sites) : [describeChanges(found.pages)])
        say(line)
    })
}
