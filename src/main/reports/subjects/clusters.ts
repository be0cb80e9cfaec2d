// Groups of similar pages. Principal-direction partitioning (Boley, 1998) gives the start and spherical k-means
// (Dhillon and Modha, 2001) refines it, so no chance is involved and every run gives the same groups.
import type { Vector } from '../../score/vectors'

export interface PageVector extends Vector {
  page: number
}

const POWER_STEPS = 15
const MOST_ROUNDS = 25

function dot({ ids, values }: PageVector, dense: Float64Array): number {
  let sum = 0
  for (let i = 0; i < ids.length; i++) sum += values[i]! * dense[ids[i]!]!
  return sum
}

/** The sum of the vectors, each times its factor, scaled to length 1. */
function direction(vectors: PageVector[], size: number, factors?: number[]): Float64Array {
  const sum = new Float64Array(size)
  for (const [v, { ids, values }] of vectors.entries()) {
    const factor = factors?.[v] ?? 1
    for (let i = 0; i < ids.length; i++) sum[ids[i]!]! += factor * values[i]!
  }
  let squares = 0
  for (let i = 0; i < size; i++) squares += sum[i]! * sum[i]!
  const length = Math.sqrt(squares)
  for (let i = 0; length && i < size; i++) sum[i]! /= length
  return sum
}

/** At most `wanted` groups, the largest first, each with its most typical page first. */
export function cluster(vectors: PageVector[], wanted: number): PageVector[][] {
  // Centres are dense, so they get room only for the words of these pages.
  const places = new Map<number, number>()
  const placeOf = (term: number): number => places.get(term) ?? places.set(term, places.size).size - 1
  let groups = [vectors.map(({ ids, values }, page): PageVector => ({ page, ids: ids.map(placeOf), values }))]
  const { size } = places
  const bySize = (): PageVector[][] => groups.filter(({ length }) => length).sort((a, b) => b.length - a.length)
  /** Copies of one page cannot be told apart. */
  const uniform = new Set<PageVector[]>()
  while (groups.length < wanted) {
    const largest = bySize().find((group) => !uniform.has(group))
    if (!largest) break
    const parts = refined(halves(largest, size), size)
    if (parts.every(({ length }) => length)) groups = [...groups.filter((group) => group !== largest), ...parts]
    else uniform.add(largest)
  }
  groups = refined(bySize(), size)
  return bySize().map((group) => {
    const centre = direction(group, size)
    const ranked = group.map((vector) => ({ page: vector.page, likeness: dot(vector, centre) }))
    return ranked.sort((a, b) => b.likeness - a.likeness).map(({ page }) => vectors[page]!)
  })
}

/** Splits across the direction in which the pages differ most. */
function halves(vectors: PageVector[], size: number): PageVector[][] {
  const centred = (axis: Float64Array): number[] => {
    const along = vectors.map((vector) => dot(vector, axis))
    const mean = along.reduce((sum, value) => sum + value) / along.length
    return along.map((value) => value - mean)
  }
  let along = centred(direction(vectors.slice(0, 1), size))
  for (let step = 0; step < POWER_STEPS; step++) along = centred(direction(vectors, size, along))
  return [vectors.filter((_, i) => along[i]! > 0), vectors.filter((_, i) => along[i]! <= 0)]
}

/** Moves each page to the group whose centre is nearest, until none moves. */
function refined(groups: PageVector[][], size: number): PageVector[][] {
  for (let round = 0, moved = 1; moved && round < MOST_ROUNDS; round++) {
    const centres = groups.map((group) => direction(group, size))
    const next = groups.map((): PageVector[] => [])
    moved = 0
    for (const [own, group] of groups.entries()) {
      for (const vector of group) {
        const likeness = centres.map((centre) => dot(vector, centre))
        const nearest = likeness.indexOf(Math.max(...likeness))
        if (nearest !== own) moved++
        next[nearest]!.push(vector)
      }
    }
    groups = next
  }
  return groups
}
