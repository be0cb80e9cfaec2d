import type { ReadingGraph } from './hyperinfo'

const known = new WeakMap<ReadingGraph, Uint8Array>()

/** 1 for each link of `graph`, by position, whose target links back in `whole`. A graph is always asked with the same `whole`. */
export function returnedLinks(graph: ReadingGraph, whole = graph): Uint8Array {
  if (known.has(graph)) return known.get(graph)!
  const { size, offsets, targets } = whole
  const ends = new Int32Array(size + 1)
  for (let i = 0; i < targets.length; i++) ends[targets[i]! + 1]!++
  for (let page = 0; page < size; page++) ends[page + 1]! += ends[page]!
  // Filling moves each page's start to its end.
  const sources = new Int32Array(targets.length)
  for (let page = 0; page < size; page++) {
    for (let i = offsets[page]!; i < offsets[page + 1]!; i++) sources[ends[targets[i]!]!++] = page
  }
  const returned = new Uint8Array(graph.targets.length)
  const linksTo = new Int32Array(size).fill(-1)
  for (let page = 0; page < size; page++) {
    for (let i = page ? ends[page - 1]! : 0; i < ends[page]!; i++) linksTo[sources[i]!] = page
    for (let i = graph.offsets[page]!; i < graph.offsets[page + 1]!; i++) {
      returned[i] = Number(linksTo[graph.targets[i]!] === page)
    }
  }
  known.set(graph, returned)
  return returned
}
