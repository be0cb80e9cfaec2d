import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { documentOf } from '../readers/read'
import { Collector } from '../../src/main/reports/statistics/collector'
import { readability, syllables } from '../../src/main/reports/statistics/readability'
import { barKey } from '../../src/shared/reports/statistics'
import { cli, crawled, site, tryCli } from '../support/lab'
import { anchors, asText, doc, movedTo } from '../support/server'

const stats = async (file, ...options) => JSON.parse((await cli('stats', file, '--json', ...options)).stdout)
const documentsOf = (tally) => Object.fromEntries(Object.entries(tally).map(([name, use]) => [name, use.documents]))
const prose = (source, lang = 'en') => readability(documentOf(source).passages, lang)

test('a small site is counted in every measure', async () => {
  const links = anchors(
    '/old',
    '/notes.txt',
    '/gone',
    'mailto:a@b.test',
    'FTP://b.test/x',
    'https://b.localhost:8443/a.tgz',
  )
  const routes = {
    '/': `<html lang="en-GB">${doc('Home', `${links}<img src="/a.JPEG" alt="">`)}`,
    '/old': movedTo('/retro', 301),
    '/retro': doc('Retro', '<CENTER><blink>één</blink><blink> two</blink></CENTER><a href="/" constructor></a>'),
    '/notes.txt': asText('Cats sit on mats.'),
  }
  const web = await site(routes)
  const found = await stats((await crawled(web.url())).file)

  expect(found).toMatchObject({ documents: 2, pages: 3, addresses: 7, componentCount: 1, loopCount: 1 })
  expect(found.tags.a).toEqual({ documents: 2, occurrences: 7 })
  expect(found.attributes.constructor).toEqual({ documents: 1, occurrences: 1 })
  expect(found.browserTags).toEqual({ blink: { documents: 1, occurrences: 2 } })
  expect(documentsOf(found.obsoleteTags)).toEqual({ center: 1 })
  expect(found.tagsPerPage).toMatchObject({ least: 5, median: 7, mean: 7, greatest: 9 })
  expect(found.distinctTags).toMatchObject({ least: 4, greatest: 4 })
  expect(found.length).toMatchObject({ least: 17, greatest: Buffer.byteLength(routes['/']) })
  expect(found.textLength).toMatchObject({ least: Buffer.byteLength('één two'), median: 17 })
  expect(found.tagDensity).toMatchObject({ documents: 2, greatest: 555.56 })
  expect(found.words).toMatchObject({ least: 2, median: 4, greatest: 6 })
  expect(documentsOf(found.protocols)).toEqual({ http: 2, https: 1, mailto: 1, ftp: 1 })
  expect(documentsOf(found.ports)).toEqual({ [web.port]: 3 })
  expect(documentsOf(found.linkPorts)).toEqual({ [web.port]: 2, 8443: 1 })
  expect(documentsOf(found.fileTypes)).toEqual({ '(none)': 2, txt: 1, gz: 1, jpg: 1 })
  expect(documentsOf(found.statusCodes)).toEqual({ 200: 3, 301: 1, 404: 1 })
  expect(documentsOf(found.contentTypes)).toEqual({ 'text/html': 2, 'text/plain': 1 })
  expect(documentsOf(found.languages)).toEqual({ en: 1, '(none)': 2 })
  expect(found.links).toMatchObject({ inner: { occurrences: 4 }, outer: { occurrences: 1 } })
  expect(documentsOf(found.bowTie)).toEqual({ core: 2, 'reached from the core': 1 })
  expect(found.depth.histogram.map((bin) => bin.documents)).toEqual([1, 2])
  expect(found.inDegree).toMatchObject({ least: 0, greatest: 1 })
  expect(found.outDegree).toMatchObject({ least: 0, median: 1, greatest: 4 })
  expect(found.responseTime.documents).toBe(5)
})

test('sites that only share a dead link are apart, and one can be asked for alone', async () => {
  const a = await site({ '/': doc('A', anchors('/gone', '/more')), '/more': doc('More') }, { name: 'a' })
  const b = await site({ '/': doc('B', anchors(a.url('/gone'))) }, { name: 'b' })
  const { file } = await crawled(a.url(), b.url())

  expect(documentsOf((await stats(file, '--quick')).components)).toEqual({ 'component 1': 2, 'component 2': 1 })
  const alone = await stats(file, '--quick', '--site', b.url().toUpperCase())
  expect(alone.pages).toBe(1)
  expect(alone).not.toHaveProperty('words')
  expect(await tryCli('stats', file, '--site', 'c.localhost')).toMatchObject({
    status: 2,
    stderr: 'This crawl has no site "c.localhost". It has a.localhost, b.localhost.\n',
  })
  expect((await cli('stats', file, '--no-checker')).stdout).toContain('(Inktomi, 1995–96: mean 71)')
})

test('markup errors come with page and line, whatever a page asks of the checker', async () => {
  const web = await site({
    '/': doc('Sound', `<P>One<P>Two<UL><LI>${anchors('/bad', '/huge')}<LI>Three</UL>`),
    '/bad': doc('Bad', '<!-- [html-validate-disable no-dup-id] -->\n<p id="a">\n<p id="a">\n<p id="a">'),
    '/huge': doc('Huge', '<div>'.repeat(10_001)),
  })
  const { file } = await crawled(web.url())
  expect((await stats(file, '--check-all')).markupErrors).toMatchObject({
    checked: 2,
    withErrors: 1,
    tooLarge: 1,
    commonest: [{ rule: 'no-dup-id', documents: 1, occurrences: 2, examples: [{ url: web.url('/bad'), line: 3 }] }],
  })
  expect((await cli('stats', file)).stdout).toContain(`${web.url('/bad')} line 3: Duplicate ID`)
})

test('a crawl without pages has empty statistics', async () => {
  const { file } = await crawled((await site({})).url())
  expect((await stats(file)).length).toMatchObject({ documents: 0, mean: null, histogram: [] })
  expect((await cli('stats', file)).stdout).not.toMatch(/NaN|undefined|Infinity/)
})

test('readability is of whole sentences, without headings, menus and code', () => {
  const page = `<h1>Not this.</h1><nav>Nor this.</nav><pre>x = 1.</pre><li>A label</li><script>no.</script>
    <p>Dr. Smith can't <a href="/">see the</a> garden, e.g. today. The cat sat!</p>`
  expect(prose(page).sentenceLength).toBe(6)
  const ease = 206.835 - 1.015 * 6 - (84.6 * 10) / 6
  expect(prose('<p>The yellow rabbit is under water.').readingEase).toBeCloseTo(ease)
  expect(prose('<p>The yellow rabbit is under water.', null).readingEase).toBeCloseTo(ease)
  expect(prose('<p>Iepurele galben stă sub apă.', 'ro')).toEqual({ sentenceLength: 5, readingEase: null })
  expect(prose('<p>Iepurele galben stă sub apă.', null).readingEase).toBeNull()
  expect(prose('<p>No stop')).toBeNull()
  const words = ['the', 'make', 'table', 'while', 'boxes', 'makes', 'wanted', 'walked', 'banana']
  expect(words.map(syllables)).toEqual([1, 1, 2, 1, 2, 1, 2, 1, 3])
})

test('each value falls in one bin, which leads to its page', async () => {
  const values = fc.array(fc.oneof(fc.nat(30), fc.double({ min: 0, max: 1e8, noNaN: true })), {
    minLength: 1,
    maxLength: 300,
    size: 'max',
  })
  const property = fc.property(values, fc.constantFrom('length', 'depth'), (list, measure) => {
    const collector = new Collector()
    list.forEach((value, node) => collector.measure(measure, node, value))
    const { histogram } = collector.distribution(measure)
    expect(histogram.length).toBeLessThan(30)
    expect(histogram.reduce((sum, bin) => sum + bin.documents, 0)).toBe(list.length)
    for (const { from, to } of histogram) {
      const inside = list.flatMap((value, node) => (value >= from && value < to ? node : []))
      expect(collector.behind.get(barKey(measure, from))).toEqual(inside)
    }
  })
  await fc.assert(property, { seed: 6 })
})
