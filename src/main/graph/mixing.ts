// How far the edges of a network stay inside given groups, and a permutation test of that.
import type { EiTest } from '../../shared/network'
import type { Network } from './network'
import { seededRandom, shuffle } from './random'

/** Edge visits decide the number of shuffles, and not time, so that p is the same on every machine. */
const SHUFFLES = { least: 999, most: 9999, work: 100_000_000 }
/** Sums of weights in another order may differ in their last digits. */
const SAME = 1e-12

export interface GroupMixing extends EiTest {
  assortativity: number | null
  shuffles: number
  groups: (EiTest & { sites: number; ownShare: number | null })[]
}

export const eiIndex = (internal: number, all: number): number | null => (all ? (all - 2 * internal) / all : null)

/** The exact mean of the index over all shuffles. A node has no edge to itself, hence the `- 1`. */
export function expectedEi(sizes: readonly number[]): number | null {
  const all = sum(sizes)
  return eiIndex(sum(sizes.map((size) => size * (size - 1))), all * (all - 1))
}

/** `groupOf` numbers the group of each node, from 0 without gaps. */
export function mixing(
  network: Network,
  groupOf: Int32Array,
  onShuffle?: (done: number, all: number) => void,
): GroupMixing {
  const { size, targets, weights } = network
  const sizes: number[] = []
  for (const group of groupOf) sizes[group] = (sizes[group] ?? 0) + 1
  const seen = tally(network, groupOf, sizes.length)
  const [total, internal] = [sum(seen.sent), sum(seen.internal)]
  const received = new Float64Array(sizes.length)
  targets.forEach((target, i) => (received[groupOf[target]!]! += weights?.[i] ?? 1))

  const affordable = Math.floor(SHUFFLES.work / (size + targets.length))
  const shuffles = total ? Math.max(SHUFFLES.least, Math.min(SHUFFLES.most, affordable)) : 0
  const asInward = { all: 0, groups: new Int32Array(sizes.length) }
  const [shuffled, random] = [groupOf.slice(), seededRandom(0)]
  for (let done = 0; done < shuffles; done++) {
    onShuffle?.(done, shuffles)
    const drawn = tally(network, shuffle(shuffled, random), sizes.length)
    asInward.all += Number(sum(drawn.internal) / total >= internal / total - SAME)
    drawn.sent.forEach((sent, group) => {
      if (drawn.internal[group]! / sent >= seen.internal[group]! / seen.sent[group]! - SAME) asInward.groups[group]!++
    })
  }
  // The network itself is one of the possible shuffles, so p is never 0.
  const pOf = (times: number, edges: number): number | null => (edges ? (times + 1) / (shuffles + 1) : null)
  const byChance = sum(seen.sent.map((sent, group) => sent * received[group]!)) / total ** 2
  return {
    assortativity: total && byChance < 1 - SAME ? (internal / total - byChance) / (1 - byChance) : null,
    ei: eiIndex(internal, total),
    eiExpected: total ? expectedEi(sizes) : null,
    p: pOf(asInward.all, total),
    shuffles,
    groups: sizes.map((sites, group) => ({
      sites,
      ei: eiIndex(seen.internal[group]!, seen.sent[group]!),
      eiExpected: eiIndex(sites - 1, size - 1),
      p: pOf(asInward.groups[group]!, seen.sent[group]!),
      ownShare: received[group] ? seen.internal[group]! / received[group] : null,
    })),
  }
}

/** By group: the weight of the edges that it makes, and of those that stay inside it. */
function tally(network: Network, groupOf: Int32Array, groups: number): Record<'sent' | 'internal', Float64Array> {
  const { size, offsets, targets, weights } = network
  const [sent, internal] = [new Float64Array(groups), new Float64Array(groups)]
  for (let node = 0; node < size; node++) {
    const group = groupOf[node]!
    let [all, inside] = [0, 0]
    for (let i = offsets[node]!, end = offsets[node + 1]!; i < end; i++) {
      const weight = weights ? weights[i]! : 1
      all += weight
      if (groupOf[targets[i]!] === group) inside += weight
    }
    sent[group]! += all
    internal[group]! += inside
  }
  return { sent, internal }
}

export function sum(values: Iterable<number>): number {
  let total = 0
  for (const value of values) total += value
  return total
}
