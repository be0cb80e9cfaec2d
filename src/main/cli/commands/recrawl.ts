import type { Command } from 'commander'
import { describeChanges } from '../../../shared/changes'
import { writeDiff } from '../../api/changes'
import { recrawl, type RecrawlOptions, type Visit } from '../../api/recrawl'
import { controlled } from '../control'
import { addCrawlOptions } from '../crawl-options'
import { crawling } from '../crawling'
import { toNumber } from '../options'
import { addScoringOptions } from '../scoring-options'
import { say } from '../terminal'

export default function add(program: Command): void {
  const command = program
    .command('recrawl')
    .description('visit again with the same settings and conditional requests')
    .argument('<OLD.orb>')
    .requiredOption('-o, --output <NEW.orb>', 'the crawl file to make')
    .option('--force', 'overwrite the file if it exists')
    .option('--live', 'visit the sites of an archive or an import on today’s web')
    .option('--every <interval>', 'keep visiting, into NEW-2.orb and so on, and print the changes: 30m, 6h, 1d, 2w')
    .option('--times <n>', 'with --every: stop after this many visits', toNumber)
  addScoringOptions(addCrawlOptions(command, null)).action(async (path: string, options: RecrawlOptions) => {
    async function onVisit({ earlier, file, changes }: Visit): Promise<void> {
      if (!changes) return
      if (options.every)
        await writeDiff(earlier, file, controlled({ output: '-', format: 'text', level: 'pages' } as const))
      say(describeChanges(changes))
    }
    const onWait = (until: Date): void => say(`The next visit is at ${until.toISOString()}. Ctrl-C ends the series.`)
    await recrawl(path, crawling({ ...options, onVisit, onWait }))
  })
}
