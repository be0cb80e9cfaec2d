// One side of a comparison: what a visit learnt about each address, and where it learnt nothing.
import type { Analysis } from '../analysis/analysis'
import { edgesOf, KIND, kindOf, nodeOf } from '../graph/links'
import { originOf } from '../graph/url'
import { PAGE } from '../store/records'
import { lastGoodCopy, storedSnapshot, type Snapshot } from './snapshot'

/** Why a visit cannot say what became of a page. */
export interface Gap {
  detail: string
  /** A fault or a limit, which the next visit may get past. Otherwise the settings keep the page out. */
  mayClose: boolean
}

export class ComparedCrawl {
  private readonly ids = new Map<string, number>()
  /** The pages that it did not get, and of which it carries an earlier visit's copy. */
  readonly copied: Set<string>
  /** No server said anything, so a host that was not found may well exist. */
  private readonly heardNothing: boolean

  constructor(readonly analysis: Analysis) {
    for (const id of analysis.ids()) this.ids.set(analysis.graph.urls[id]!, id)
    this.heardNothing = analysis.reader.period() === null
    // A crawl that was resumed may have got such a page since.
    this.copied = new Set(analysis.reader.lastCopyUrls().filter((url) => !this.supersedesCopy(url)))
  }

  /** -1 for an address that it never met. */
  idOf(url: string): number {
    return this.ids.get(url) ?? -1
  }

  /** The pages and redirects that it knows, from its own requests or from its copies. */
  *known(): Generator<string> {
    const { graph } = this.analysis
    for (const [url, id] of this.ids) {
      if (!this.copied.has(url) && (graph.isPage[id] || graph.state(id) === 'redirect')) yield url
    }
    yield* this.copied
  }

  /** The page as this visit got it. */
  page(url: string): Snapshot | null {
    const { graph, reader } = this.analysis
    const id = this.idOf(url)
    return graph.isPage[id] ? storedSnapshot(reader, url, graph.response[id]!, (node) => graph.urls[node]!) : null
  }

  /** The same, or else the last good copy. */
  lastGood(url: string): Snapshot | null {
    return this.copied.has(url) ? lastGoodCopy(this.analysis.reader, url) : this.page(url)
  }

  linksFrom(url: string, withForms = true): string[] {
    const { graph, measures } = this.analysis
    const edges = edgesOf(measures.links, this.idOf(url)).filter((edge) => withForms || kindOf(edge) !== KIND.form)
    return Array.from(edges, (edge) => graph.urls[nodeOf(edge)]!)
  }

  isAnswered(id: number): boolean {
    const state = id < 0 ? null : this.analysis.graph.state(id)
    return state === 'fetched' || state === 'redirect' || (state === 'dead' && !this.heardNothing)
  }

  /** Null for an address that does not redirect, or never arrives. */
  destinationOf(url: string): string | null {
    const id = this.idOf(url)
    const end = this.analysis.measures.destination[id] ?? id
    return end === id ? null : (this.analysis.graph.urls[end] ?? null)
  }

  /** Null if its answer for this node can be compared with `before`, which is null for an earlier redirect. */
  gapAt(id: number, before: Snapshot | null): Gap | null {
    const { analysis } = this
    const { graph, measures, reader } = analysis
    const passing = (detail: string): Gap => ({ detail, mayClose: true })
    const end = measures.destination[id]!
    const state = graph.state(id)
    if (state === 'skipped') {
      const { cause } = reader.verdict(id)
      // A PDF is a page only for a visit that reads PDFs.
      if (cause === 'type' && !((before?.flags ?? 0) & PAGE.pdf && !reader.settings().pdf)) return null
      return { detail: analysis.reason(id)!, mayClose: cause === 'size' || cause === 'site-budget' }
    }
    if (state === 'dead' && this.heardNothing) return passing('No host could be found, so the network may be down')
    if (!this.isAnswered(id)) return passing(analysis.reason(id) ?? 'Still queued')
    if (end < 0 || graph.state(end) === 'redirect') return passing('A redirect loop')
    if (graph.state(end) === 'failed') return passing(`It redirects to an address that failed: ${analysis.reason(end)}`)
    const now = graph.isPage[end] ? reader.page(graph.response[end]!)! : null
    if (!before || !now) return null
    if (now.needs === 'login' && before.needs !== 'login') return passing('It got a sign-in page')
    const isShell = now.needs === 'scripts' && !(now.flags & PAGE.rendered)
    return isShell && before.flags & PAGE.rendered ? passing('Its scripts were not run') : null
  }

  /**
   * The pages and redirects of `earlier` about which this visit can say nothing: those that it did not get, and those
   * that it would have met only through them.
   */
  gapsSince(earlier: ComparedCrawl): Map<string, Gap> {
    const known = new Set(earlier.known())
    const { graph } = this.analysis
    const mapped = new Set(this.analysis.ids(graph.inSitemap).map((id) => originOf(graph.urls[id]!)))
    const noSitemap = { detail: 'Its sitemap was not read', mayClose: this.analysis.reader.settings().sitemaps }
    const roots: [string, Gap][] = []
    for (const url of known) {
      const id = this.idOf(url)
      const lostItsSitemap = earlier.analysis.graph.inSitemap[earlier.idOf(url)] && !mapped.has(originOf(url))
      const gap = id >= 0 ? this.gapAt(id, earlier.lastGood(url)) : lostItsSitemap && noSitemap
      if (gap) roots.push([url, gap])
    }
    const gaps = new Map(roots)
    for (const [root, { mayClose }] of roots.sort(([, a], [, b]) => Number(b.mayClose) - Number(a.mayClose))) {
      const behind = { detail: `It lies behind ${root}, which was not read`, mayClose }
      for (const open = [root]; open.length;) {
        const source = open.pop()!
        for (const url of earlier.copied.has(source) ? earlier.lastGood(source)!.links : earlier.linksFrom(source)) {
          if (!known.has(url) || gaps.has(url) || this.ids.has(url)) continue
          gaps.set(url, behind)
          open.push(url)
        }
      }
    }
    return gaps
  }

  private supersedesCopy(url: string): boolean {
    const id = this.idOf(url)
    return id >= 0 && !this.gapAt(id, lastGoodCopy(this.analysis.reader, url))
  }
}
