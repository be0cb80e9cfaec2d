// The expected values are those of igraph 0.10.2 and NetworkX 2.8.8 on the same graph. Those of the shuffles are from
// 100,000 of Python's, and that of chance from 200 of igraph's rewirings.
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { withAnalysis } from '../../src/main/analysis/analysis'
import { fieldsOf } from '../../src/main/analysis/field-set'
import { network } from '../../src/main/api/network'
import { matchGroups } from '../../src/main/graph/matching'
import { seededRandom } from '../../src/main/graph/random'
import { rewire } from '../../src/main/graph/structure'
import { opened } from './support'

const nodes = [...Array(24).keys()]
const name = (node: number) => `n${String(node).padStart(2, '0')}`
const third = (node: number) => Math.floor(node / 8)
const cites = (a: number, b: number) =>
  third(a) === third(b) ? (a * 7 + b * 13) % 3 === 0 || (a + b) % 5 === 0 : (a * 7 + b * 13) % 17 === 0
const edges = nodes
  .flatMap((a) => nodes.map((b) => [a, b]))
  .filter(([a, b]) => a !== b && a < 23 && b < 23 && cites(a, b))
  .map(([a, b]) => `${name(a)},${name(b)},${1 + ((a * b) % 4)}`)
const rows = nodes.map(
  (node) => `${name(node)},${[3, 12].includes(node) ? 'c' : 'abc'[third(node)]},${'xy'[Math.floor(node ** 2 / 3) % 2]}`,
)
const thirds = () =>
  opened({ 'edges.csv': `source,target,weight\n${edges.join('\n')}`, 'nodes.csv': `id,camp,noise\n${rows.join('\n')}` })
const figures = (file: string, options = {}) => network(file, { blocking: true, ...options })
const near = (value: number, digits = 6) => expect.closeTo(value, digits)

test('the figures are igraph’s and NetworkX’s', async () => {
  const { file, study } = await thirds()
  const found = await figures(file, { code: 'Camp' })
  expect(found).toMatchObject({
    sites: 24,
    edges: 98,
    isolates: 1,
    density: near(0.1775362),
    reciprocity: near(0.8163265),
    communities: 3,
    modularity: near(0.3375446),
    modularityByChance: near(0.304, 1.5),
    assortativity: near(0.488453),
    ei: near(-0.3265306),
    p: 0.0001,
  })
  expect(found.groups![1]).toMatchObject({ group: 'a', sites: 7, ei: near(-0.3793103), ownShare: near(2 / 3) })
  const matrix = await study.groups({ code: 'camp' })
  expect([matrix.ei, matrix.expected]).toEqual([found.ei, found.eiExpected])
})

test('a code without a pattern gets the p of a long run of shuffles, and is said to show nothing', async () => {
  const found = await figures((await thirds()).file, { code: 'noise' })
  expect(found).toMatchObject({ ei: near(1 / 7), eiExpected: near(0.0436, 2), p: near(0.806, 1.5) })
  expect(found.groups![0]).toMatchObject({ group: 'x', eiExpected: near(0.046, 2), p: near(0.614, 1.5) })
  expect(found.findings[1]).toMatch(/^There is no evidence/)
})

test('weighted measures are igraph’s too', async () => {
  const { file, json } = await thirds()
  expect(await figures(file, { code: 'camp', weighted: true })).toMatchObject({
    modularity: near(0.4736375),
    ei: near(-0.41),
    division: 'clear',
  })
  const [plain, weighted] = [(await json()).nodes[0], (await json({ weighted: true })).nodes[0]]
  expect(plain).toMatchObject({ pagerank: near(0.0396576), authority: near(0.0438459), betweenness: near(0.0446123) })
  expect(weighted).toMatchObject({ pagerank: near(0.0229342), authority: near(0.0205867) })
})

test('a division that chance would give as well is called no finding', async () => {
  const { findings, division } = await figures((await thirds()).file)
  expect([division, findings[0]]).toEqual(['chance', expect.stringContaining('no finding')])
})

test('a part is measured by itself, and a resolution divides more finely', async () => {
  const { file } = await thirds()
  expect(await figures(file, { where: 'camp=a|b' })).toMatchObject({ sites: 14 })
  expect((await figures(file, { resolution: 3 })).communities).toBeGreaterThan(3)
  await expect(figures(file, { code: 'side' })).rejects.toThrow('The codes are camp, noise.')
})

test('a network without edges has no figures that would divide by zero', async () => {
  const { file } = await opened({ 'g.json': '{"nodes":[{"id":"a","camp":"x"}],"edges":[]}' })
  expect(await figures(file, { code: 'camp' })).toMatchObject({ density: null, modularity: null, ei: null, p: null })
})

test('rewiring keeps every degree, and makes no loop and no second edge', async () => {
  await fc.assert(
    fc.property(fc.uniqueArray(fc.nat(99), { minLength: 1 }), fc.nat(), (cells, seed) => {
      const ends = cells.flatMap((cell) =>
        Math.floor(cell / 10) < cell % 10 ? [Math.floor(cell / 10), cell % 10] : [],
      )
      const weights = ends.filter((_, i) => i % 2).fill(1)
      const rewired = rewire({ size: 10, ends, weights }, seededRandom(seed)).ends
      const pairs = weights.map((_, i) => rewired.slice(2 * i, 2 * i + 2).sort())
      expect(rewired.toSorted()).toEqual(ends.toSorted())
      expect(new Set(pairs.filter(([a, b]) => a !== b).map(String)).size).toBe(weights.length)
    }),
    { seed: 4 },
  )
})

const clique = (prefix: string, size: number) =>
  nodes.slice(0, size).flatMap((a) => nodes.slice(0, a).map((b) => `${prefix}${a},${prefix}${b}`))

test('a site between two equal communities is unsteady, and their cores are not', async () => {
  const { json } = await opened({
    'e.csv': ['from,to', ...clique('a', 5), ...clique('b', 5), 'mid,a0', 'mid,b0'].join('\n'),
  })
  const steadiness = Object.fromEntries((await json()).nodes.map((node) => [node.id, node.steadiness]))
  expect(steadiness).toMatchObject({ a3: 1, b3: 1, mid: near(0.5, 0.3) })
})

test('a name follows its community when the numbers change', async () => {
  const { file, json, change, edit } = await opened({
    'e.csv': ['from,to', ...clique('a', 6), ...clique('b', 5), 'a0,b0'].join('\n'),
  })
  const value = await withAnalysis({ file }, async (analysis) => {
    const fields = fieldsOf(analysis)
    await fields.compute('sites', ['community'])
    return fields.communityNames.renamed(fields.column('sites', 'community'), 2, 'Bees')
  })
  change((writer) => writer.setMeta('note:communities', value))
  const named = async () =>
    (await json()).nodes.flatMap((node) => (node.communityName ? `${node.id} ${node.community}` : []))
  expect(await named()).toEqual(['b0 2', 'b1 2', 'b2 2', 'b3 2', 'b4 2'])
  edit({ kind: 'decide', status: 'out', sites: ['a4', 'a5'].map((site) => ({ name: site, start: [] })) })
  expect(await named()).toEqual(['b0 1', 'b1 1', 'b2 1', 'b3 1', 'b4 1'])
})

test('of a community that splits, the larger part continues it, and strangers continue none', () => {
  expect(
    matchGroups(
      [[1, 2, 3, 4, 5]],
      [
        [4, 5],
        [1, 2, 3, 9],
        [7, 8],
      ],
    ),
  ).toEqual([-1, 0, -1])
})

test('the report of a network has its figures, and nothing about pages', async () => {
  const report = await (await thirds()).write('report')
  expect(report).toMatch(/<h1>The network of edges.csv and nodes.csv.*By camp.*E-I index is −0\.33/s)
  expect(report).not.toMatch(/Keyword index|robots\.txt/)
})
