import * as fc from 'fast-check'
import { DirectedGraph } from 'graphology'
import libraryBetweenness from 'graphology-metrics/centrality/betweenness'
import libraryHits from 'graphology-metrics/centrality/hits'
import libraryPageRank from 'graphology-metrics/centrality/pagerank'
import { expect, test } from 'vitest'
import { betweenness } from '../../src/main/graph/betweenness'
import { communities } from '../../src/main/graph/communities'
import { hits } from '../../src/main/graph/hits'
import { pageRanks } from '../../src/main/graph/pagerank'
import { seededRandom } from '../../src/main/graph/random'

function network(size: number, targetsOf: (node: number) => number[]) {
  const lists = Array.from({ length: size }, (_, node) =>
    [...new Set(targetsOf(node))].filter((target) => target !== node && target >= 0 && target < size),
  )
  const offsets = new Int32Array(size + 1)
  lists.forEach((list, node) => (offsets[node + 1] = offsets[node] + list.length))
  return { size, offsets, targets: Int32Array.from(lists.flat()), lists }
}

const near = (values: Iterable<number>, digits = 6) => Array.from(values, (value) => expect.closeTo(value, digits))
const sum = (values: Float64Array) => values.reduce((a, b) => a + b, 0)

test('the measures that are written here agree with graphology’s', async () => {
  let settled = 0
  await fc.assert(
    fc.property(fc.array(fc.array(fc.nat(13), { maxLength: 6 }), { minLength: 1, maxLength: 14 }), (lists) => {
      const web = network(lists.length, (node) => lists[node])
      const graph = new DirectedGraph()
      web.lists.forEach((_, node) => graph.addNode(node))
      web.lists.forEach((list, node) => list.forEach((target) => graph.addEdge(node, target)))
      expect([...betweenness(web).values]).toEqual(
        near(Object.values(libraryBetweenness(graph, { getEdgeWeight: null }))),
      )
      const ranks = libraryPageRank(graph, { getEdgeWeight: null, maxIterations: 1000, tolerance: 1e-12 })
      expect([...pageRanks(web)]).toEqual(near(Object.values(ranks)))
      const ours = hits(web)
      if (!graph.size || ours.hub.caveat) return
      settled++
      const theirs = libraryHits(graph, { maxIterations: 10_000, tolerance: 1e-9 })
      expect([...ours.hub.values]).toEqual(near(Object.values(theirs.hubs), 5))
      expect([...ours.authority.values]).toEqual(near(Object.values(theirs.authorities), 5))
    }),
    { seed: 7, numRuns: 100 },
  )
  expect(settled).toBeGreaterThan(40)
})

test('betweenness is right where shortest paths outnumber 2³²', () => {
  // Forty layers of two. Each path between two other layers takes either node of this one.
  const { values } = betweenness(network(80, (node) => [2, 3].map((step) => node - (node % 2) + step)))
  expect(values[40]).toBeCloseTo((40 * 38) / 2 / (79 * 78), 12)
})

test('sampled betweenness says so, and still finds the broker', () => {
  const random = seededRandom(3)
  const web = network(401, (node) =>
    node === 400
      ? [0, 1, 200, 201]
      : [node % 10 ? -1 : 400, ...[0, 0, 0, 0, 0].map(() => node - (node % 200) + Math.floor(200 * random()))],
  )
  const [exact, sampled] = [betweenness(web), betweenness(web, 200_000)]
  expect([exact.caveat, sampled.caveat]).toEqual([undefined, expect.stringMatching(/^Sampled: .* of 401 /)])
  expect(sampled.values[400]).toBeCloseTo(exact.values[400], 1)
  expect(Math.max(...sampled.values)).toBe(sampled.values[400])
})

test('a chain on which HITS does not settle still gets values, marked as approximate', () => {
  const chain = network(600, (node) => [node - 1, node + 1])
  const { values, caveat } = hits(chain).hub
  expect([sum(values), caveat]).toEqual([expect.closeTo(1), expect.stringContaining('Approximate')])
})

test('communities are numbered by size, and a node without links is one by itself', () => {
  const cliques = [[0, 1, 2], [3], [4, 5, 6, 7, 8], [9, 10, 11, 12]]
  const web = network(13, (node) => [...cliques.find((clique) => clique.includes(node))!, { 2: 4, 8: 9 }[node] ?? -1])
  expect([...communities(web).values]).toEqual([3, 3, 3, 4, 1, 1, 1, 1, 1, 2, 2, 2, 2])
})
