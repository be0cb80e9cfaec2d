/** A directed graph without loops or repeated edges. Node n points at `targets[offsets[n]]` up to `offsets[n + 1]`. */
export interface Network {
  size: number
  offsets: Int32Array
  targets: Int32Array
  /** Beside `targets`. Without them every edge weighs 1. */
  weights?: Float64Array | undefined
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
  const part = { size: nodes.length, offsets, targets: targets.slice(0, count) }
  if (!whole.weights) return part
  const weights = new Float64Array(count)
  const weightTo = new Float64Array(whole.size)
  nodes.forEach((node, at) => {
    for (let i = whole.offsets[node]!; i < whole.offsets[node + 1]!; i++)
      weightTo[whole.targets[i]!] = whole.weights![i]!
    for (let i = offsets[at]!; i < offsets[at + 1]!; i++) weights[i] = weightTo[nodes[targets[i]!]!]!
  })
  return { ...part, weights }
}

/** A graph without directions. `ends` has the two ends of each edge in turn. */
export interface Pairs {
  size: number
  ends: number[]
  weights: number[]
}

/** Each linked pair once. Given weights add up over both directions, and others stay 1. */
export function undirected({ size, offsets, targets, weights }: Network): Pairs {
  const pairs: Pairs = { size, ends: [], weights: [] }
  const positions = new Map<number, number>()
  for (let node = 0; node < size; node++) {
    for (let i = offsets[node]!; i < offsets[node + 1]!; i++) {
      const back = positions.get(targets[i]! * size + node)
      if (back !== undefined) pairs.weights[back]! += weights?.[i] ?? 0
      else {
        if (targets[i]! > node) positions.set(node * size + targets[i]!, pairs.weights.length)
        pairs.ends.push(node, targets[i]!)
        pairs.weights.push(weights?.[i] ?? 1)
      }
    }
  }
  return pairs
}

export function isSameNetwork(a: Network, b: Network): boolean {
  const isSame = (x?: Int32Array | Float64Array, y?: Int32Array | Float64Array): boolean =>
    x?.length === y?.length && (!x || x.every((item, i) => item === y![i]))
  return isSame(a.offsets, b.offsets) && isSame(a.targets, b.targets) && isSame(a.weights, b.weights)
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
