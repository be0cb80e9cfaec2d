// What the links of a page say. Read page by page as queries need them, so that no index has to be stored.
import { edgesOf, KIND, kindOf, nodeOf } from '../graph/links'
import { languageOf, type Language } from '../score/language/languages'
import { wholeLinkDetails } from '../store/update'
import type { Analysis } from './analysis'

export interface Anchor {
  text: string
  /** In the language of the linking page. */
  terms: string[]
}

/** An anchor, and the position of its link among the edges of its page. */
interface PageAnchors {
  positions: number[]
  anchors: Anchor[]
}

const MAX_KEPT = 3_000_000

class AnchorCache {
  readonly byResponse = new Map<number, PageAnchors>()
  readonly byText = new Map<Language, Map<string, Anchor>>()
  size = 0
}

const caches = new WeakMap<Analysis, AnchorCache>()

/** Visits each distinct anchor of each link from `source`, with the page at which that link ends. */
export function visitAnchors(
  analysis: Analysis,
  source: number,
  visit: (anchor: Anchor, target: number) => void,
): void {
  const { graph, measures } = analysis
  const edges = edgesOf(measures.links, source)
  const { destination } = measures
  const { positions, anchors } = anchorsOf(analysis, source)
  for (let i = 0; i < anchors.length; i++) {
    const target = destination[nodeOf(edges[positions[i]!]!)]!
    if (target !== source && graph.indexed[target]) visit(anchors[i]!, target)
  }
}

/** `ThreadPool` is also thread and pool. */
function termsOf(text: string, language: Language): string[] {
  const parted = text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
  return parted === text ? language.termsOf(text) : [...new Set(language.termsOf(`${text} ${parted}`))]
}

function anchorsOf(analysis: Analysis, source: number): PageAnchors {
  const { graph, measures } = analysis
  let cache = caches.get(analysis)
  if (!cache || cache.size > MAX_KEPT) caches.set(analysis, (cache = new AnchorCache()))
  const known = cache.byResponse.get(graph.response[source]!)
  if (known) return known

  const language = languageOf(graph.langs[graph.lang[source]!] ?? null)
  const byText = cache.byText.get(language) ?? new Map<string, Anchor>()
  cache.byText.set(language, byText)
  const edges = edgesOf(measures.links, source)
  const found: PageAnchors = { positions: [], anchors: [] }
  storedAnchors(analysis, source).forEach((texts, position) => {
    for (const text of kindOf(edges[position]!) === KIND.link ? texts : []) {
      let anchor = byText.get(text)
      if (!anchor) {
        // A slice would keep its whole page in memory.
        const copy = ` ${text}`.slice(1)
        byText.set(copy, (anchor = { text: copy, terms: termsOf(copy, language) }))
      }
      if (!anchor.terms.length) continue
      found.positions.push(position)
      found.anchors.push(anchor)
    }
  })
  cache.size += found.anchors.length + 1
  cache.byResponse.set(graph.response[source]!, found)
  return found
}

/** For each edge. */
function storedAnchors({ graph, reader }: Analysis, source: number): string[][] {
  const { anchors, moreAnchors } = wholeLinkDetails(reader, graph.response[source]!)
  return anchors.map((first, position) => [first, ...(moreAnchors[position] ?? [])])
}
