// Link health for a terminal.
import { count, plainLine } from '../../../shared/format'
import { blindSpots, extentOf, FINDING_KINDS, FINDINGS, type LinkHealth } from '../../../shared/reports/link-health'

export function* linkHealthText(health: LinkHealth): Generator<string> {
  let section = ''
  for (const { kind, url, reason, final, others, referrers } of health.findings) {
    if (kind !== section) yield `${section && '\n'}${FINDINGS[kind].title}: ${FINDINGS[kind].definition}\n`
    section = kind
    yield `\n  ${plainLine(url)}${reason ? `  (${plainLine(reason)})` : ''}\n`
    const sign = kind === 'duplicate' || kind === 'mirrored' ? '=' : '->'
    for (const other of others) yield `    ${sign} ${other.url}\n`
    if (final && final !== others.at(-1)?.url) yield `    -> ${final}\n`
    for (const { url: page, anchor, kind: how, via, count: times } of referrers) {
      const notes = [
        anchor && ` "${plainLine(anchor)}"`,
        how !== 'link' && ` (${how})`,
        via && ` via ${via}`,
        times > 1 && `, ${count(times)} times`,
      ]
      yield `    from ${page}${notes.filter(Boolean).join('')}\n`
    }
  }
  if (section) yield '\n'
  for (const kind of FINDING_KINDS) {
    const found = health.counts[kind]
    const links = health.links[kind] > (found ?? 0) ? ` (${extentOf(health, kind)})` : ''
    yield `${FINDINGS[kind].title.padEnd(18)} ${found === null ? 'not looked for' : count(found)}${links}\n`
  }
  for (const note of blindSpots(health, '--check-links', '--sitemaps')) yield `${note}\n`
}
