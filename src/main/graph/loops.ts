import { nodeOf, type Links } from './links'

/**
 * Numbers each strongly connected set of two or more nodes from 1, largest first; other nodes have 0.
 * Equal sizes go by address, so the numbers do not depend on the order of the crawl.
 */
export function loops(links: Links, urls: readonly string[]): Int32Array {
  const found = stronglyConnected(links).map((members) => ({
    members,
    first: members.reduce((least, node) => (urls[node]! < least ? urls[node]! : least), urls[members[0]!]!),
  }))
  found.sort((a, b) => b.members.length - a.members.length || (a.first < b.first ? -1 : 1))
  const loop = new Int32Array(links.size)
  found.forEach(({ members }, i) => members.forEach((node) => (loop[node] = i + 1)))
  return loop
}

/** Tarjan's algorithm with its own stack, since a chain of pages can be longer than the call stack. */
function stronglyConnected({ size, offsets, edges }: Links): Int32Array[] {
  const DONE = 0x7fffffff
  const order = new Int32Array(size)
  const low = new Int32Array(size)
  const cursor = offsets.slice(0, size)
  const open = new Int32Array(size)
  const path = new Int32Array(size)
  const sets: Int32Array[] = []
  let visited = 0
  let openCount = 0
  let depth = 0
  const enter = (node: number): void => {
    order[node] = low[node] = ++visited
    open[openCount++] = path[depth++] = node
  }

  for (let root = 0; root < size; root++) {
    if (!order[root]) enter(root)
    while (depth) {
      const node = path[depth - 1]!
      if (cursor[node]! < offsets[node + 1]!) {
        const target = nodeOf(edges[cursor[node]!++]!)
        if (!order[target]) enter(target)
        else if (order[target]! < low[node]!) low[node] = order[target]!
        continue
      }
      if (--depth) low[path[depth - 1]!] = Math.min(low[path[depth - 1]!]!, low[node]!)
      if (low[node] !== order[node]) continue
      const end = openCount
      do order[open[--openCount]!] = DONE
      while (open[openCount] !== node)
      if (end - openCount > 1) sets.push(open.slice(openCount, end))
    }
  }
  return sets
}
