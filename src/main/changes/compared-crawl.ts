// One side of a comparison: what a visit or a period shows of each address, and where it shows nothing.
import { z } from 'zod'
import type { Analysis } from '../analysis/analysis'
import { edgesOf, KIND, kindOf, nodeOf } from '../graph/links'
import { originOf } from '../graph/url'
import { PAGE, type Cause } from '../store/records'
import { lastGoodCopy, storedSnapshot, type Snapshot } from './snapshot'

/** Why a visit cannot say what became of a page. */
export interface Gap {
  detail: string
  /** A fault or a limit, which the next visit may get past. Otherwise the settings keep the page out. */
  mayClose: boolean
}

const fateSchema = z.object({
  url: z.string(),
  kind: z.enum(['gone', 'moved', 'unlinked']),
  detail: z.string(),
  to: z.string().nullish(),
})
/** What became of an earlier page to which a second visit found no link. */
export type Fate = z.infer<typeof fateSchema>

/** An address that was skipped for one of these holds no links that were missed. */
const NO_PAGE: (Cause | null)[] = ['type', 'extension', 'embed', 'share']

export class ComparedCrawl {
  readonly fates = new Map<string, Fate>()
  private readonly ids = new Map<string, number>()
  /** The pages that it did not get, and of which it carries an earlier visit's copy. */
  readonly copied = new Set<string>()
  /** No server said anything, so a host that was not found may well exist. */
  private readonly heardNothing: boolean

  private siteIds: Map<string, number> | undefined

  /** `name` fits after "in": a period, or "the later visit". */
  constructor(
    readonly analysis: Analysis,
    readonly name: string,
  ) {
    for (const id of analysis.ids()) this.ids.set(analysis.graph.urls[id]!, id)
    this.heardNothing = !analysis.graph.status.some(Boolean)
  }

  /** Two files, each with what its visit learnt of the pages that it did not meet. */
  static visits(earlier: Analysis, later: Analysis): [ComparedCrawl, ComparedCrawl] {
    const visit = (analysis: Analysis, name: string): ComparedCrawl => {
      const crawl = new ComparedCrawl(analysis, name)
      const { reader } = analysis
      for (const fate of z.array(fateSchema).catch([]).parse(reader.meta('note:lost'))) crawl.fates.set(fate.url, fate)
      // A crawl that was resumed may have got such a page since.
      for (const url of reader.lastCopyUrls()) if (!crawl.supersedesCopy(url)) crawl.copied.add(url)
      return crawl
    }
    return [visit(earlier, 'the earlier visit'), visit(later, 'the later visit')]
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

  /** Whether a link that it does not find on this page is really not there. */
  showsLinksOf(url: string, neededScripts: boolean): boolean {
    const { graph, measures } = this.analysis
    const id = this.idOf(url)
    if (id < 0) return this.fates.get(url)?.kind === 'gone'
    const end = measures.destination[id]!
    const needs = graph.needs.get(end)
    return this.isAnswered(end) && graph.cause(end) !== 'size' && (!needs || (needs === 'scripts' && neededScripts))
  }

  /** Whether it has an answer for every address of a site that could be a page. */
  hasAllOf(site: string): boolean {
    const nodes = this.nodesOf(site).filter((id) => !NO_PAGE.includes(this.analysis.graph.cause(id)))
    return nodes.length > 0 && nodes.every((id) => this.isAnswered(id))
  }

  /** Why a site without pages is no more, judged by its front page. Null if that is not known. */
  deathOf(site: string, alive: ComparedCrawl): string | null {
    const { graph, measures } = this.analysis
    const { urls, isPage } = alive.analysis.graph
    const pages = alive.nodesOf(site).flatMap((id) => (isPage[id] ? urls[id]! : []))
    const addresses = pages.length ? pages : this.nodesOf(site).map((id) => graph.urls[id]!)
    const front = addresses.reduce((a, b) => (b.length < a.length ? b : a), addresses[0] ?? '')
    const end = measures.destination[this.idOf(front)] ?? -1
    if (!this.isAnswered(end)) return null
    if (graph.state(end) === 'dead') return this.analysis.reason(end)
    return graph.siteName(end) === site ? null : `It redirects to ${graph.siteName(end)}`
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
      const cause = graph.cause(id)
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

  private nodesOf(site: string): readonly number[] {
    this.siteIds ??= new Map(this.analysis.graph.siteNames.map((name, id) => [name, id]))
    return this.analysis.sites.nodesOf(this.siteIds.get(site) ?? -1)
  }

  private supersedesCopy(url: string): boolean {
    const id = this.idOf(url)
    return id >= 0 && !this.gapAt(id, lastGoodCopy(this.analysis.reader, url))
  }
}
