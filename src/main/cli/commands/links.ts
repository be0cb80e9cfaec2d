import type { Command } from 'commander'
import { plural } from '../../../shared/format'
import { links } from '../../api/reports'
import { controlled } from '../control'
import { reportCommand, type ReportOptions } from '../report-command'
import { clearProgress, say } from '../terminal'

interface Options extends ReportOptions {
  quick?: boolean
  failOnDead?: boolean
}

export default function add(program: Command): void {
  reportCommand(program, 'links', 'list dead and moved links with every referrer')
    .option('--quick', 'leave out missing fragments and copies, which read every page again')
    .option('--fail-on-dead', 'end with status 1 if a link is dead or redirects for ever, for a CI job')
    .action(async (file: string, { site, json, quick, failOnDead }: Options) => {
      const health = await links(file, controlled({ site, quick }))
      const { linkHealthJson, linkHealthText, writeWhole } = await import('../../api/printing')
      clearProgress()
      const dead = failOnDead && health.counts.dead! + health.counts.loop!
      if (dead) {
        // Also when a reader such as `head` leaves early, which is otherwise a success.
        process.on('exit', () => (process.exitCode = 1))
      }
      await writeWhole('-', json ? linkHealthJson(health, '\n') : linkHealthText(health))
      if (dead) say(`${plural(dead, 'link is', 'links are')} dead.`)
    })
}
