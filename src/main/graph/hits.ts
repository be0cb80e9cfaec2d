// HITS over typed arrays. graphology's takes minutes on a million links, and gives nothing where it does not settle.
import { count } from '../../shared/format'
import type { Measured, Network } from './network'

export type Hits = Record<'hub' | 'authority', Measured>

const TOLERANCE = 1e-9
/** A long chain of pages settles very slowly. */
const ROUNDS = { least: 100, most: 5000, work: 1e9 }

export function hits({ size, offsets, targets, weights }: Network): Hits {
  const rounds = Math.min(ROUNDS.most, Math.max(ROUNDS.least, Math.floor(ROUNDS.work / (size + targets.length))))
  const hub = new Float64Array(size).fill(targets.length ? 1 / size : 0)
  const authority = new Float64Array(size)
  const next = new Float64Array(size)
  let change = targets.length
  for (let round = 0; round < rounds && change > TOLERANCE; round++) {
    authority.fill(0)
    for (let node = 0; node < size; node++) {
      for (let i = offsets[node]!; i < offsets[node + 1]!; i++)
        authority[targets[i]!]! += hub[node]! * (weights ? weights[i]! : 1)
    }
    scaleToOne(authority)
    next.fill(0)
    for (let node = 0; node < size; node++) {
      for (let i = offsets[node]!; i < offsets[node + 1]!; i++)
        next[node]! += authority[targets[i]!]! * (weights ? weights[i]! : 1)
    }
    scaleToOne(next)
    change = 0
    for (let node = 0; node < size; node++) change += Math.abs(next[node]! - hub[node]!)
    hub.set(next)
  }
  const caveat = change > TOLERANCE ? `Approximate: it had not quite settled after ${count(rounds)} rounds.` : undefined
  return { hub: { values: hub, caveat }, authority: { values: authority, caveat } }
}

function scaleToOne(values: Float64Array): void {
  let sum = 0
  for (let i = 0; i < values.length; i++) sum += values[i]!
  for (let i = 0; i < values.length; i++) values[i]! /= sum
}
