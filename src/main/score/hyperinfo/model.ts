/**
 * Active links between pages: redirects resolved, frames merged, no duplicates, no self-links.
 * Other nodes have no links. Targets are in no particular order.
 */
export interface ReadingGraph {
  size: number
  /** size + 1 entries: the links of page i are targets[offsets[i]] up to targets[offsets[i + 1]]. */
  offsets: Int32Array
  targets: Int32Array
  site: Int32Array
}

/** From this many nodes on, scoring takes long enough to be worth further threads. */
export const SHARED_FROM = 150_000

/** Memory that other threads can use too, if the graph is large enough for that. */
export function roomFor({ size }: ReadingGraph, bytes: number): ArrayBufferLike {
  return size < SHARED_FROM ? new ArrayBuffer(bytes) : new SharedArrayBuffer(bytes)
}

/** Both factors lie in [0, 1); k is from 1 to 6. */
export interface Factors {
  fIn: number
  fOut: number
  k: number
}

/** One click: `weight` is the running weight after it, and `gain` is weight × TEXTINFO of `page`. */
export interface Step {
  page: number
  from: number
  inner: boolean
  weight: number
  gain: number
}

/**
 * The index of a run of clicks is its gain divided by the share of the weight that it uses up; of two independent
 * runs, the one with the higher index goes first. This bounds the index of every run that starts with one click,
 * given that nothing behind the click has an index above `behind`: at best it is followed by `behind` for ever.
 */
export function indexBound(factor: number, textinfo: number, behind: number): number {
  const alone = (factor * textinfo) / (1 - factor)
  return behind > alone ? factor * (textinfo + behind) : alone
}
