// The kinds of archive that people bring, and the files in them that are no pages.
import { readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { CDXIndexer } from 'warcio'
import { digest } from '../../src/main/crawl/digest'
import { expandPatterns, isArchive } from '../../src/main/import/warc/archives'
import { importArchives } from '../../src/main/import/warc/import'
import { withReader } from '../../src/main/store/reader'
import { cli, scratch } from '../support/lab'
import { anchors, doc } from '../support/server'
import { at, file, http, packed, page, quietJob, record, zip } from './warc-records'

const parsers = { digest: async (request) => digest(request) }
const short = (url: string) => url.replace(at(''), '')
const inYear = (year: number, fields = {}) => ({ 'WARC-Date': `${year}-01-01T00:00:00Z`, ...fields })

async function imported(archives: (Buffer | string)[], options = {}) {
  const output = scratch('imported.orb')
  const paths = archives.map((bytes) => scratch('download (1)', bytes))
  const result = await importArchives(quietJob, { paths, output, ...options }, parsers)
  return withReader(output, (reader) => {
    const nodes = [...reader.nodes()]
    const pages = nodes.filter(({ state }) => state === 'fetched')
    return {
      ...result,
      output,
      titles: Object.fromEntries(pages.map(({ url, title }) => [short(url), title])),
      states: Object.fromEntries(nodes.map(({ url, state }) => [short(url), state])),
      seeds: reader.seeds().map(({ url }) => short(url)),
      period: reader.period(),
    }
  })
}

const ring = [page('/', 'Home', ['/a']), page('/a', 'A', ['/b']), page('/b', 'B', ['/'])]
const listing = (...pages: object[]) =>
  [{ format: 'json-pages-1.0' }, ...pages].map((line) => JSON.stringify(line)).join('\n')

test('a WACZ file gives the pages of all its archives, and its list of pages gives the seeds', async () => {
  const archives = { 'archive/one.warc.gz': packed(ring.slice(0, 2)), 'archive/two.warc': ring[2], 'indexes/i.cdx': '' }
  const all = listing({ url: at('/b') }, { url: at('/') })
  const cases = [
    [{ 'pages/pages.jsonl': listing({ url: at('/') }, { url: at('/a'), seed: true }) }, ['/a']],
    [{ 'pages/pages.jsonl': all, 'pages/extraPages.jsonl': listing({ url: at('/a') }) }, ['/b', '/']],
    [{ 'pages/pages.jsonl': all }, ['/b']],
    [{ '__MACOSX/archive/._two.warc': 'Finder' }, ['/']],
  ] as const
  for (const [others, seeds] of cases) {
    const found = await imported([zip({ ...archives, ...others })])
    expect(found).toMatchObject({ titles: { '/': 'Home', '/a': 'A', '/b': 'B' }, seeds, warnings: [] })
  }
  const collection = zip({ 'x.wacz': zip({ 'archive/a.warc': ring[0] }), 'y.wacz': zip({ 'archive/a.warc': ring[1] }) })
  expect((await imported([collection])).titles).toEqual({ '/': 'Home', '/a': 'A' })
  await expect(imported([zip(archives).subarray(0, -30)])).rejects.toThrow(/cut off or damaged/)
  await expect(imported([zip({ 'notes.txt': 'x' })])).rejects.toThrow(/ZIP file without a WARC or ARC file/)
})

test('ARC files of both versions are read, plain or gzipped', async () => {
  for (const further of ['', ' 200 checksum - 0 old.arc']) {
    const entry = (url: string, block: Buffer | string) =>
      Buffer.from(`${url} 192.0.2.1 19970304050607 text/html${further} ${Buffer.byteLength(block)}\n${block}\n`)
    const entries = [
      entry('filedesc://old.arc', '1 0 Archive\nURL IP-address Archive-date Content-type Archive-length\n'),
      entry('dns:a.test', 'a.test. IN A'),
      entry('http://a.test:80/', http(doc('Brașov', anchors('/two words')))),
      entry(at('/two words'), http(doc('Spaced'))),
    ]
    for (const bytes of [Buffer.concat(entries), packed(entries)]) {
      const { titles, period, warnings } = await imported([bytes])
      expect([titles, warnings]).toEqual([{ '/': 'Brașov', '/two%20words': 'Spaced' }, []])
      expect(period!.from).toBe(Date.UTC(1997, 2, 4, 5, 6, 7))
    }
    const cut = await imported([Buffer.concat(entries).subarray(0, -9)])
    expect(cut).toMatchObject({ titles: { '/': 'Brașov' }, warnings: [expect.stringMatching(/is cut off/)] })
  }
})

test('"not modified" confirms the last whole copy, however it is written', async () => {
  const profile = { 'WARC-Profile': 'http://netpreserve.org/warc/1.0/revisit/server-not-modified' }
  const confirmations = {
    '/ok': (path) => record('revisit', path, http(''), inYear(2023, profile)),
    '/304': (path) => record('revisit', path, http('', '', 304), inYear(2023, profile)),
    '/empty': (path) => record('revisit', path, '', inYear(2023, { ...profile, 'WARC-Refers-To': '<urn:absent>' })),
    '/response': (path) => record('response', path, http('', '', 304), inYear(2023)),
  }
  const paths = Object.keys(confirmations)
  const earlier = paths.flatMap((path) => [
    page(path, 'Second', [], inYear(2021)),
    page(path, 'First', [], inYear(2020)),
    record('response', path, http('', '', 404), inYear(2022)),
  ])
  const later = packed(Object.entries(confirmations).map(([path, confirm]) => confirm(path)))
  const { titles, warnings } = await imported([later, packed(earlier)])
  expect([titles, warnings]).toEqual([Object.fromEntries(paths.map((path) => [path, 'Second'])), []])
  expect((await imported([later])).titles).toEqual({})
})

test('the first versions of Heritrix name their seeds too', async () => {
  const note = record('metadata', '/b', 'via: \r\nseed\r\n', { 'Content-Type': 'text/anvl' })
  expect((await imported([packed([...ring, note])])).seeds).toEqual(['/b'])
})

test('an archive without pages says what it has instead', async () => {
  const refusals = [
    [record('request', '/', 'GET / HTTP/1.1\r\n\r\n'), /The records are: 1 request\.$/],
    [file('/robots.txt', 'text/plain', 'User-agent: *'), /only captures are of robots\.txt\.$/],
    [record('conversion', '/', 'Plain words'), /WAT and WET/],
  ] as const
  for (const [bytes, message] of refusals) await expect(imported([bytes])).rejects.toThrow(message)
  const { warnings } = await imported([file('/a.png', 'image/png', 'x'), record('response', '/', http('', '', 403))])
  expect(warnings).toEqual(['The archive holds no HTML or text page, only 1 file, 1 error.'])
})

test('images, styles and PDFs reach the mirror and the WARC export, unless they are left out', async () => {
  const picture = Buffer.of(0x89, 0x50, 0, 0xff)
  const digested = { 'WARC-Payload-Digest': 'sha1:PICTURE' }
  const archive = packed([
    record('response', '/', http(`<link rel=stylesheet href=old.css><img src=copy.png>${anchors('/paper')}`)),
    record('response', '/old.css', http('', 'Location: /s.css\r\n', 301)),
    file('/s.css', 'text/css', 'p{background:url(back.png)}'),
    file('/back.png', 'image/png', picture, digested),
    record('revisit', '/copy.png', '', digested),
    file('/paper', 'application/pdf', '%PDF-1.4 linked'),
    file('/alone.pdf', 'application/pdf', '%PDF-1.4 alone'),
    file('/half.png', 'image/png', picture, { 'WARC-Truncated': 'time' }),
  ])
  const { output, assets, warnings } = await imported([archive])
  expect([assets, warnings]).toEqual([5, [expect.stringMatching(/Files that were not kept.*: 1\./)]])

  const [mirror, again] = [scratch('mirror'), scratch('again.warc')]
  await cli('export', output, '--format', 'mirror', '-o', mirror)
  const read = (name: string) => readFileSync(join(mirror, 'a.test', name))
  expect(String(read('index.html'))).toMatch(/href="old\.css".*src="copy\.png".*href="paper\.pdf"/)
  expect(String(read('old.css'))).toContain('url("back.png")')
  expect(['back.png', 'copy.png'].map(read)).toEqual([picture, picture])
  expect(['paper.pdf', 'alone.pdf'].map(read).join()).toBe('%PDF-1.4 linked,%PDF-1.4 alone')

  await cli('export', output, '--format', 'warc', '-o', again)
  expect((await imported([readFileSync(again)])).assets).toBe(5)
  const captures = await Array.fromAsync(new CDXIndexer().iterIndex([{ filename: 'a', reader: [readFileSync(again)] }]))
  const indexed = captures.map(({ url }) => short(url))
  expect(indexed).toContain('/back.png')
  expect(indexed).not.toContain('/half.png')

  expect(await imported([archive], { assets: false })).toMatchObject({ assets: 0, warnings: [] })
})

test('the outcome records of version 0.1 are still read', async () => {
  const outcome = JSON.stringify({ verdict: { state: 'blocked', cause: 'robots', reason: 'Barred' } })
  const old = record('metadata', '/a', outcome, { 'Orbweaver-Record': 'outcome' })
  expect((await imported([packed([ring[0], old])])).states).toEqual({ '/': 'fetched', '/a': 'blocked' })
})

test('archives are known by their content, and patterns are expanded where the shell does not', async () => {
  const files = {
    'a.warc (1).gz': [packed(ring), true],
    download: [zip({ 'archive/a.warc': ring[0] }), true],
    'old.txt': ['filedesc://old.arc 0.0.0.0 19970101000000 text/plain 0\n', true],
    'damaged.wacz': ['PK\x03\x04', true],
    'seeds.xlsx': [zip({ 'xl/workbook.xml': '' }), false],
    'seeds.txt.gz': [gzipSync('a.test\n'), false],
  } as const
  for (const [name, [bytes, expected]] of Object.entries(files)) {
    expect(await isArchive(scratch(name, bytes)), name).toBe(expected)
  }
  const folder = dirname(scratch('[1]b.warc', ''))
  for (const name of ['[1]a.warc', '1c.warc']) writeFileSync(join(folder, name), '')
  expect(await expandPatterns([join(folder, '[1]*.warc')])).toEqual([
    join(folder, '[1]a.warc'),
    join(folder, '[1]b.warc'),
  ])
  await expect(expandPatterns([join(folder, '*.arc')])).rejects.toThrow(/No file matches/)
})
