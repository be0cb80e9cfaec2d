import { FINDING_KINDS, type FindingKind, type LinkHealth } from '../../../shared/reports/link-health'
import { hidesContent, pagesOf, type PageReader, type Selection } from '../selection'
import { Copies } from './copies'
import { byUrl } from './finding'
import { MissingFragments } from './fragments'
import { findMalformed } from './malformed'
import { findInGraph } from './targets'

/** These need every stored page to be read again. */
const BODY_FINDINGS: FindingKind[] = ['fragment', 'duplicate', 'mirrored']

const forEachKind = <Value>(valueOf: (kind: FindingKind) => Value): Record<FindingKind, Value> =>
  Object.fromEntries(FINDING_KINDS.map((kind) => [kind, valueOf(kind)])) as Record<FindingKind, Value>

/** With `bodies`, pass `read` to `readPages` before asking for the result. */
export class LinkSurvey {
  private readonly fragments: MissingFragments
  private readonly copies: Copies

  /** `limit` holds for the findings of each kind and for the lists in each finding. The counts stay whole. */
  constructor(
    private readonly selection: Selection,
    private readonly bodies: boolean,
    private readonly limit = Infinity,
  ) {
    this.fragments = new MissingFragments(selection.analysis, limit)
    this.copies = new Copies(selection.analysis)
  }

  readonly read: PageReader = (id, page) => {
    this.fragments.read(id, page)
    this.copies.read(id, page)
  }

  /** Within a kind, the findings that most pages lead to come first. */
  result(): LinkHealth {
    const { selection, limit } = this
    const { findings: inGraph, untested } = findInGraph(selection, limit)
    const all = [...inGraph, ...findMalformed(selection, limit), ...this.fragments.findings, ...this.copies.findings]
    all.sort((a, b) => b.referrerCount - a.referrerCount || b.others.length - a.others.length || byUrl(a, b))
    const byKind = Map.groupBy(all, ({ kind }) => kind)
    const findings = FINDING_KINDS.flatMap((kind) => byKind.get(kind)?.slice(0, limit) ?? [])
    for (const finding of findings) {
      finding.referrers.sort(byUrl)
      finding.others = finding.others.slice(0, limit)
    }
    const notSought = this.bodies ? [] : BODY_FINDINGS
    const counts = forEachKind((kind) => (notSought.includes(kind) ? null : (byKind.get(kind)?.length ?? 0)))
    const links = forEachKind((kind) => (byKind.get(kind) ?? []).reduce((sum, { linkCount }) => sum + linkCount, 0))
    const { graph, reader } = selection.analysis
    const { checkLinks, sitemaps } = reader.settings()
    const queued = selection.ids.filter((id) => graph.state(id) === 'queued').length
    const unread = pagesOf(selection).filter((id) => hidesContent(selection.analysis, id)).length
    return { counts, links, untested, unread, queued, checkLinks, sitemaps, findings }
  }
}
