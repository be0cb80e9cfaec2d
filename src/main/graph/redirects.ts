import { KIND, kindOf, nodeOf, type Links } from './links'

const UNKNOWN = -2
const ON_PATH = -3

/** Where each node ends after its redirects: itself if it has none, -1 if they never end. */
export function destinations({ size, offsets, edges }: Links): Int32Array {
  const next = (node: number): number => {
    for (let i = offsets[node]!; i < offsets[node + 1]!; i++) {
      if (kindOf(edges[i]!) === KIND.redirect) return nodeOf(edges[i]!)
    }
    return -1
  }
  const ends = new Int32Array(size).fill(UNKNOWN)
  const path: number[] = []
  for (let start = 0; start < size; start++) {
    let node = start
    while (ends[node] === UNKNOWN) {
      const target = next(node)
      if (target < 0) {
        ends[node] = node
      } else {
        ends[node] = ON_PATH
        path.push(node)
        node = target
      }
    }
    const end = ends[node] === ON_PATH ? -1 : ends[node]!
    while (path.length) ends[path.pop()!] = end
  }
  return ends
}
