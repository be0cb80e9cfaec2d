import { KIND, kindOf, nodeOf, type Links } from './links'

/** The number of other pages that link to each node. A link to a redirect also counts for where it ends. */
export function visibilities({ size, offsets, edges }: Links, destination: Int32Array): Int32Array {
  const visibility = new Int32Array(size)
  const countedFor = new Int32Array(size).fill(-1)
  const count = (page: number, target: number): void => {
    if (target < 0 || target === page || countedFor[target] === page) return
    countedFor[target] = page
    visibility[target]!++
  }
  for (let page = 0; page < size; page++) {
    for (let i = offsets[page]!; i < offsets[page + 1]!; i++) {
      if (kindOf(edges[i]!) !== KIND.link) continue
      count(page, nodeOf(edges[i]!))
      count(page, destination[nodeOf(edges[i]!)]!)
    }
  }
  return visibility
}
