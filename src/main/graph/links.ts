// Edges in typed arrays. An edge is one integer: the other end times eight, plus its position in EDGE_KINDS.

export const KIND = { redirect: 0, frame: 1, link: 2, form: 3, embed: 4 } as const

export const pack = (node: number, kind: number): number => node * 8 + kind
export const nodeOf = (edge: number): number => edge >> 3
export const kindOf = (edge: number): number => edge & 7
export const isClick = (kind: number): boolean => kind === KIND.link || kind === KIND.form

/** The edges of node n are `edges[offsets[n]]` up to `edges[offsets[n + 1]]`. */
export interface Links {
  size: number
  offsets: Int32Array
  edges: Int32Array
}

export function edgesOf({ offsets, edges }: Links, node: number): Int32Array {
  return edges.subarray(offsets[node], offsets[node + 1])
}

/** Where the redirect among one node's edges leads, or `otherwise` if there is none. */
export function redirectAmong(edges: Iterable<number>, otherwise = -1): number {
  for (const edge of edges) if (kindOf(edge) === KIND.redirect) return nodeOf(edge)
  return otherwise
}

export function degree({ offsets }: Links, node: number): number {
  return offsets[node + 1]! - offsets[node]!
}

export function linksFromLists(lists: readonly (readonly number[])[]): Links {
  const offsets = new Int32Array(lists.length + 1)
  lists.forEach((list, node) => (offsets[node + 1] = offsets[node]! + list.length))
  return { size: lists.length, offsets, edges: Int32Array.from(lists.flat()) }
}

/** The same edges, listed at their targets. */
export function reversed({ size, offsets, edges }: Links): Links {
  const starts = new Int32Array(size + 2)
  for (let i = 0; i < edges.length; i++) starts[nodeOf(edges[i]!) + 2]!++
  for (let node = 2; node < size + 2; node++) starts[node]! += starts[node - 1]!
  const back = new Int32Array(edges.length)
  for (let node = 0; node < size; node++) {
    for (let i = offsets[node]!; i < offsets[node + 1]!; i++) {
      back[starts[nodeOf(edges[i]!) + 1]!++] = pack(node, kindOf(edges[i]!))
    }
  }
  return { size, offsets: starts.subarray(0, size + 1), edges: back }
}

/** A copy with room for at least `length` items, or the array itself if it has that. */
export function withRoom<Column extends Uint8Array | Uint16Array | Int32Array | Float32Array | Float64Array>(
  column: Column,
  length: number,
): Column {
  if (length <= column.length) return column
  const grown = new (column.constructor as new (length: number) => Column)(Math.max(1024, Math.ceil(length * 1.5)))
  grown.set(column)
  return grown
}
