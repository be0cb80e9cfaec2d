import { BODY_FINDINGS, FINDING_KINDS, type LinkHealth } from '../../../shared/reports/link-health'
import type { PageReader, Selection } from '../selection'
import { Copies } from './copies'
import { byUrl } from './finding'
import { MissingFragments } from './fragments'
import { findInGraph } from './targets'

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
    const all = [...inGraph, ...this.fragments.findings, ...this.copies.findings]
    all.sort((a, b) => b.referrerCount - a.referrerCount || b.others.length - a.others.length || byUrl(a, b))
    const byKind = Map.groupBy(all, ({ kind }) => kind)
    const findings = FINDING_KINDS.flatMap((kind) => byKind.get(kind)?.slice(0, limit) ?? [])
    for (const finding of findings) {
      finding.referrers.sort(byUrl)
      finding.others = finding.others.slice(0, limit)
    }
    const counts = Object.fromEntries(
      FINDING_KINDS.map((kind) => {
        const sought = this.bodies || !BODY_FINDINGS.includes(kind)
        return [kind, sought ? (byKind.get(kind)?.length ?? 0) : null]
      }),
    ) as LinkHealth['counts']
    const { graph, reader } = selection.analysis
    const { checkLinks, sitemaps } = reader.settings()
    const queued = selection.ids.filter((id) => graph.state(id) === 'queued').length
    return { counts, untested, queued, checkLinks, sitemaps, findings }
  }
}
