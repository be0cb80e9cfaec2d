import { readFileSync } from 'node:fs'
import { DomUtils, parseDocument } from 'htmlparser2'
import { expect, test } from 'vitest'
import { escapeXml } from '../../src/main/export/xml'
import { CrawlWriter } from '../../src/main/store/writer'
import { cli, crawled, scratch, site } from '../support/lab'
import { anchors, doc } from '../support/server'

async function twoSites() {
  const other = await site({ '/': doc('Other', anchors('/x')), '/x': doc('X', 'spiders') }, { name: 'other' })
  const home = await site({
    '/': doc('Iași &lt;b> "\x01\uffff&amp;', anchors('/a?x=1&y=2', '/gone', other.url(), other.url('/x'))),
    '/a?x=1&y=2': doc('A', `spiders ${anchors(other.url())}`),
  })
  return { home, ...(await crawled(home.url(), other.url(), '--query', 'spiders')) }
}

async function written(file: string, format: string, ...options: string[]) {
  const { stdout: text } = await cli('export', file, '--format', format, '-o', '-', ...options)
  const root = parseDocument(text, { xmlMode: true })
  const all = (name: string, within = root as never) => DomUtils.getElementsByTagName(name, within)
  const valuesOf = (element) =>
    Object.fromEntries([
      ...Object.entries(element.attribs),
      ...all('attvalue', element).map(({ attribs }) => [attribs.for, attribs.value]),
      ...all('data', element).map((data) => [data.attribs.key, DomUtils.textContent(data)]),
      ...['viz:position', 'viz:color'].flatMap((name) => Object.entries(all(name, element)[0]?.attribs ?? {})),
    ])
  const provenance = JSON.parse(DomUtils.textContent([...all('description'), ...all('desc')]))
  return { text, all, provenance, nodes: all('node').map(valuesOf), edges: all('edge').map(valuesOf) }
}

const asText = (row: object) =>
  Object.fromEntries(
    Object.entries(row).flatMap(([key, value]) =>
      value === null || key === 'codes' ? [] : [[key, String(value).replace(/[\x01\uffff]/g, '')]],
    ),
  )

test('XML escapes keep every legal character, and drop the rest', () => {
  expect(escapeXml(`<a b="'">&\n\0\x1b\ud800😀`)).toBe('&lt;a b=&quot;&#39;&quot;&gt;&amp;&#10;😀')
})

test.each(['gexf', 'graphml'])('%s has what the JSON has, with types, places and colours', async (format) => {
  const { file, nodes, edges, graph } = await twoSites()
  const pages = await written(file, format)
  expect(pages.nodes).toMatchObject(nodes.map(asText))
  expect(pages.edges).toMatchObject(edges.map(asText))
  expect(pages.text).not.toMatch(/[\x01\uffff]/)
  expect(pages.text).toMatch(/"hyperinfo"[^>]*type="double"/)
  expect(new Set(pages.nodes.map(({ x, y }) => `${Number(x)} ${Number(y)}`)).size).toBe(nodes.length)
  const colourOf = (title) => pages.nodes.filter((node) => node.title === title).map(({ r, g, b }) => +r + +g + +b)[0]
  expect(colourOf('X')).toBeLessThan(colourOf('Other'))
  expect(graph).toMatchObject(pages.provenance)
  const copy = scratch(`again.${format}`)
  await cli('export', file, '--format', format, '-o', copy)
  expect(readFileSync(copy, 'utf8')).toBe(pages.text)

  const sites = await written(file, format, '--sites')
  expect(sites.nodes).toMatchObject([
    { id: '127.0.0.1', pages: '2', dead: '1', innerLinks: '2', visibility: '0' },
    { id: 'other.localhost', pages: '2', dead: '0', innerLinks: '1', visibility: '1' },
  ])
  expect(sites.edges).toMatchObject([{ source: '127.0.0.1', target: 'other.localhost', weight: '3' }])
})

test('nodes keep their places from the window, and the others gather round them', async () => {
  const { file, home } = await twoSites()
  const writer = CrawlWriter.open(file)
  writer.setMeta('note:layout', { positions: { 0: [5000, 300], 'group:x': [9e6, 0] } })
  writer.commit()
  writer.close()
  const { nodes } = await written(file, 'gexf')
  expect(nodes[0]).toMatchObject({ id: home.url(), x: '5000', y: '-300' })
  const { x, y } = nodes.find(({ id }) => id === home.url('/gone'))!
  expect(Math.hypot(x - 5000, +y + 300)).toSatisfy((distance) => distance > 5 && distance < 50)
  expect(Math.max(...nodes.map((node) => +node.x))).toBeLessThan(6000)
})
