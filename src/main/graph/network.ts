/** A directed graph without loops or repeated edges. Node n points at `targets[offsets[n]]` up to `offsets[n + 1]`. */
export interface Network {
  size: number
  offsets: Int32Array
  targets: Int32Array
}

export function targetsOf({ offsets, targets }: Network, node: number): Int32Array {
  return targets.subarray(offsets[node], offsets[node + 1])
}

/** The edges among these nodes, which are numbered anew in the order given. */
export function subnetwork(whole: Network, nodes: readonly number[]): Network {
  const position = new Int32Array(whole.size).fill(-1)
  nodes.forEach((node, at) => (position[node] = at))
  const offsets = new Int32Array(nodes.length + 1)
  const targets = new Int32Array(whole.targets.length)
  let count = 0
  nodes.forEach((node, at) => {
    for (const target of targetsOf(whole, node)) if (position[target]! >= 0) targets[count++] = position[target]!
    targets.subarray(offsets[at], count).sort()
    offsets[at + 1] = count
  })
  return { size: nodes.length, offsets, targets: targets.slice(0, count) }
}

export function isSameNetwork(a: Network, b: Network): boolean {
  const isSame = (x: Int32Array, y: Int32Array): boolean => x.length === y.length && x.every((item, i) => item === y[i])
  return isSame(a.offsets, b.offsets) && isSame(a.targets, b.targets)
}

export function inDegrees({ size, targets }: Network): Int32Array {
  const degrees = new Int32Array(size)
  for (const target of targets) degrees[target]!++
  return degrees
}

/** A measure of a network's nodes. NaN where a node has no value. */
export interface Measured {
  values: Float64Array
  caveat?: string
}
