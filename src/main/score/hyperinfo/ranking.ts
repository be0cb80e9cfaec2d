import { type Factors, indexBound, type ReadingGraph } from './model'
import { PageTable, siteBits } from './pages'
import { MaxQueue } from './queue'

const SHORT_LIST = 40
const LARGEST_LABELLED_GRAPH = 100_000

/** A link as one integer: its target, and in the lowest bit whether it is inner. */
export function packLink(target: number, inner: boolean): number {
  return (target << 1) | (inner ? 1 : 0)
}

/** A list of packed links that sorts itself by falling key. Labels break ties without looking at page numbers. */
export class LinkList {
  readonly links: Int32Array
  readonly keys: Float64Array
  private readonly labels: Int32Array
  length = 0

  constructor(labels: Int32Array) {
    this.labels = labels
    this.links = new Int32Array(labels.length)
    this.keys = new Float64Array(labels.length)
  }

  /** A link with a key of 0 can never gain anything, and is left out. */
  add(link: number, key: number): void {
    if (key <= 0) return
    this.links[this.length] = link
    this.keys[this.length++] = key
  }

  sort(): void {
    const { links, keys, labels, length } = this
    if (length > SHORT_LIST) return this.sortLong()
    for (let i = 1; i < length; i++) {
      const link = links[i]!
      const key = keys[i]!
      let at = i
      for (; at > 0; at--) {
        const before = keys[at - 1]!
        if (before > key || (before === key && labels[links[at - 1]! >> 1]! <= labels[link >> 1]!)) break
        links[at] = links[at - 1]!
        keys[at] = before
      }
      links[at] = link
      keys[at] = key
    }
  }

  private sortLong(): void {
    const links = this.links.slice(0, this.length)
    const keys = this.keys.slice(0, this.length)
    const order = Array.from(links, (_, i) => i)
    order.sort((a, b) => keys[b]! - keys[a]! || this.labels[links[a]! >> 1]! - this.labels[links[b]! >> 1]!)
    for (let i = 0; i < order.length; i++) {
      this.links[i] = links[order[i]!]!
      this.keys[i] = keys[order[i]!]!
    }
  }
}

/** Ends each page's ranked links. */
export const END = -1

/** Every page's useful links, the most promising first. */
export interface Ranking {
  table: PageTable
  links: Int32Array
  /** Whether a link's promise counts all that lies behind its target, or only the target itself. */
  farSighted: boolean
}

/** Far-sighted when given `reverse`. */
export function rankLinks(
  graph: ReadingGraph,
  textinfo: Float64Array,
  factors: Factors,
  list: LinkList,
  reverse?: ReadingGraph,
): Ranking {
  const { size, offsets } = graph
  const deep = reverse && deepBounds(reverse, textinfo, factors)
  const table = new PageTable(graph, textinfo)
  const links = new Int32Array(offsets[size]! + size)
  for (let page = 0, end = 0; page < size; page++) {
    const outerSites = listLinks(graph, table, page, factors, deep, list)
    table.setLinks(page, end, list.length > 0 ? list.keys[0]! : 0, outerSites)
    for (let i = 0; i < list.length; i++) links[end++] = list.links[i]!
    links[end++] = END
  }
  return { table, links, farSighted: deep !== undefined }
}

/** Leaves the page's useful links in `list`, in order, and returns the `siteBits` of its outer ones. */
function listLinks(
  { offsets, targets }: ReadingGraph,
  table: PageTable,
  page: number,
  { fIn, fOut }: Factors,
  deep: Float64Array | undefined,
  list: LinkList,
): number {
  const first = offsets[page]!
  const count = offsets[page + 1]! - first
  const home = table.site(page)
  let outerSites = 0
  // No branch here depends on the table, so the waits for memory overlap. `add` overwrites only what has been read.
  for (let i = 0; i < count; i++) list.keys[i] = table.text(targets[first + i]!)
  list.length = 0
  for (let i = 0; i < count; i++) {
    const target = targets[first + i]!
    const inner = table.site(target) === home
    if (!inner) outerSites |= siteBits(table.site(target))
    list.add(packLink(target, inner), indexBound(inner ? fIn : fOut, list.keys[i]!, deep ? deep[target]! : 0))
  }
  list.sort()
  return outerSites
}

/**
 * For each page the highest `indexBound` of its links, with no limit on clicks. A bound only falls as it is handed
 * back along a link, so taking them in falling order settles each page the first time, as in Dijkstra's algorithm.
 */
function deepBounds(reverse: ReadingGraph, textinfo: Float64Array, { fIn, fOut }: Factors): Float64Array {
  const { size, offsets, targets: sources, site } = reverse
  const behind = new Float64Array(size)
  const done = new Uint8Array(2 * size)
  const queue = new MaxQueue()
  function offer(page: number): void {
    queue.push(packLink(page, true), indexBound(fIn, textinfo[page]!, behind[page]!))
    queue.push(packLink(page, false), indexBound(fOut, textinfo[page]!, behind[page]!))
  }
  for (let page = 0; page < size; page++) if (textinfo[page]! > 0) offer(page)
  for (let bound = queue.top; bound > 0; bound = queue.top) {
    const link = queue.pop()
    if (done[link]) continue
    done[link] = 1
    const page = link >> 1
    for (let i = offsets[page]!; i < offsets[page + 1]!; i++) {
      const source = sources[i]!
      if (behind[source]! > 0 || packLink(page, site[source] === site[page]) !== link) continue
      behind[source] = bound
      offer(source)
    }
  }
  return behind
}

/** A hash of each page's TEXTINFO and surroundings. On very large graphs, where that costs too much, all are 0. */
export function structuralLabels({ size, offsets, targets, site }: ReadingGraph, textinfo: Float64Array): Int32Array {
  if (size > LARGEST_LABELLED_GRAPH) return new Int32Array(size)
  let labels = Int32Array.from(textinfo.subarray(0, size), (value) => scramble(value * 2 ** 30))
  for (let round = 0; round < 3; round++) {
    const next = labels.slice()
    for (let page = 0; page < size; page++) {
      for (let link = offsets[page]!; link < offsets[page + 1]!; link++) {
        const target = targets[link]!
        const kind = site[page] === site[target] ? 1 : 2
        next[page]! += scramble(labels[target]! + kind)
        next[target]! += scramble(labels[page]! - kind)
      }
    }
    labels = next
  }
  return labels
}

function scramble(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 15), 0x2c1b3c6d)
  return Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39)
}
