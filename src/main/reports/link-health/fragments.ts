// Links to a place in a page that the page does not have.
import { unescape } from 'node:querystring'
import { crc32 } from 'node:zlib'
import type { Finding, Referrer } from '../../../shared/reports/link-health'
import type { Analysis } from '../../analysis/analysis'
import { edgesOf, nodeOf, redirectAmong } from '../../graph/links'
import { label, resolverFor } from '../../readers/links'
import { PAGE } from '../../store/records'
import type { PageText } from '../page-text'
import { hidesContent, pageText, type PageReader } from '../selection'
import { addReferrer, addressOf, newFinding } from './finding'

/** The top of the page, or a route that a script reads. */
const NEEDS_NO_TARGET = /^(?:top$|[!/]|$)/i

const hashesOf = (page: PageText | null): Uint32Array =>
  Uint32Array.from(page?.document.ids ?? [], (name) => crc32(name)).sort()

function holds(sorted: Uint32Array, name: string): boolean {
  const hash = crc32(name)
  let from = 0
  for (let to = sorted.length; from < to;) {
    const middle = (from + to) >> 1
    if (sorted[middle]! < hash) from = middle + 1
    else to = middle
  }
  return sorted[from] === hash
}

export class MissingFragments {
  private readonly found = new Map<string, Finding>()
  /** Hashes, since the names themselves would keep every page in memory. */
  private readonly targets = new Map<number, Uint32Array>()

  constructor(
    private readonly analysis: Analysis,
    private readonly limit: number,
  ) {}

  get findings(): Finding[] {
    return [...this.found.values()]
  }

  readonly read: PageReader = (id, page) => {
    const { analysis, targets, found } = this
    const { graph, measures } = analysis
    const { references, base, encoding } = page.document
    const resolve = resolverFor(graph.urls[id]!, base, encoding)
    const nodes = new Map([id, ...edgesOf(measures.links, id).map(nodeOf)].map((node) => [graph.urls[node]!, node]))
    const missing = new Map<string, { target: number; referrer: Referrer }>()
    for (const { href, role, anchor } of references) {
      const mark = href.indexOf('#')
      if (mark < 0 || role !== 'link') continue
      // What follows :~: is an instruction to the browser.
      const fragment = href
        .slice(mark + 1)
        .split(':~:')[0]!
        .replace(/[\t\n\r]|(?<! ) +$/g, '')
      const linked = NEEDS_NO_TARGET.test(fragment) ? undefined : nodes.get(resolve(href) ?? '')
      const target = linked === undefined ? -1 : this.landing(linked)
      if (target < 0) continue
      if (!targets.has(target)) targets.set(target, hashesOf(target === id ? page : pageText(analysis, target)))
      if (holds(targets.get(target)!, fragment) || holds(targets.get(target)!, unescape(fragment))) continue

      // The copies let go of the page that these are slices of.
      const url = structuredClone(`${graph.urls[target]}#${label(fragment)}`)
      const via = linked === target ? null : graph.urls[linked!]!
      const referrer = { ...addressOf(analysis, id), anchor: structuredClone(label(anchor)), kind: role, via, count: 0 }
      if (!missing.has(url)) missing.set(url, { target, referrer })
      missing.get(url)!.referrer.count++
    }
    for (const [url, { target, referrer }] of missing) {
      if (!found.has(url)) found.set(url, newFinding(analysis, 'fragment', target, { url }))
      addReferrer(found.get(url)!, referrer, this.limit)
    }
  }

  /** The HTML page in which a browser looks for the fragment of a link to this node; -1 if its ids are unknown. */
  private landing(linked: number): number {
    const { graph, measures, reader } = this.analysis
    const end = measures.destination[linked]!
    if (end < 0 || !(graph.flags[end]! & PAGE.html) || hidesContent(this.analysis, end)) return -1
    for (let id = linked; id !== end;) {
      // Only an HTTP redirect keeps the fragment, and it may bring its own.
      if (graph.status[id]! < 300 || reader.response(graph.response[id]!)?.headers['location']?.includes('#')) return -1
      id = redirectAmong(edgesOf(measures.links, id))
    }
    return end
  }
}
