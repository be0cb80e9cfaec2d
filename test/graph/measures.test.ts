import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { backbone } from '../../src/main/graph/backbone'
import { depths } from '../../src/main/graph/depth'
import { fold, isGroup, type Group } from '../../src/main/graph/folding'
import { KIND, kindOf, linksFromLists, nodeOf, pack } from '../../src/main/graph/links'
import { loops } from '../../src/main/graph/loops'
import { destinations } from '../../src/main/graph/redirects'
import { visibilities } from '../../src/main/graph/visibility'

const N = 9
const graphs = fc.array(
  fc.array(
    fc.tuple(fc.nat(N - 1), fc.nat(KIND.embed)).map(([node, kind]) => pack(node, kind)),
    { maxLength: 3 },
  ),
  { minLength: N, maxLength: N },
)
const names = Array.from({ length: N }, (_, i) => `n${i}`)

/** Clicks between all pairs, by Floyd and Warshall. */
function distances(lists: number[][]) {
  const d = lists.map((_, a) => lists.map((__, b) => (a === b ? 0 : Infinity)))
  lists.forEach((edges, a) =>
    edges.forEach(
      (e) => (d[a][nodeOf(e)] = Math.min(d[a][nodeOf(e)], Number(kindOf(e) === KIND.link || kindOf(e) === KIND.form))),
    ),
  )
  for (let k = 0; k < N; k++)
    for (const row of d) for (let b = 0; b < N; b++) row[b] = Math.min(row[b], row[k] + d[k][b])
  return d
}

test('depth and loops agree with all-pairs distances', async () => {
  await fc.assert(
    fc.property(graphs, (lists) => {
      const d = distances(lists)
      const links = linksFromLists(lists)
      const expected = names
        .map((_, b) => Math.min(d[0][b], d[1][b]))
        .map((clicks) => (clicks === Infinity ? -1 : clicks))
      expect([...depths(links, [0, 1]).depth]).toEqual(expected)
      const loop = loops(links, names)
      const together = (a: number, b: number) => a !== b && d[a][b] + d[b][a] < Infinity
      expect(names.map((_, a) => names.map((__, b) => a !== b && loop[a] > 0 && loop[a] === loop[b]))).toEqual(
        names.map((_, a) => names.map((__, b) => together(a, b))),
      )
      expect([...loop].map(Boolean)).toEqual(names.map((_, a) => names.some((__, b) => together(a, b))))
    }),
    { seed: 5, numRuns: 300 },
  )
})

test('a ring of 200,000 pages is one loop', () => {
  const size = 200_000
  const links = linksFromLists(Array.from({ length: size }, (_, i) => [pack((i + 1) % size, KIND.link)]))
  expect(new Set(loops(links, Array.from({ length: size }, String)))).toEqual(new Set([1]))
})

test('a link to a redirect counts once for where it ends, and never for its own page', () => {
  const [link, redirect] = [(n: number) => pack(n, KIND.link), (n: number) => pack(n, KIND.redirect)]
  const links = linksFromLists([
    [link(1), link(2), link(3), pack(4, KIND.embed)],
    [redirect(2)],
    [link(1)],
    [redirect(4)],
    [redirect(3)],
  ])
  expect([...destinations(links)]).toEqual([0, 2, 2, -1, -1])
  expect([...visibilities(links, destinations(links))]).toEqual([0, 2, 1, 1, 0])
})

test('folding keeps every node exactly once and within the budget, whatever is opened', async () => {
  const urls = Array.from(
    { length: 6000 },
    (_, i) => `http://s${i % 3 && i % 7}.test/${i % 3 ? `f${i % 11}/g${i % 13}/` : 'flat/'}${i}`,
  )
  const leaves = (group: Group): (Group | number)[] =>
    group.parts!.flatMap((part) => (isGroup(part) && part.parts ? leaves(part) : part))
  await fc.assert(
    fc.property(fc.array(fc.nat(), { maxLength: 8 }), (clicks) => {
      const rules = {
        urls,
        siteOf: (id: number) => new URL(urls[id]).host,
        comfortable: 30,
        most: 900,
        opened: [] as string[],
        closed: [],
      }
      let shown = leaves(fold([...urls.keys()], rules))
      for (const click of clicks) {
        const groups = shown.filter(isGroup)
        const { key } = groups[click % groups.length]
        rules.opened.push(key)
        shown = leaves(fold([...urls.keys()], rules))
        expect(shown.filter(isGroup).map((group) => group.key)).not.toContain(key)
      }
      expect(shown.length).toBeLessThanOrEqual(900)
      expect(shown.flatMap((part) => (isGroup(part) ? part.members : part)).sort((a, b) => a - b)).toEqual([
        ...urls.keys(),
      ])
    }),
    { seed: 9, numRuns: 12 },
  )
})

test('a much cited section of a short chapter hangs from that chapter', () => {
  // 1 is the chapter of 2, 3 and 4. Section 3 and the reference page 5 swap links with each other and with 6 to 11.
  const cited = [6, 7, 8, 9, 10, 11]
  const targets = [
    [1, 5, ...cited],
    [2, 3, 4],
    [1, 3],
    [2, 1, 4, 5, ...cited],
    [3, 1],
    [...cited, 3],
  ]
  const lists = [...targets, ...cited.map(() => [5, 0, 1, 3])].map((list) => list.map((node) => pack(node, KIND.link)))
  const links = linksFromLists(lists)
  const input = { links, contexts: new Uint8Array(99), depth: depths(links, [0]).depth, site: new Int32Array(12) }
  expect(backbone([...lists.keys()], input).get(3)).toBe(1)
})
