import { expect, test } from 'vitest'
import { withAnalysis } from '../../src/main/analysis/analysis'
import { importedLayout } from '../../src/main/analysis/inherited'
import { resume } from '../../src/main/api'
import { isNetwork } from '../../src/main/import/network'
import { scratch, site } from '../support/lab'
import { anchors, doc } from '../support/server'
import { edgesOf, opened } from './support'

const GEXF = `<?xml version="1.0" encoding="UTF-8"?>
<gexf xmlns="http://gexf.net/1.3" xmlns:v="http://gexf.net/1.3/viz"><graph defaultedgetype="directed">
<attributes class="node">
  <attribute id="camp_id" title="Camp &amp; side" type="string"><default>none</default></attribute>
  <attribute id="1" title="founded" type="integer"/><attribute id="2" title="url" type="string"/>
</attributes>
<nodes>
  <node id="1" label="Mill"><attvalues><attvalue for="camp_id" value="for"/><attvalue for="1" value="1998"/>
    <attvalue for="2" value="https://ana:secret@www.mill.test/index.html"/></attvalues><v:position x="3" y="4"/></node>
  <node id="2" label="Mill"><attvalues><attvalue for="1" value="2011"/></attvalues></node>
  <node id="3" label="Weir Trust"/>
</nodes>
<edges>
  <edge source="1" target="2" weight="2.5"/><edge source="1" target="2"/>
  <edge source="2" target="3" type="undirected"/><edge source="3" target="3"/>
</edges></graph></gexf>`
const EDGES = ['Mill (2) > Weir Trust 1', 'Mill > Mill (2) 3.5', 'Weir Trust > Mill (2) 1']

test('GEXF keeps weights, attributes, addresses and layout, and nodes of one label stay apart', async () => {
  const { file, study, edges, json, warnings } = await opened({ 'a.gexf': GEXF })
  expect(await edges()).toEqual(EDGES)
  expect(warnings).toEqual([expect.stringContaining('to itself'), expect.stringContaining('“Mill (2)”')])
  expect((await study.sites()).find(({ site: name }) => name === 'Mill')).toMatchObject({
    prefixes: ['mill.test'],
    start: ['https://www.mill.test/index.html'],
    status: 'in',
  })
  const { nodes } = await json({ where: ['founded>2000'] })
  expect(nodes).toMatchObject([{ id: 'Mill (2)', codes: { 'Camp & side': 'none' } }])
  expect(await withAnalysis({ file }, importedLayout)).toEqual(new Map([['Mill', [3, -4]]]))
})

test.each(['gexf', 'graphml', 'json'])(
  'our own %s comes back with its codes and prefixes, and no measure',
  async (format) => {
    const first = await opened({ 'a.gexf': GEXF })
    const again = await opened({ 'export.bin': await first.write(format) })
    const described = async ({ study }) =>
      (await study.sites()).map(({ site: name, prefixes, codes }) => [name, prefixes, codes])
    expect(await again.edges()).toEqual(EDGES)
    expect(await described(again)).toEqual(await described(first))
  },
)

test('GraphML as igraph writes it is named by address, and an undirected edge goes both ways', async () => {
  const { edges, study } = await opened({
    'a.graphml': `<graphml><key id="v_name" for="node" attr.name="name"/><key id="v_n" for="node" attr.name="n" attr.type="double"/>
      <key id="e_weight" for="edge" attr.name="weight"/><graph edgedefault="undirected">
      <node id="n0"><data key="v_name">http://www.a.test/</data><data key="v_n">NaN</data></node>
      <node id="n1"><data key="v_name"><![CDATA[http://b.test/blog/]]></data></node>
      <edge source="n0" target="n1"><data key="e_weight">2</data></edge></graph></graphml>`,
  })
  expect(await edges()).toEqual(['a.test > b.test/blog 2', 'b.test/blog > a.test 2'])
  expect((await study.sites()).map(({ codes }) => codes)).toEqual([{}, {}])
})

test('Hyphe’s stems become prefixes', async () => {
  const attributes = {
    label: 'News',
    homepage: 'http://b.test/news/today',
    prefixes: ['s:http|h:test|h:b|p:news|', 's:https|h:test|h:b|h:www|p:news|'],
  }
  const { study } = await opened({ 'a.json': JSON.stringify({ nodes: [{ key: '7', attributes }], edges: [] }) })
  expect(await study.sites()).toMatchObject([
    { site: 'News', prefixes: ['b.test/news'], start: ['http://b.test/news/today'] },
  ])
})

test('d3’s JSON names its nodes by position', async () => {
  const graph = { nodes: [{ name: 'Ana' }, { name: 'Ion' }], links: [{ source: 1, target: 0, value: 4 }] }
  expect(await (await opened({ 'a.json': JSON.stringify(graph) })).edges()).toEqual(['Ion > Ana 4'])
})

test('tables of edges and nodes open together, as a spreadsheet saves them', async () => {
  const { edges } = await opened({
    'nodes.csv': 'Id;Label\n1;Čelo\n2;Dam',
    'edges.csv': Buffer.from(
      '\ufeffOur links\r\n\r\nSOURCE\tTarget\tType\tWeight\r\n1\t2\tUndirected\t1,5\r\n',
      'utf16le',
    ),
  })
  expect(await edges()).toEqual(['Dam > Čelo 1.5', 'Čelo > Dam 1.5'])
})

test('two spellings of a name or an address in a table of edges are one site', async () => {
  const { edges } = await opened({ 'e.csv': 'from,to\nhttp://a.test,Dam Trust\nhttps://www.a.test/,Dam\u00a0Trust' })
  expect(await edges()).toEqual(['a.test > Dam Trust 2'])
})

test.each([
  [GEXF.slice(0, -60), /breaks off/],
  [GEXF.replace('id="3"', 'id="2"'), /two nodes with the id “2”/],
  ['source,target,weight\na,b,1\nb,c,many', /line 3: the weight “many”/],
  ['source,target,weight\na,b,-1', /line 2: the weight “-1”/],
  ['source;target;weight\na;b;2\nb;a;1.200', /line 3: the weight “1.200” may be a fraction/],
  ['source,target\na,', /line 2: the column “target” is empty/],
  ['source,target\n', /no node and no edge/],
  ['{"nodes": [{"id": 1}], "edges": [{"source": 1}]}', /edge 1 lacks/],
])('a broken file is refused with its fault (%#)', async (text, fault) => {
  await expect(opened({ network: text })).rejects.toThrow(fault)
})

test('a network is known by its content, and a corpus table is none', async () => {
  const files = [GEXF, 'From;To\na;b', '{"nodes":[],"links":[]}', 'site,status,source\na.test,in,press', '<html>']
  expect(await Promise.all(files.map((text) => isNetwork(scratch('file.txt', text))))).toEqual([
    true,
    true,
    true,
    false,
    false,
  ])
})

test('the edges follow renamings, merges, exclusions and their undoing', async () => {
  const { edges, edit } = await opened({
    'e.csv': 'from,to\na.test,b.test\na.test,c.test\nb.test,c.test\nc.test,Dam Trust',
  })
  const before = await edges()
  edit(
    { kind: 'merge', sites: ['b.test', 'c.test'], name: 'Both' },
    { kind: 'define', site: 'Dam Trust', as: { name: 'Trust', prefixes: ['trust.test'] } },
  )
  expect(await edges()).toEqual(['Both > Trust 1', 'a.test > Both 2'])
  expect(await edges({ minLinks: 2 })).toEqual(['a.test > Both 2'])
  edit({ kind: 'decide', status: 'out', sites: [{ name: 'a.test', start: [] }] })
  expect(await edges()).toEqual(['Both > Trust 1'])
  edit({ kind: 'undo' }, { kind: 'undo' }, { kind: 'undo' })
  expect(await edges()).toEqual(before)
})

test('a network that is crawled on stays as a period, and is never mixed with the pages', async () => {
  const second = await site({ '/': doc('Second') }, { name: 'b' })
  const first = await site({ '/': doc('First', anchors(second.url('/'))) }, { name: 'a' })
  const { file, edges, json } = await opened(
    { 'e.csv': `from,to\n${second.url('/')},${first.url('/')}\nNo address,${first.url('/')}` },
    { at: '2006' },
  )
  await resume(file, { delay: 0, live: true, onWarning() {} })
  const today = await json()
  expect(edgesOf(today)).toEqual(['a.localhost > b.localhost 1'])
  expect(today.graph.complete).toBe(false)
  const inherited = ['No address > a.localhost 1', 'b.localhost > a.localhost 1']
  expect([await edges({ at: 'imported' }), await edges({ at: 2006 })]).toEqual([inherited, inherited])
})
