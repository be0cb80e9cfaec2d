import { describe, expect, test } from 'vitest'
import { cli, crawled, scratch, site, tryCli } from '../support/lab'
import { anchors, doc, movedTo } from '../support/server'

const HALF = ['--f-in', 0.5, '--f-out', 0.5, '--k', 2]
const nodesOf = (textinfo) => Object.entries(textinfo).map(([id, value]) => ({ id, textinfo: value }))
const edgesOf = (...edges: string[]) =>
  edges.map((edge) => edge.split(' ')).map(([source, target, kind]) => ({ source, target, kind }))
const fileOf = (graph) => scratch('graph.json', typeof graph === 'string' ? graph : JSON.stringify(graph))

async function scored(graph, ...options: unknown[]) {
  const { stdout, stderr } = await cli('score', fileOf(graph), ...options)
  const json = JSON.parse(stdout)
  return { json, stderr, of: Object.fromEntries(json.nodes.map((node) => [node.id, node])) }
}

describe('score', () => {
  test('goes through a poor page to a good one, whatever the duplicate and back links', async () => {
    const nodes = nodesOf({ a: 0.9, b: 0.4, c: 0, d: 1 })
    const { of } = await scored({ nodes, edges: edgesOf('a b', 'a b', 'a a', 'b a', 'a c', 'c d', 'd a') }, ...HALF)
    expect(of.a).toMatchObject({ hyperinfo: 0.325, hyperinfoMax: 0.325, information: 1.225 })
  })

  test('follows redirects and frames for free, and neither embeds nor nodes that are no pages', async () => {
    const nodes = [
      ...nodesOf({ a: 0, menu: 0.9, end: 0.8, image: 1, unknown: null }),
      { id: 'old' },
      { id: 'gone', state: 'dead', textinfo: 1 },
    ]
    const edges = edgesOf('a menu link', 'a menu frame', 'menu old', 'old end redirect', 'a image embed', 'a gone')
    const { of } = await scored({ nodes, edges: [...edges, ...edgesOf('a unknown', 'unknown image')] }, ...HALF)
    expect(of.a.hyperinfo).toBe(0.4)
    for (const id of ['old', 'gone', 'unknown']) expect(of[id]).toMatchObject({ hyperinfo: null, information: null })
  })

  test('takes the site from `site`, else from the address', async () => {
    const [home, sub, other] = ['http://a.co.uk/', 'https://www.a.co.uk:81/', 'http://b.co.uk/']
    const graph = {
      nodes: nodesOf({ [home]: 0, [sub]: 1, [other]: 0.4 }),
      edges: edgesOf(`${home} ${sub}`, `${home} ${other}#top`),
    }
    expect((await scored(graph, '--preset', '1997')).of[home].hyperinfo).toBeCloseTo(0.3, 12)
    Object.assign(graph.nodes[1], { site: 'elsewhere' })
    expect((await scored(graph, '--preset', '1997')).of[home].hyperinfo).toBeCloseTo(0.975, 12)
  })

  test('reads an undirected NetworkX graph with numbers for ids, and keeps its other fields', async () => {
    const graph = `{"directed": false, "nodes": [{"id": 1, "textinfo": 1, "note": "NaN"}, {"id": 0, "textinfo": 0},
      {"id": 2, "textinfo": NaN}], "links": [{"source": 1, "target": 0, "weight": 3}]}`
    const { of, json, stderr } = await scored(graph, '--f-in', 0.25, '--f-out', 0.5)
    expect([of[0].hyperinfo, of[1].note, of[2].information]).toEqual([0.25, 'NaN', null])
    expect(json.links).toEqual([{ source: 1, target: 0, weight: 3 }])
    expect(stderr).toContain('count as inner')
  })

  test('gives an export back as it was', async () => {
    const web = await site({
      '/': doc('Home', `<iframe src="/menu"></iframe> <img src="/a"> ${anchors('/gone', '/refresh')}`),
      '/menu': doc('Menu', `spiders ${anchors('/old')}`),
      '/old': movedTo('/a'),
      '/refresh': '<meta http-equiv="refresh" content="0; url=/b">',
      '/a': doc('Spiders', anchors('/', '/b')),
      '/b': doc('Webs', 'of spiders'),
    })
    const { file } = await crawled(web.url())
    const { stdout } = await cli('export', file, '--format', 'json', '-o', '-', '--query', 'spiders', '--f-in', 0.6)
    const { json, of } = await scored(stdout.replace(/"hyperinfo":[\d.]+/g, '"hyperinfo":9'))
    expect(json).toEqual(JSON.parse(stdout))
    expect(of[web.url()].hyperinfo).toBeGreaterThan(0.6)
  })

  test.each([
    ['', 'is empty'],
    ['{"nodes": [', 'is not valid JSON'],
    [[], 'must be an object'],
    [{ nodes: [] }, 'no list "edges"'],
    [{ nodes: [{ textinfo: 1 }], edges: [] }, 'node 1 has no "id"'],
    [{ nodes: [{ id: 'a' }], edges: [] }, 'node “a” has no "textinfo"'],
    [{ nodes: nodesOf({ a: 7 }), edges: [] }, 'textinfo “7”'],
    [{ nodes: [...nodesOf({ a: 1 }), ...nodesOf({ a: 0 })], edges: [] }, 'two nodes have the id “a”'],
    [{ nodes: nodesOf({ a: 1 }), edges: edgesOf('a b') }, 'target of edge 1, “b”, is not among the nodes'],
    [{ nodes: nodesOf({ a: 1 }), edges: edgesOf('a a cites') }, 'kind “cites”'],
  ])('refuses %j', async (graph, cause) => {
    expect(await tryCli('score', fileOf(graph))).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    })
  })
})
