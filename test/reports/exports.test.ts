import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'csv-parse/sync'
import { DomUtils, parseDocument } from 'htmlparser2'
import { Parser } from 'n3'
import { expect, onTestFinished, test } from 'vitest'
import { SITEMAP_LIMITS, splitAtLimits } from '../../src/main/export/sitemap/split'
import { doJob } from '../../src/main/runtime/jobs'
import { cli, crawled, exported, scratch, site } from '../support/lab'
import { anchors, doc, nonsense } from '../support/server'

const SHOWN = `=1+1 <script>alert("x")</script> & 'q' \\ --> ]]>`
const WRITTEN = `${SHOWN.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;')}\x1b[31m\x07`
const CONTROL = /[\0-\x09\x0b-\x1f\x7f]/

const printed = async (file, format) => (await cli('export', file, '--format', format, '-o', '-')).stdout
const named = (name, source, xmlMode = false) => DomUtils.getElementsByTagName(name, parseDocument(source, { xmlMode }))
const locations = (xml) => named('loc', xml, true).map(DomUtils.textContent)

async function hostileCrawl() {
  const meta = ['description', 'keywords', 'author'].map((name) => `<meta name="${name}" content="${WRITTEN}">`)
  const body = `${meta.join('')}<a href="/gone">${WRITTEN}</a><a href="#${WRITTEN}">x</a><x\x1b"y a\x07<b>`
  const web = await site({ '/': doc(WRITTEN, body + anchors('/a?b|c&d={^}--')), '/a?b|c&d={^}--': doc('Odd') })
  return { web, ...(await crawled(web.url(), '--contact', '--> <b>')) }
}

async function csvOf(file, ...options) {
  const folder = scratch('csv')
  const { stderr } = await cli('export', file, '--format', 'csv', '-o', folder, ...options)
  const read = (name) => readFileSync(join(folder, name))
  return {
    stderr,
    rows: (name) => parse(read(name), { bom: true, columns: true }),
    about: JSON.parse(read('provenance.json')),
  }
}

test('crawled text cannot steer a terminal', async () => {
  const { file } = await hostileCrawl()
  const outputs = await Promise.all(['stats', 'links', 'catalogue'].map(async (name) => (await cli(name, file)).stdout))
  for (const output of outputs) expect(output).not.toMatch(CONTROL)
  for (const output of outputs.slice(1)) expect(output).toContain(SHOWN)
})

test('JSON and CSV carry all three reports, with formulas as text', async () => {
  const { file, web, graph, linkHealth, catalogue } = await hostileCrawl()
  expect(graph.holds).toEqual({ bodyMeasures: true, markupErrors: true })
  expect(graph.statistics).toEqual(JSON.parse((await cli('stats', file, '--json')).stdout))
  expect(linkHealth).toEqual(JSON.parse((await cli('links', file, '--json')).stdout))
  expect(catalogue).toEqual(JSON.parse((await cli('catalogue', file, '--json')).stdout))

  const { rows } = await csvOf(file)
  const guarded = expect.stringContaining(`'${SHOWN}`)
  expect(rows('catalogue.csv')[0]).toMatchObject({ title: guarded, description: guarded, author: guarded })
  expect(rows('link-health.csv')[0]).toMatchObject({ kind: 'dead', referrer: web.url(), anchor: guarded })
  expect(rows('statistics.csv')).toContainEqual(
    expect.objectContaining({ measure: 'tags', name: 'a', occurrences: '3' }),
  )
  expect(rows('markup-errors.csv')[0]).toMatchObject({ url: web.url(), line: '1' })
})

test('a large crawl is exported without reading its pages again, unless --full asks for it', async () => {
  const { file, graph, linkHealth, catalogue } = await crawled(
    (await site({ '/': doc('Long', 'word '.repeat(700_000)) })).url(),
  )
  expect(graph.holds).toEqual({ bodyMeasures: false, markupErrors: false })
  expect(graph.statistics.tags.title.documents).toBe(1)
  expect(graph.statistics).not.toHaveProperty('words')
  expect(linkHealth.counts).toMatchObject({ dead: 0, fragment: null })
  expect(catalogue).toMatchObject([{ title: 'Long', words: null }])
  const { about, rows, stderr } = await csvOf(file)
  expect(about.holds).toEqual(graph.holds)
  expect(stderr).toMatch(/leaves out .*missing fragments.*markup errors.*--full/)
  expect(rows('link-health.csv').map(({ kind }) => kind)).toEqual(Array(3).fill('not-checked'))
  expect(rows('markup-errors.csv')).toMatchObject([{ rule: 'not-checked' }])
  expect(rows('statistics.csv')).toContainEqual(expect.objectContaining({ measure: 'words', name: 'not-checked' }))
  expect(rows('catalogue.csv')[0].note).toMatch(/^not-checked/)
  const full = await exported(file, '--full')
  expect(full.graph.statistics).toMatchObject({ words: { mean: 700_000 }, markupErrors: { tooLarge: 1 } })
  expect(full.catalogue[0].words).toBe(700_000)
})

test('the RDF is Dublin Core, with its provenance', async () => {
  const { file, web } = await hostileCrawl()
  const quads = new Parser({ format: 'text/turtle' }).parse(await printed(file, 'rdf'))
  const said = (term) => quads.filter((quad) => quad.predicate.value === `http://purl.org/dc/${term}`)
  expect(said('elements/1.1/title').map(({ subject, object }) => [subject.value, object.value])).toEqual([
    [web.url(), `${SHOWN} [31m`],
    [web.url('/a?b%7Cc&d=%7B%5E%7D--'), 'Odd'],
  ])
  expect(JSON.parse(said('terms/provenance')[0].object.value).seeds).toEqual([web.url()])
})

test('the report stands alone, keeps crawled text as text, and is the same each time', async () => {
  const { file } = await hostileCrawl()
  const [report, again] = await Promise.all([printed(file, 'report'), printed(file, 'report')])
  expect(again).toBe(report)
  expect(report).not.toMatch(CONTROL)
  for (const name of ['script', 'img', 'link']) expect(named(name, report)).toEqual([])
  const [{ attribs: map }] = named('iframe', report)
  expect([map.sandbox.includes('allow-same-origin'), named('script', map.srcdoc).length]).toEqual([false, 2])
  const sections = ['Map', 'Method and settings', 'Findings', 'Statistics', 'Subjects', 'Site map', 'Keyword index']
  expect(named('h2', report).map(DomUtils.textContent)).toEqual(sections)
  expect(named('svg', report).length).toBeGreaterThan(20)
  expect(named('a', report).map(DomUtils.textContent)).toContain(`${SHOWN} [31m`)
  for (const { attribs } of named('a', report)) expect(attribs.href).toMatch(/^(?:http:|#)/)
})

test('the sitemap lists the pages that may be indexed, and escapes them', async () => {
  const { file, web } = await hostileCrawl()
  const xml = await printed(file, 'sitemap')
  expect(locations(xml)).toEqual([web.url(), web.url('/a?b%7Cc&d=%7B%5E%7D--')])
  const comment = /<!--([^]*)-->\n$/.exec(xml)[1]
  expect(comment).not.toContain('--')
  expect(JSON.parse(comment).settings.contact).toBe('--> <b>')

  const other = await site({
    '/': doc('Home', `<meta name=revised content=2020-01-02>${anchors('/hidden', '/refresh', '/gone')}`),
    '/hidden': doc('Hidden', '<meta name=robots content=noindex>'),
    '/refresh': '<meta http-equiv="refresh" content="0;url=/">',
  })
  expect((await printed((await crawled(other.url())).file, 'sitemap')).match(/<url>.*/g)).toEqual([
    `<url><loc>${other.url()}</loc><lastmod>2020-01-02T00:00:00Z</lastmod></url>`,
  ])
})

test('a sitemap is split at 50,000 entries and at 50 MiB', () => {
  const sizes = (entries, bytes) => splitAtLimits(Array(entries).fill(0), () => bytes, 100).map((part) => part.length)
  expect(sizes(50_000, 80)).toEqual([50_000])
  expect(sizes(50_001, 80)).toEqual([50_000, 1])
  expect(sizes(25_600, 2048)).toEqual([25_599, 1])
})

test('a split sitemap is an index with its parts beside it, and a cancelled one leaves nothing', async () => {
  const web = await site({ '/': doc('Home', anchors('/1', '/2')), '/1': nonsense(1), '/2': nonsense(2) })
  const { file } = await crawled(web.url())
  const usual = { ...SITEMAP_LIMITS }
  onTestFinished(() => void Object.assign(SITEMAP_LIMITS, usual))
  SITEMAP_LIMITS.entries = 2
  const output = scratch('my map.xml')
  const job = { file, scoring: {}, signal: new AbortController().signal, progress() {} }
  const read = (suffix) => locations(readFileSync(output.replace('.xml', suffix), 'utf8'))

  const cancelLate = (done, _, text) => {
    if (done === 2 && text === 'Writing the sitemap') throw new Error('Cancelled')
  }
  await expect(doJob('export', { format: 'sitemap', output }, { ...job, progress: cancelLate })).rejects.toThrow(
    'Cancelled',
  )
  expect(existsSync(output.replace('.xml', '-1.xml'))).toBe(false)

  await doJob('export', { format: 'sitemap', output }, job)
  expect(read('.xml')).toEqual([web.url('/my%20map-1.xml'), web.url('/my%20map-2.xml')])
  expect([read('-1.xml'), read('-2.xml')]).toEqual([[web.url(), web.url('/1')], [web.url('/2')]])
  await expect(doJob('export', { format: 'sitemap', output: '-' }, job)).rejects.toThrow('needs 2 files')
})
