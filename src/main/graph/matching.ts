// Recognises a community again after the graph has changed, by the members that it has kept.

/** Less overlap than this (Jaccard's index) makes it another community. */
const LEAST_OVERLAP = 0.25

/** For each group of `after`, the position of the group in `before` that it continues, or -1. None is continued twice. */
export function matchGroups<Member>(
  before: readonly (readonly Member[])[],
  after: readonly (readonly Member[])[],
): number[] {
  const earlier = new Map<Member, number[]>()
  before.forEach((members, at) =>
    members.forEach((member) => earlier.get(member)?.push(at) ?? earlier.set(member, [at])),
  )
  const present = new Set(after.flat())
  // Members that have come or gone say nothing of who stayed together.
  const stayed = before.map((members) => members.filter((member) => present.has(member)).length)
  const pairs = after.flatMap((members, to) => {
    const known = members.filter((member) => earlier.has(member))
    return Array.from(
      Map.groupBy(
        known.flatMap((member) => earlier.get(member)!),
        Number,
      ),
      ([from, { length: shared }]) => ({ from, to, shared, overlap: shared / (known.length + stayed[from]! - shared) }),
    )
  })
  const matches = after.map(() => -1)
  const taken = new Set<number>()
  for (const { from, to, overlap } of pairs.sort((a, b) => b.shared - a.shared || b.overlap - a.overlap)) {
    if (overlap < LEAST_OVERLAP || taken.has(from) || matches[to]! >= 0) continue
    matches[to] = from
    taken.add(from)
  }
  return matches
}
