// A network as a list of links, and its connected parts.

/** Node n points at `targets[offsets[n]]` up to `offsets[n + 1]`. */
export interface Adjacency {
  size: number
  offsets: Int32Array
  targets: Int32Array
}

export interface EdgeList {
  size: number
  /** Link i joins `sources[i]` and `targets[i]`. Direction is ignored, so a link that is returned pulls twice. */
  sources: Int32Array
  targets: Int32Array
}

/** A connected part, numbered from 0 again. */
export interface Component extends EdgeList {
  /** Its nodes' numbers in the whole. */
  members: number[]
}

export function degrees({ size, sources, targets }: EdgeList): Int32Array {
  const degree = new Int32Array(size)
  for (const ends of [sources, targets]) for (const node of ends) degree[node]!++
  return degree
}

/** The largest first. */
export function components({ size, offsets, targets }: Adjacency): Component[] {
  const sources = new Int32Array(targets.length)
  for (let node = 0; node < size; node++) sources.fill(node, offsets[node], offsets[node + 1])
  const leader = Int32Array.from({ length: size }, (_, node) => node)
  const find = (node: number): number => {
    while (leader[node] !== node) node = leader[node] = leader[leader[node]!]!
    return node
  }
  sources.forEach((source, link) => (leader[find(source)] = find(targets[link]!)))
  const links = Map.groupBy(sources.keys(), (link) => find(sources[link]!))
  const renumbered = new Int32Array(size)
  const parts = Array.from(Map.groupBy(leader.keys(), find), ([root, members]): Component => {
    members.forEach((node, i) => (renumbered[node] = i))
    const ends = (all: Int32Array): Int32Array => Int32Array.from(links.get(root) ?? [], (i) => renumbered[all[i]!]!)
    return { size: members.length, members, sources: ends(sources), targets: ends(targets) }
  })
  return parts.sort((a, b) => b.size - a.size)
}
