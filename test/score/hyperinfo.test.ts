import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { type Factors, HyperinfoSearch } from '../../src/main/score/hyperinfo'
import type { Effort } from '../../src/main/score/hyperinfo/effort'
import { distances, exhaustive, linksOf, type Web } from './exhaustive'
import { randomWeb, seeded, webOf } from './hyperinfo-webs'

const DEFAULTS = { fIn: 0.2, fOut: 0.3, k: 2 }
const STARVED = { tolerance: 1e-3, budget: 1, most: 12, subsets: false }
const ONLY_BRANCHING = { tolerance: 1e-10, budget: 1e6, most: 1e6, subsets: false }

const factor = fc.oneof(
  fc.constantFrom(0, 0.2, 0.3, 0.99),
  fc.nat(99).map((percent) => percent / 100),
)
const anyFactors = fc.record({ fIn: factor, fOut: factor, k: fc.constantFrom(2, 2, 3, 1, 4, 5, 6) })

function webs(min: number, max: number): fc.Arbitrary<Web> {
  return fc
    .record({
      seed: fc.nat(),
      size: fc.integer({ min, max }),
      linksPerPage: fc.constantFrom(1.5, 2.5, 4, 8),
      sites: fc.integer({ min: 1, max: 3 }),
      worthless: fc.constantFrom(0, 0.4, 0.85),
      ties: fc.boolean(),
    })
    .map(randomWeb)
}

async function forAll(
  numRuns: number,
  web: fc.Arbitrary<Web>,
  check: (web: Web, factors: Factors) => void,
): Promise<void> {
  await fc.assert(
    fc.property(web, anyFactors, (...drawn) => void check(...drawn)),
    { seed: 1997, numRuns },
  )
}

function scoreAll(web: Web, factors: Factors, effort?: Effort): { low: Float64Array; high: Float64Array } {
  const search = new HyperinfoSearch(web.graph, web.textinfo, factors, effort)
  Array.from(search.scoreAll())
  return { low: search.work.low, high: search.work.high }
}

/** Replays the explanation of a page by the definition, and returns its total. */
function replay({ graph, textinfo }: Web, factors: Factors, search: HyperinfoSearch, start: number): number {
  const inside = distances(graph, start, factors.k - 1)
  const opened = new Set([start])
  const steps = search.explain(start)
  let weight = 1
  let total = 0
  for (const step of steps) {
    const { page, from } = step
    const legal = opened.has(from) && inside.has(from) && !opened.has(page) && linksOf(graph, from).includes(page)
    const inner = graph.site[from] === graph.site[page]
    weight *= inner ? factors.fIn : factors.fOut
    const faithful = step.inner === inner && step.weight === weight && step.gain === weight * textinfo[page]!
    if (!legal || !faithful) throw new Error(`Wrong step from ${start}: ${JSON.stringify(step)}`)
    opened.add(page)
    total += step.gain
  }
  expect(steps.at(-1)?.gain).not.toBe(0)
  return total
}

/** The most that either end of an interval, or an explanation, differs from the true value. */
function worstError(web: Web, factors: Factors, effort?: Effort, pages = web.graph.size): number {
  const search = new HyperinfoSearch(web.graph, web.textinfo, factors, effort)
  const errors = Array.from({ length: pages }, (_, page) => {
    const { low, high } = search.interval(page)
    const truth = exhaustive(web, page, factors)
    return [low, high, replay(web, factors, search, page)].map((value) => Math.abs(value - truth))
  })
  return Math.max(...errors.flat())
}

function widest({ low, high }: ReturnType<typeof scoreAll>): number {
  return high.reduce((most, bound, page) => Math.max(most, bound - low[page]!), 0)
}

describe('worked examples', () => {
  it('goes through a worthless page to a good one', () => {
    const { graph, textinfo } = webOf([[1, 2], [], [3], []], [0, 0.1, 0, 1])
    expect(new HyperinfoSearch(graph, textinfo, { fIn: 0.5, fOut: 0, k: 2 }).explain(0)).toEqual([
      { page: 2, from: 0, inner: true, weight: 0.5, gain: 0 },
      { page: 3, from: 2, inner: true, weight: 0.25, gain: 0.25 },
      { page: 1, from: 0, inner: true, weight: 0.125, gain: 0.0125 },
    ])
  })

  it('counts clicks by the shortest way, even one that the factors close', () => {
    const web = webOf([[1, 2], [2], [3], []], [0, 0, 0, 1], [0, 1, 0, 1])
    expect(scoreAll(web, { fIn: 0, fOut: 0.5, k: 2 }, ONLY_BRANCHING).low[0]).toBe(0.125)
  })

  it('takes such a detour through a page with very many links', () => {
    const others = Array.from({ length: 400 }, (_, i) => i + 4)
    const links = [[1, 2], [...others, 2], [3], [], ...others.map(() => [])]
    const web = webOf(
      links,
      links.map((_, page) => Number(page === 3)),
      links.map((_, page) => page % 2),
    )
    expect(scoreAll(web, { fIn: 0, fOut: 0.5, k: 2 }).low[0]).toBe(0.125)
  })

  it('scores an empty graph', () => {
    expect(scoreAll(webOf([], []), DEFAULTS).low).toHaveLength(0)
  })
})

describe('against the exhaustive search', () => {
  it('is exact on small graphs', () =>
    forAll(400, webs(1, 10), (web, factors) => expect(worstError(web, factors)).toBeLessThan(1e-9)))

  it('is exact on neighbourhoods of 14 pages, whatever the budget', async () => {
    const effort = { ...STARVED, subsets: true }
    await forAll(30, webs(15, 15), (web, factors) => expect(worstError(web, factors, effort, 1)).toBeLessThan(1e-9))
  })

  it('is within 1% on neighbourhoods of 17 pages, whatever the budget', async () => {
    await forAll(10, webs(18, 18), (web, factors) => {
      const { low, high } = scoreAll(web, factors, { ...STARVED, subsets: true })
      expect(low.filter((total, page) => total < 0.99 * high[page]!)).toHaveLength(0)
    })
  })

  it('is exact by branching alone', async () => {
    await forAll(400, webs(4, 7), (web, factors) => expect(worstError(web, factors, ONLY_BRANCHING)).toBeLessThan(1e-9))
  })

  it('holds the true value when the budget runs out', async () => {
    let intervals = 0
    await forAll(400, webs(6, 11), (web, factors) => {
      const { low, high } = scoreAll(web, factors, STARVED)
      for (let page = 0; page < web.graph.size; page++) {
        const truth = exhaustive(web, page, factors)
        expect(low[page]).toBeLessThanOrEqual(truth + 1e-12)
        expect(high[page]).toBeGreaterThanOrEqual(truth - 1e-12)
        expect(low[page]! > 0).toBe(truth > 0)
        if (high[page]! - low[page]! > 1e-3) intervals++
      }
    })
    expect(intervals).toBeGreaterThan(100)
  })
})

describe('on larger graphs', () => {
  it('explains every score by a legal sequence, and stays below F / (1 - F)', async () => {
    await forAll(40, webs(30, 60), (web, factors) => {
      const { low, high } = scoreAll(web, factors, STARVED)
      const search = new HyperinfoSearch(web.graph, web.textinfo, factors, STARVED)
      const larger = Math.max(factors.fIn, factors.fOut)
      low.forEach((total, page) => expect(replay(web, factors, search, page)).toBe(total))
      expect(Math.max(...high)).toBeLessThanOrEqual(larger / (1 - larger))
    })
  })

  it('is exact for k = 1, whatever the budget', () => {
    const web = randomWeb({ seed: 1, size: 300, linksPerPage: 150, sites: 2, worthless: 0.2, ties: false })
    const factors = { fIn: 0.9, fOut: 0.99, k: 1 }
    const scores = scoreAll(web, factors, { ...STARVED, tolerance: 4e-10 })
    const rising = linksOf(web.graph, 0)
      .map((page) => ({ f: web.graph.site[page] === web.graph.site[0] ? 0.9 : 0.99, text: web.textinfo[page]! }))
      .sort((a, b) => (a.f * a.text) / (1 - a.f) - (b.f * b.text) / (1 - b.f))
    expect(scores.low[0]).toBeCloseTo(
      rising.reduce((rest, { f, text }) => f * (text + rest), 0),
      9,
    )
    expect(widest(scores)).toBeLessThan(1e-9)
  })

  it.each([2, 3, 6])('is exact on a tree with links back to the parent, for k = %i', (k) => {
    const random = seeded(k)
    const links: number[][] = [[]]
    for (let page = 1; page < 2000; page++) {
      const parent = Math.floor(random() ** 2 * page)
      links[parent]!.push(page)
      links.push([parent])
    }
    const web = webOf(
      links,
      links.map(() => (random() < 0.5 ? 0 : random())),
      links.map(() => Math.floor(random() * 2)),
    )
    expect(widest(scoreAll(web, { fIn: 0.5, fOut: 0.8, k }))).toBeLessThan(1e-9)
  })

  it('leaves only narrow intervals at the default factors', async () => {
    await forAll(8, webs(300, 400), (web) => expect(widest(scoreAll(web, DEFAULTS))).toBeLessThan(1e-5))
  })

  it('gives the same values in any slices, in any order', async () => {
    await forAll(40, webs(30, 60), (web, factors) => {
      const { size } = web.graph
      const search = new HyperinfoSearch(web.graph, web.textinfo, factors, STARVED)
      const scores = { low: new Float64Array(size), high: new Float64Array(size) }
      for (let page = size - 1; page >= 0; page--)
        ({ low: scores.low[page], high: scores.high[page] } = search.interval(page))
      expect(scores).toEqual(scoreAll(web, factors, STARVED))
    })
  })

  it('gives the same values when the pages are numbered backwards', async () => {
    await forAll(60, webs(30, 60), (web, factors) => {
      const last = web.graph.size - 1
      const links = Array.from(web.textinfo, (_, page) =>
        linksOf(web.graph, last - page)
          .map((to) => last - to)
          .reverse(),
      )
      const mirror = webOf(links, [...web.textinfo].reverse(), [...web.graph.site].reverse())
      const { low, high } = scoreAll(mirror, factors, STARVED)
      expect({ low: low.reverse(), high: high.reverse() }).toEqual(scoreAll(web, factors, STARVED))
    })
  })
})
