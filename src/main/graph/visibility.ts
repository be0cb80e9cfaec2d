import { KIND, kindOf, nodeOf, type Links } from './links'

/** The number of other pages that link to each node. A link to a redirect also counts for where it ends. */
export function visibilities({ size, offsets, edges }: Links, destination: Int32Array): Int32Array {
  const visibility = new Int32Array(size)
  // A byte for each node stays in the processor's cache, which the destinations of a large crawl do not.
  const moves = new Uint8Array(size).map((_, node) => Number(destination[node] !== node))
  const countedFor = new Int32Array(size).fill(-1)
  for (let page = 0; page < size; page++) {
    const [first, end] = [offsets[page]!, offsets[page + 1]!]
    let hasMoved = 0
    for (let i = first; i < end; i++) {
      if (kindOf(edges[i]!) !== KIND.link) continue
      visibility[nodeOf(edges[i]!)]!++
      hasMoved |= moves[nodeOf(edges[i]!)]!
    }
    if (!hasMoved) continue
    const targets = edges
      .subarray(first, end)
      .filter((edge) => kindOf(edge) === KIND.link)
      .map(nodeOf)
    for (const target of [page, ...targets]) countedFor[target] = page
    for (const target of targets) {
      const last = destination[target]!
      if (last < 0 || countedFor[last] === page) continue
      countedFor[last] = page
      visibility[last]!++
    }
  }
  return visibility
}
