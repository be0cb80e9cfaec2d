import { score } from '../../../shared/format'
import { BLACK_HOLE_NAMES } from '../../../shared/model'
import {
  blindSpots,
  extentOf,
  FINDING_KINDS,
  FINDINGS,
  type Finding,
  type LinkHealth,
} from '../../../shared/reports/link-health'
import { topPages } from '../../analysis/top-pages'
import type { Export } from '../export'
import { link, markup, more, table, type Content } from './markup'

const LISTED = 10

function findingRow({ kind, url, reason, final, others, referrers, referrerCount }: Finding): Content[] {
  const sign = kind === 'duplicate' || kind === 'mirrored' ? '=' : '→'
  const onward = others.length ? others.slice(0, LISTED).map((other) => other.url) : final ? [final] : []
  const from = referrers
    .slice(0, LISTED)
    .map(
      (page) =>
        markup`<div>${link(page.url)} ${page.anchor && `“${page.anchor}”`}${page.count > 1 && `, ${page.count} times`}</div>`,
    )
  return [
    [
      kind === 'malformed' ? markup`<code>${url}</code>` : link(url),
      onward.map((next) => markup`<div>${sign} ${link(next)}</div>`),
      more(LISTED, others.length),
    ],
    reason,
    [from, more(from.length, referrerCount)],
  ]
}

function linkHealth(health: LinkHealth): Content {
  const sections = FINDING_KINDS.map((kind) => {
    const rows = health.findings.filter((finding) => finding.kind === kind).map(findingRow)
    const total = health.counts[kind] ?? 0
    return markup`<h3>${FINDINGS[kind].title}: ${total}</h3><p class="note">${FINDINGS[kind].definition}
${total > 0 && `${extentOf(health, kind)}.`}</p>
${total > 0 && table(['Address', 'Finding', 'Linked from'], rows)}${more(rows.length, total)}`
  })
  return [
    sections,
    blindSpots(health, '--check-links', '--sitemaps').map((note) => markup`<p class="note">${note}</p>`),
  ]
}

export function findings({ analysis, scoring }: Export, health: LinkHealth): Content {
  const best = topPages(analysis, 'information', LISTED).map((row) => [
    link(row.url, row.title),
    ...[row.textinfo, row.hyperinfo, row.information].map((value) => score(value)),
  ])
  const holes = analysis.reader.findings()
  const holeRows = holes.map((hole) => [BLACK_HOLE_NAMES[hole.kind], hole.pattern, hole.evidence, link(hole.entry)])
  const about = scoring.query
    ? `For the query “${scoring.query}”.`
    : 'With no query, TEXTINFO measures how much text a page has.'
  return markup`<h3>Pages with most INFORMATION</h3><p class="note">${about}</p>
${table(['Page', 'TEXTINFO', 'HYPERINFO', 'INFORMATION'], best)}
<h3>Black holes: ${holes.length}</h3><p class="note">Regions that would keep a robot for ever.</p>
${holes.length > 0 && table(['Kind', 'Pattern', 'Evidence', 'Entered from'], holeRows)}
${linkHealth(health)}`
}
