import type { Command } from 'commander'
import { plural } from '../../../shared/format'
import { writeWhole } from '../../files/write-whole'
import { linkHealthJson } from '../../formats/link-health-json'
import { linkHealthText } from '../../reports/link-health/text'
import { job } from '../jobs'
import { reportCommand, type ReportOptions } from '../report-command'
import { say } from '../terminal'

interface Options extends ReportOptions {
  quick?: boolean
  failOnDead?: boolean
}

export default function add(program: Command): void {
  reportCommand(program, 'links', 'list dead and moved links with every referrer')
    .option('--quick', 'leave out missing fragments and copies, which read every page again')
    .option('--fail-on-dead', 'end with status 1 if a link is dead, for a CI job')
    .action(async (file: string, { site, json, quick, failOnDead }: Options) => {
      const health = await job('reports.links', { site: site ?? null, bodies: !quick }, file)
      const dead = failOnDead && health.counts.dead
      if (dead) {
        // Also when a reader such as `head` leaves early, which is otherwise a success.
        process.on('exit', () => (process.exitCode = 1))
      }
      await writeWhole('-', json ? linkHealthJson(health, '\n') : linkHealthText(health))
      if (dead) say(`${plural(dead, 'link is', 'links are')} dead.`)
    })
}
