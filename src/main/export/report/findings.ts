import { showValue } from '../../../shared/fields'
import { BLACK_HOLE_NAMES } from '../../../shared/model'
import {
  blindSpots,
  extentOf,
  FINDING_KINDS,
  FINDINGS,
  type Finding,
  type LinkHealth,
} from '../../../shared/reports/link-health'
import { best } from '../../analysis/best'
import { fieldsOf } from '../../analysis/field-set'
import { pagesOf } from '../../reports/selection'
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

/** The columns are fields, and the first one ranks. */
function bestPages(source: Export, columns: string[], note: string): Content {
  const { urls, titles } = source.analysis.graph
  const fields = fieldsOf(source.analysis)
  const infos = columns.map((id) => fields.info('pages', id)!)
  const value = fields.numbers('pages', columns[0]!)
  const pages = best(pagesOf(source), LISTED, value).filter((id) => value(id) > 0)
  const rows = pages
    .sort((a, b) => value(b) - value(a) || (urls[a]! < urls[b]! ? -1 : 1))
    .map((id) => [
      link(urls[id]!, titles[id]),
      ...infos.map((info) => showValue(info, fields.column('pages', info.id)(id))),
    ])
  return markup`<h3>Pages with most ${infos[0]!.label}</h3><p class="note">${note} ${infos[0]!.about}</p>
${rows.length ? table(['Page', ...infos.map(({ label }) => label)], rows) : markup`<p>None.</p>`}`
}

export function findings(source: Export, health: LinkHealth): Content {
  const { analysis, scoring, ids, request } = source
  const query = scoring.query.trim() && `For the query “${scoring.query}”.`
  const ownHoles = new Set(ids.map((id) => analysis.graph.hole[id]))
  const holes = analysis.reader.findings().filter(({ id }) => !request.filter || ownHoles.has(id))
  const holeRows = holes.map((hole) => [BLACK_HOLE_NAMES[hole.kind], hole.pattern, hole.evidence, link(hole.entry)])
  const answers = query && [bestPages(source, ['relevance', 'textinfo'], query), bestPages(source, ['start'], query)]
  const about = query || 'With no query, TEXTINFO measures how much text a page has.'
  return markup`${answers}${bestPages(source, ['information', 'textinfo', 'hyperinfo'], about)}
<h3>Black holes: ${holes.length}</h3><p class="note">Regions that would keep a robot for ever.</p>
${holes.length > 0 && table(['Kind', 'Pattern', 'Evidence', 'Entered from'], holeRows)}
${linkHealth(health)}`
}
