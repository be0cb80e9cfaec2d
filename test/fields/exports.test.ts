import { parse } from 'csv-parse/sync'
import { describe, expect, test } from 'vitest'
import { setPredictions } from '../../src/main/corpus/edit'
import { DEFAULT_FILTER } from '../../src/shared/filter'
import { NODE_STATES } from '../../src/shared/model'
import { anchors } from '../support/server'
import { code, imported } from './web'

const WEB = {
  'http://elm.test/': `${anchors('/more', '/away', 'http://hop.test/1', 'http://round.test/')} <img src="http://images.test/a.png">`,
  'http://elm.test/more': `<nav>${anchors('/')}</nav> <a rel="nofollow ugc" href="http://fir.test/">orchards</a> <iframe src="http://video.test/"></iframe>`,
  'http://elm.test/away': 'http://oak.test/',
  'http://hop.test/1': 'http://fir.test/',
  'http://round.test/': 'http://round.test/again',
  'http://round.test/again': 'http://round.test/',
  'http://fir.test/': `orchards ${anchors('http://oak.test/', 'http://unseen.test/')}`,
  'http://oak.test/': anchors('http://yew.test/'),
  'http://yew.test/': anchors('http://elm.test/'),
}
const ids = ({ nodes }) => nodes.map(({ id }) => id.replace(/^http:\/\/|\.test/g, '')).sort()
const pairs = ({ edges }) => edges.map(({ source, target, count }) => `${source[0]}${target[0]}${count}`).sort()
const rows = (text: string) => parse<Record<string, string>>(text, { columns: true, bom: true })

describe('the site graph', () => {
  test('has an edge for a link, where that ends, and for nothing else', async () => {
    const graph = await (await imported(WEB)).json({ sites: true })
    expect(ids(graph)).toEqual(['elm', 'fir', 'oak', 'unseen', 'yew'])
    expect(pairs(graph)).toEqual(['ef2', 'eo1', 'fo1', 'fu1', 'oy1', 'ye1'])
    expect(graph.nodes[1]).toMatchObject({ id: 'fir.test', visibility: 1, cites: 2, pages: 1, state: 'fetched' })
  })

  test('leaves a site that is out out of every measure, and keeps its pages', async () => {
    const web = await imported(WEB)
    web.edit({ kind: 'decide', sites: [{ name: 'fir.test', start: [] }], status: 'out' })
    const graph = await web.json({ sites: true })
    expect(pairs(graph)).toEqual(['eo1', 'oy1', 'ye1'])
    expect(graph.nodes).toMatchObject(
      Array(3).fill({ pagerank: expect.closeTo(1 / 3), betweenness: 0.5, visibility: 1 }),
    )
    expect((await web.json()).nodes.find(({ id }) => id === 'http://fir.test/')).toMatchObject({
      state: 'fetched',
      pagerank: null,
    })
    expect(ids(await web.json({ filter: DEFAULT_FILTER }))).not.toContain('fir/')
  })

  test('and its measures do not depend on the order of the crawl', async () => {
    const ring = Array.from({ length: 30 }, (_, i) => [`http://s${i}.test/`, anchors(`http://s${(i + 1) % 30}.test/`)])
    const found = async (pages) =>
      (await (await imported(Object.fromEntries(pages))).json({ sites: true })).nodes.map(({ id, community }) => [
        id,
        community,
      ])
    expect(await found(ring.toReversed())).toEqual(await found(ring))
  })

  test('takes every kind of filter', async () => {
    const web = await imported(WEB)
    web.edit(code('site', 'Leaves', { 'elm.test': 'broad', 'oak.test': 'broad', 'fir.test': 'needles' }))
    const shown = async (filter, options = {}) =>
      ids(await web.json({ sites: true, filter: { ...DEFAULT_FILTER, ...filter }, ...options })).join(' ')
    expect(await shown({ siteStates: ['skipped'] })).toBe('unseen')
    expect(await shown({ text: 'MORE' })).toBe('elm')
    expect(await shown({ depth: { min: null, max: 0 } })).toBe('elm')
    expect(await shown({ score: { measure: 'textinfo', min: 0.01, max: null } }, { query: 'orchards' })).toBe('elm fir')
    expect(await shown({ within: { kind: 'sites', label: 'Two', sites: ['oak.test', 'yew.test'] } })).toBe('oak yew')
    expect(await shown({}, { match: 'orchards' })).toBe('elm fir')
    expect(await shown({}, { where: ['visibility>=2'] })).toBe('oak')
    expect(await shown({}, { where: ['leaves = Broad|', 'pagerank>=0.2'] })).toBe('elm oak yew')
    expect(ids(await web.json({ where: ['site.visibility>=2'] }))).toEqual(['oak/'])
    for (const [where, error] of [
      ['leaves=brod', 'There is broad, needles'],
      ['bark=rough', 'no field "bark"'],
      ['pages>=many', '"many" is no number'],
      ['leaves>=1', 'Leaves is no number'],
      ['pages~3', 'is no condition'],
    ]) {
      await expect(shown({}, { where: [where] })).rejects.toThrow(error)
    }
  })
})

test('PageRank reaches every export of pages and of sites, with the values that search ranks by', async () => {
  const web = await imported(WEB)
  for (const sites of [false, true]) {
    const { nodes } = await web.json({ sites })
    expect(nodes.reduce((sum, { pagerank }) => sum + pagerank, 0)).toBeCloseTo(1, 9)
    const [{ pagerank }] = nodes
    expect(rows((await web.write('csv', { sites }))('/nodes.csv'))[0].pagerank).toBe(String(pagerank))
    expect((await web.write('gexf', { sites }))()).toContain(`for="pagerank" value="${pagerank}"`)
    expect((await web.write('graphml', { sites }))()).toContain(`key="pagerank">${pagerank}<`)
  }
  const [best] = await web.study.search({ query: 'orchards', by: 'pagerank' })
  expect((await web.json()).nodes.find(({ id }) => id === best.url).pagerank).toBeCloseTo(best.pagerank, 8)
})

test('codes are exported under any name, pages take those of their site, and suggestions stay apart', async () => {
  const web = await imported(WEB)
  web.edit(
    ...['2004', 'depth', 'a <b> "c"', 'constructor'].map((name) => code('site', name, { 'elm.test': '=x' })),
    code('page', '2004', { 'http://elm.test/more': 'own' }),
  )
  web.change((writer) =>
    setPredictions(writer, 'topic', [{ url: 'http://elm.test/', value: 'trees', confidence: 0.8 }]),
  )
  const [home, more] = (await web.json()).nodes
  expect(home).toMatchObject({ depth: 0, predicted: { topic: { value: 'trees', confidence: 0.8 } } })
  expect(home.codes).toEqual({ 2004: '=x', depth: '=x', 'a <b> "c"': '=x', constructor: '=x' })
  expect([more.codes[2004], more.predicted]).toEqual(['own', undefined])

  const table = (await web.write('csv'))('/nodes.csv')
  expect(table).toMatch(/^\ufeffid,site,state,/)
  expect(rows(table)[0]).toMatchObject({ 2004: "'=x", depth: '0', 'code:depth': "'=x", 'predicted:topic': 'trees' })
  const xml = (await web.write('graphml', { sites: true }))()
  const [, key] = /<key id="([\w-]+)" for="node" attr.name="a &lt;b&gt; &quot;c&quot;"/.exec(xml)!
  expect(xml).toContain(`<data key="${key}">=x</data>`)
})

test('an edge has its rel values and says whether it is a menu link', async () => {
  const { edges } = await (await imported(WEB)).json()
  expect(edges.filter(({ source, kind }) => source.endsWith('/more') && kind === 'link')).toMatchObject([
    { target: 'http://elm.test/', rel: '', menu: true },
    { target: 'http://fir.test/', rel: 'nofollow ugc', menu: false },
  ])
})

test('one site’s edges.csv has the links that leave it, and any other filter says how many it drops', async () => {
  const web = await imported(WEB)
  const all = (await web.json()).edges.filter(({ source }) => source.includes('elm.test'))
  const one = await web.write('csv', { filter: { ...DEFAULT_FILTER, states: [...NODE_STATES], site: 'elm.test' } })
  expect(rows(one('/edges.csv')).map(({ target }) => target)).toEqual(all.map(({ target }) => target))
  expect(web.warnings.join()).not.toContain('edges.csv')

  const some = await web.write('csv', { filter: { ...DEFAULT_FILTER, text: 'fir' } })
  expect(JSON.parse(some('/provenance.json')).edgesLeftOut).toBe(2)
  expect(web.warnings.join()).toContain('edges.csv leaves out 2 edges')
})

test('a large crawl says which slow measures it leaves empty, and gives those that are asked for', async () => {
  const urls = Array.from({ length: 180 }, (_, i) => `http://dense.test/${i}`)
  const web = await imported(Object.fromEntries(urls.map((url) => [url, anchors(...urls)])))
  const { graph, nodes } = await web.json({ fields: ['Hub'] })
  expect(graph.fieldsLeftOut).toEqual(['community', 'authority', 'betweenness'])
  expect(nodes[0]).toMatchObject({
    pagerank: expect.closeTo(1 / 180, 6),
    hub: expect.closeTo(1 / 180, 6),
    community: null,
  })
  expect(web.warnings.join()).toMatch(/community, authority, betweenness are left empty.*--full/)
})
