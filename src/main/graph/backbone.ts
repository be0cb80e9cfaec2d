// A parent for each drawn page, such that a site falls apart into its chapters.
import { SITE_SIZE } from '../../shared/map/geometry'
import { edgesOf, KIND, kindOf, nodeOf, type Links } from './links'

export interface BackboneInput {
  links: Links
  /** By edge: 0 for a link in the text. */
  contexts: Uint8Array
  depth: Int32Array
  site: Int32Array
  isPage: Uint8Array
}

/** Breadcrumbs and "Up" are among the first links of a page. */
const LEADING = 3
/** Any page has two that lead with it: the previous and the next. */
const SIBLINGS = 2
/** A link that no more pages than this repeat is in no menu. */
const LEAST_MENU = 4

/**
 * A page's parent is best one that it links back to and that has many such pages: its chapter. A table of contents
 * or an index is nearer to the seed, but as a parent it would make the whole site one star. A link back at the top of
 * the page counts for more than a cross-reference in its text.
 */
export function backbone(
  ids: readonly number[],
  { links, contexts, depth, site, isPage }: BackboneInput,
): Map<number, number> {
  const drawn = new Set(ids)
  const sites = Map.groupBy(ids, (id) => site[id]!)
  const linksOf = (id: number): { target: number; inText: boolean }[] =>
    Array.from(edgesOf(links, id), (edge, i) => ({ target: nodeOf(edge), inText: !contexts[links.offsets[id]! + i] }))
  // Breadcrumbs stand outside the text too, but only a menu leads from most pages of a site to the same one.
  const repeats = new Map<number, number>()
  for (const id of ids) {
    for (const { target, inText } of linksOf(id))
      if (!inText && site[target] === site[id]) repeats.set(target, (repeats.get(target) ?? 0) + 1)
  }
  const isInMenu = (target: number): boolean =>
    (repeats.get(target) ?? 0) > Math.max(LEAST_MENU, sites.get(site[target]!)!.length / 2)
  const plain = new Map<number, Set<number>>()
  for (const id of ids) {
    const own = linksOf(id).filter(({ target, inText }) => drawn.has(target) && (inText || !isInMenu(target)))
    plain.set(id, new Set(own.map(({ target }) => target)))
  }
  const isMutual = (a: number, b: number): boolean => plain.get(a)!.has(b) && plain.get(b)!.has(a)
  const mutualAmong = (id: number, first: number): number[] =>
    [...plain.get(id)!].slice(0, first).filter((other) => isMutual(id, other))
  const mutuals = new Map(ids.map((id) => [id, mutualAmong(id, Infinity).length]))
  const leadsWith = new Map(ids.map((id) => [id, mutualAmong(id, LEADING)]))
  const led = Map.groupBy([...leadsWith.values()].flat(), (id) => id)
  const sections = (id: number): number => led.get(id)?.length ?? 0
  const level = (id: number): number => (depth[id]! < 0 ? Infinity : depth[id]!)
  // A strict order, so that parents form no circle.
  const isAbove = (a: number, b: number): boolean =>
    (level(a) - level(b) || sections(b) - sections(a) || mutuals.get(b)! - mutuals.get(a)! || a - b) < 0

  function meritOf(source: number, target: number, kind: number): number {
    if (sections(source) > SIBLINGS && leadsWith.get(target)!.includes(source)) {
      const isNextChapter = leadsWith.get(source)![0] === target
      return (isNextChapter ? 2e6 : 3e6) + sections(source)
    }
    const chapter = isMutual(source, target) ? mutuals.get(source)! : 0
    if (chapter > Math.max(3, mutuals.get(target)!)) return 1e6 + chapter
    // Otherwise the page with the fewest links is the one that is most about this one.
    return (level(source) < level(target) || kind < KIND.link ? 1e5 : 0) - plain.get(source)!.size
  }

  // A site stands by itself, where all its links put it. Only one that is linked with a single other, and is small or
  // was not read, hangs from the page that cites it.
  const neighbours = new Map(sites.keys().map((one) => [one, new Set<number>()]))
  for (const source of ids) {
    for (const target of Array.from(edgesOf(links, source), nodeOf)) {
      if (!drawn.has(target) || site[source] === site[target]) continue
      neighbours.get(site[source]!)!.add(site[target]!)
      neighbours.get(site[target]!)!.add(site[source]!)
    }
  }
  const hangs = (cited: number): boolean =>
    neighbours.get(cited)!.size === 1 &&
    (sites.get(cited)!.length < SITE_SIZE || !sites.get(cited)!.some((id) => isPage[id]))

  const best = new Map<number, { parent: number; merit: number }>()
  for (const source of ids) {
    for (const edge of edgesOf(links, source)) {
      const target = nodeOf(edge)
      if (!drawn.has(target) || !isAbove(source, target)) continue
      const inner = site[source] === site[target]
      if (!inner && (level(target) === 0 || !hangs(site[target]!))) continue
      const merit = (inner ? 1e7 : 0) + meritOf(source, target, kindOf(edge))
      if (merit > (best.get(target)?.merit ?? -Infinity)) best.set(target, { parent: source, merit })
    }
  }
  return new Map([...best].map(([id, { parent }]) => [id, parent]))
}
