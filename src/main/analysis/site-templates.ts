// The passages that most pages of a site repeat. They come from a sample that is chosen by address, so the order of the
// crawl does not matter, and nothing has to be stored.
import { crc32 } from 'node:zlib'
import { LEAST_REPEATS, sectionNames, sectionsOf } from '../graph/repeated-links'
import type { Document } from '../readers'
import type { CrawlGraph } from './crawl-graph'

const SAMPLE = 12

export class SiteTemplates {
  private readonly sections: ReturnType<typeof sectionsOf>
  private readonly known = new Map<string, Set<string>>()

  constructor(
    private readonly graph: CrawlGraph,
    private readonly read: (page: number) => Document | null,
  ) {
    this.sections = sectionsOf(graph, graph.size)
  }

  /** Whether a passage's text belongs to the template of this page's site. Null where the site has none. */
  of(page: number): ((text: string) => boolean) | null {
    const sets = sectionNames(this.graph, page)
      .map((name) => this.repeatedIn(name))
      .filter(({ size }) => size)
    return sets.length ? (text) => sets.some((set) => set.has(text)) : null
  }

  private repeatedIn(section: string): Set<string> {
    let repeated = this.known.get(section)
    if (repeated) return repeated
    const { urls } = this.graph
    const sample = (this.sections.get(section)?.distinct ?? [])
      .map((page) => ({ page, lot: crc32(urls[page]!) }))
      .sort((a, b) => a.lot - b.lot || (urls[a.page]! < urls[b.page]! ? -1 : 1))
      .slice(0, SAMPLE)
    const pages = new Map<string, number>()
    for (const { page } of sample) {
      for (const text of new Set(this.read(page)?.texts)) pages.set(text, (pages.get(text) ?? 0) + 1)
    }
    const least = Math.max(LEAST_REPEATS, (sample.length >> 1) + 1)
    // A slice would keep its whole page in memory.
    repeated = new Set(pages.entries().flatMap(([text, count]) => (count >= least ? [` ${text}`.slice(1)] : [])))
    this.known.set(section, repeated)
    return repeated
  }
}
