import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { siteLayout } from '../../src/shared/map/layouts/sites'
import { firstLook } from '../../src/main/view/first-look'
import { mapFigure, positionsOf } from '../../src/main/view/map-figure'
import { Scene } from '../../src/main/view/scene'
import { DEFAULT_FILTER } from '../../src/shared/filter'
import { cli, scratch, site, tryCli } from '../support/lab'
import { anchors, doc } from '../support/server'
import { archiveOf, hostOf, neighbourAgreement, planted, type Link } from './networks'
import { asking, importedFrom, opened } from './studies'

const CAMPS = planted({ sites: 120, groups: 2, links: 2000, mixing: 0.2 })
const groupOf = (host: string) => CAMPS.groupOf[Number(/\d+/.exec(host)![0])]

const imported = (links: Link[], inner = 0) => importedFrom(archiveOf(links, inner))

test('the map of sites is the same whatever is drawn, and in GEXF', async () => {
  const { file, scene } = await imported(CAMPS.links)
  const all = await scene.whole(asking({ level: 'sites' }))
  expect(all.summary).toMatchObject({ drawn: 120, lines: 2000, everyLine: true, colour: { id: 'community' } })
  expect(new Set(all.nodes.map(({ site, colour }) => `${groupOf(site)} ${colour}`)).size).toBe(2)
  const places = new Map(all.nodes.map(({ site, place }) => [site, place]))

  const conditions = [{ level: 'sites', field: 'visibility', min: 15 }]
  const few = await scene.whole(asking({ level: 'sites', everyLine: false, filter: { ...DEFAULT_FILTER, conditions } }))
  expect(few.nodes.length).toSatisfy((drawn) => drawn > 10 && drawn < 100)
  for (const { site, place } of few.nodes) expect(place).toEqual(places.get(site))

  const { stdout } = await cli('export', file, '--format', 'gexf', '--sites', '-o', '-')
  const written = [...stdout.matchAll(/<node id="(.*?)".*? x="(.*?)" y="(.*?)"/g)]
  expect(new Map(written.map(([, id, x, y]) => [id, [+x, -y]]))).toEqual(places)
})

test('every site with links keeps a line, and a selected one has all its own', async () => {
  const { scene } = await imported(CAMPS.links)
  for (const level of ['sites', 'pages']) {
    const { nodes, edges, summary } = scene.batch(asking({ level, everyLine: false, motion: 'growing' }), true)
    expect(summary.edgesLeftOut).toBeGreaterThan(1000)
    expect(new Set(edges.flatMap(({ source, target }) => [source, target])).size).toBe(nodes.length)
    const { sources, targets } = scene.around(nodes.find(({ site }) => site === hostOf(0))!.key)
    expect([sources.length, targets.length]).toEqual(
      [1, 0].map((end) => CAMPS.links.filter((link) => link[end] === 0).length),
    )
  }
})

test('pages gather by site, and the sites lie in their camps', async () => {
  const { scene } = await imported(CAMPS.links, 4)
  const whole = await scene.whole(asking())
  const positions = positionsOf(whole, undefined)
  const points = whole.nodes.map(({ key, site }) => ({ x: positions.get(key)![0], y: positions.get(key)![1], site }))
  expect(neighbourAgreement(points.map((point) => ({ ...point, group: groupOf(point.site) })))).toBeGreaterThan(0.95)
  // Of ten neighbours, four can be of its site.
  expect(neighbourAgreement(points.map((point) => ({ ...point, group: point.site })))).toBeGreaterThan(0.37)
})

test('selecting a folded page adds it and nothing else, and the depths inside groups are in the legend', async () => {
  const { scene, analysis } = await imported(
    Array.from({ length: 3 }, (_, from): Link => [from, from + 1]),
    600,
  )
  const request = asking({ colouring: 'depth' })
  const first = scene.batch(request, true)
  expect(first.summary.groups).toBeGreaterThan(0)
  expect(first.summary.colour.extent).toEqual([0, 3])
  const id = analysis.graph.urls.indexOf(`http://${hostOf(2)}/p599`)
  const selected = scene.batch({ ...request, shown: [id] }, false)
  expect(selected).toMatchObject({ nodes: [{ key: String(id), colour: 3 }], edges: [{ weight: 0 }], removed: [] })
  // The links are sent again whenever the scene is built again.
  expect(selected.links).toBeNull()
  expect(scene.batch(request, false).removed).toHaveLength(2)
})

test('a large map is laid out elsewhere, once, and the scene says that it is not there yet', async () => {
  const { analysis } = await imported(CAMPS.links)
  const ready = Promise.withResolvers<void>()
  let runs = 0
  const scene = new Scene(analysis, {
    layOut: async (network) => (runs++, siteLayout(network)),
    onChange: ready.resolve,
    onError: ready.reject,
  })
  expect(scene.batch(asking({ level: 'sites' }), true).summary.places).toBe('missing')
  await ready.promise
  analysis.update([])
  expect([scene.batch(asking({ level: 'sites' }), false).summary.places, runs]).toEqual(['ready', 1])
})

test('the figure holds what the filter lets through, and its caption says what shaped it', async () => {
  const far = await site({ '/': doc('Far <b>&') }, { name: 'far' })
  const web = await site({ '/': doc('Home', anchors('/a', '/b', far.url())), '/a': doc('Alder'), '/b': doc('Birch') })
  const file = scratch('crawl.orb')
  await cli('crawl', web.url(), '--delay', 0, '--outside', 1, '--exclude', '*/private/*', '-o', file)
  const { analysis, scene } = opened(file)
  const filter = { ...DEFAULT_FILTER, depth: { min: 1, max: null } }
  const figure = await mapFigure(analysis, scene, {
    request: asking({ filter, until: 99, shown: [0] }),
    picture: { positions: { 1: [500, 0] }, pinned: ['1'] },
    markings: null,
  })
  expect(figure.marks.filter((mark) => 'title' in mark && mark.title)).toHaveLength(3)
  const shown = figure.marks.flatMap((mark) => (mark.kind === 'text' ? mark.text : [])).join(' ')
  for (const part of [
    '4 pages crawled',
    '1 click beyond',
    '*/private/*',
    'depth at least 1',
    'response 99',
    '1 node moved',
  ])
    expect(shown).toContain(part)
  expect((await cli('export', file, '--format', 'svg', '-o', '-')).stdout).toContain('Far &lt;b&gt;&amp;')
})

test('the command draws every line or few, in the colours of a code', async () => {
  const { file } = await imported(CAMPS.links)
  const rows = CAMPS.groupOf.map((group, id) => `${hostOf(id)},${['east', 'west'][group]}`)
  await cli('sites', file, '--corpus', scratch('corpus.csv', ['site,Side', ...rows].join('\n')))
  const output = scratch('map.svg')
  const drawn = async (...options: string[]) => {
    await cli('export', file, '--format', 'svg', '--sites', '-o', output, ...options)
    const svg = readFileSync(output, 'utf8')
    // The rule above the caption is a line too.
    return { svg, lines: [...svg.matchAll(/ d="(.*?)"/g)].flatMap(([, path]) => path.match(/M/g)!).length - 1 }
  }
  const all = await drawn('--colour', 'side')
  expect(all.lines).toBe(2000)
  for (const text of ['east (60)', 'west (60)', 'all 2,000 lines']) expect(all.svg).toContain(text)
  const few = await drawn('--no-every-line')
  expect(few.svg).toContain(`${(2000 - few.lines).toLocaleString('en')} weaker lines hidden`)
  const refused = await tryCli('export', file, '--format', 'svg', '--sites', '--size', 'side', '-o', output)
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('Side is a category') })
})

test('labels go to the most cited sites, and to none of a crowd of equals', async () => {
  const papers = Array.from({ length: 12 }, (_, paper) => 900 + paper)
  const leaves = papers.flatMap((paper, i) => Array.from({ length: 40 }, (_, leaf): Link => [paper, 40 * i + leaf]))
  const cited = [998, 999].flatMap((site, i) => papers.slice(0, 2 + i).map((paper): Link => [paper, site]))
  const { analysis, scene } = await imported([...leaves, ...cited])
  const { marks } = await mapFigure(analysis, scene, { request: asking({ level: 'sites' }), markings: null })
  const labels = marks.flatMap((mark) => (mark.kind === 'text' && mark.halo ? mark.text : []))
  expect(labels.slice(0, 2)).toEqual([hostOf(999), hostOf(998)])
  expect(labels.filter((label) => Number(/\d+/.exec(label)![0]) < 900)).toEqual([])
})

test('dates and years colour and size the map as such', async () => {
  const { file } = await imported([
    [0, 1],
    [1, 2],
    [2, 0],
  ])
  const table = 'site,founded,since\ns0.test,1999-12-31,1998\ns1.test,2004-06-01,2001\ns2.test,2011-01-15,2012'
  await cli('sites', file, '--corpus', scratch('corpus.csv', table))
  const { stdout } = await cli(
    'export',
    file,
    '--format',
    'svg',
    '--sites',
    '--colour',
    'founded',
    '--size',
    'since',
    '-o',
    '-',
  )
  for (const tick of ['>1999-12-31<', '>2011-01-15<']) expect(stdout).toContain(tick)
  const radii = new Map([...stdout.matchAll(/ r="(.*?)".*<title>(.*?)</g)].map(([, radius, name]) => [name, +radius]))
  expect(radii.get('s2.test')).toBeGreaterThan(3 * radii.get('s0.test')!)
})

test('a line leads to its links, those in the text first, and the lens decides which there are', async () => {
  const prose = 'The council published its reasons last week, after a long winter of complaints from the valley.'
  const far = await site({ '/': doc('Far') }, { name: 'far' })
  const body = `<nav><a href="${far.url('/menu')}">Friends</a></nav><main><p>${prose} Read <a href="${far.url()}">the report</a> first. ${prose}</p></main>`
  const near = await site({ '/': doc('Near', body) }, { name: 'near' })
  const file = scratch('crawl.orb')
  await cli('crawl', near.url(), '--delay', 0, '-o', file)
  const { analysis, scene } = opened(file)
  const { source, target } = scene.batch(asking({ level: 'sites' }), true).edges[0]
  const kinds = () => scene.edgeLinks(source, target).first.map(({ kind, anchor }) => `${kind}: ${anchor}`)
  expect(kinds()).toEqual(['text: the report', 'template: Friends'])
  analysis.setLens({ links: ['template'] })
  expect(kinds()).toEqual(['template: Friends'])
  analysis.setLens({ minLinks: 2 })
  expect(scene.batch(asking({ level: 'sites' }), true).edges).toEqual([])
  const { description } = await mapFigure(analysis, scene, { request: asking({ level: 'sites' }), markings: null })
  expect(description).toContain('in the template; at least 2 for an edge')
})

test('an imported network opens on its map, and its own layout can be chosen', async () => {
  const nodes = [
    [0, 0],
    [100, 0],
    [300, 0],
    [0, 50],
  ].map(([x, y], id) => ({ id: `n${id}`, x, y }))
  const links = [1, 2, 3].map((id) => ({ source: 'n0', target: `n${id}` }))
  const { analysis, scene } = await importedFrom(JSON.stringify({ directed: true, nodes, links }), 'network.json')
  expect(firstLook(analysis.reader).level).toBe('sites')
  const { nodes: drawn, summary } = await scene.whole(asking({ level: 'sites', layout: 'imported' }))
  const [a, b, c] = drawn.map(({ place }) => place!)
  expect([summary.placedBy, (c[0] - a[0]) / (b[0] - a[0]), c[1] - a[1]]).toEqual(['import', expect.closeTo(3), 0])
  expect(drawn.map(({ coverage }) => coverage)).toEqual(Array(4).fill('imported'))
})
