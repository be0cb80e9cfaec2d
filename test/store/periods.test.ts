// A file keeps every capture, and an analysis shows one period of them.
import { readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Analysis, withAnalysis } from '../../src/main/analysis/analysis'
import { digest } from '../../src/main/crawl/digest'
import { importArchives } from '../../src/main/import/warc/import'
import { doJob } from '../../src/main/runtime/jobs'
import { capturedPeriods, studyPeriods } from '../../src/main/store/captures'
import { saveSite } from '../../src/main/store/corpus'
import { beginPeriod } from '../../src/main/store/periods'
import { withReader } from '../../src/main/store/reader'
import { CrawlWriter } from '../../src/main/store/writer'
import { LiveAnalysis } from '../../src/main/view/live-analysis'
import { DEFAULT_SCORING } from '../../src/shared/scoring'
import { at, file as asset, http, page, quietJob, record } from '../export/warc-records'
import { importOf } from '../reports/imported'
import { cli, scratch } from '../support/lab'

const on = (day: string) => ({ 'WARC-Date': `${day}T12:00:00Z` })
const PARKED = '<title>a.test is for sale</title><h1>This domain is for sale</h1>'

const YEARS = [
  page('/', 'Weirs', ['/old', '/same'], on('2005-06-01')),
  page('/old', 'Mills', [], on('2005-06-01')),
  page('/same', 'Otters', ['/'], on('2005-06-02')),
  page('/', 'Salmon', ['/same', '/new'], on('2015-03-01')),
  page('/same', 'Otters', ['/'], on('2015-03-01')),
  record('response', '/', http(PARKED), on('2015-03-02')),
  record('response', '/same', http('', '', 503), on('2015-03-02')),
]

/** Each address that the period knows, with its title or else its state. */
function shown(analysis: Analysis) {
  const rows = Array.from(analysis.ids(), (id) => analysis.row(id))
  return Object.fromEntries(rows.map(({ url, title, state }) => [url.replace(at(''), ''), title ?? state]))
}
const shownAt = (file: string, period?: string) => withAnalysis({ file, scoring: period ? { at: period } : {} }, shown)

const THEN = { '/': 'Weirs', '/old': 'Mills', '/same': 'Otters' }
const LATER = { '/': 'Salmon', '/same': 'Otters', '/new': 'skipped' }

async function joined(...paths: string[]) {
  const output = scratch('joined.orb')
  return { ...(await importArchives(quietJob, { paths, output }, { digest })), file: output }
}

test('a period shows the last good capture of each address, and scores its own text', async () => {
  const { file } = await importOf(YEARS)
  expect(await shownAt(file, '2005')).toEqual(THEN)
  expect(await shownAt(file, '2015')).toMatchObject(LATER)
  expect(await shownAt(file, '2015-03-02')).toMatchObject({ '/': 'dead', '/same': 'failed' })
  expect(await shownAt(file, 'all')).toEqual({ ...LATER, '/old': 'Mills' })
  const matching = (period: string, query: string) =>
    withAnalysis({ file, scoring: { at: period } }, (analysis) => {
      const { textinfo } = analysis.score({ ...DEFAULT_SCORING, query })
      return analysis.graph.urls.filter((_, id) => textinfo[id]! > 0)
    })
  expect([await matching('2005', 'weirs'), await matching('2015', 'weirs')]).toEqual([[at('/')], []])
  expect(await matching('2015', 'otters')).toContain(at('/same'))
  await expect(shownAt(file, '2010')).rejects.toThrow('Its periods are 2005, 2015.')
})

test('an equal page is stored once', async () => {
  const { file } = await importOf(YEARS)
  withReader(file, (reader) => {
    expect(reader.sql.one('SELECT count(*) AS n FROM bodies')).toEqual({ n: 4 })
    expect(capturedPeriods(reader, 'year')).toEqual([
      { period: '2005', captures: 3, pages: 3 },
      { period: '2015', captures: 4, pages: 2 },
    ])
  })
})

test('a repeat keeps its own headers', async () => {
  const { file } = await importOf([
    record('response', '/', http('<title>A</title>', 'ETag: 1\r\nAge: 5\r\n'), on('2005-01-01')),
    record('response', '/', http('<title>A</title>', 'ETag: 2\r\n'), on('2005-01-02')),
  ])
  const second = withReader(file, (reader) => [reader.node(0).content, reader.response(2)!.headers])
  expect(second).toEqual([1, { 'content-type': 'text/html', etag: '2' }])
})

test('an import over more than 366 days shows its last twelve months, and says so', async () => {
  const file = scratch('years.orb')
  const { stderr } = await cli('import', scratch('in.warc', Buffer.concat(YEARS)), '-o', file)
  expect(stderr).toMatch(/from 2005-06-01 to 2015-03-01.*last twelve months.*--at: 2005, 2015/)
  expect(withReader(file, (reader) => reader.scoring().at)).toBe('2014-03-02..2015-03-01')
  expect(await shownAt(file)).toMatchObject(LATER)
})

test('one crawl across New Year is one period, and two visits in a month are two', async () => {
  const periodsOf = async (second: string, day: string) =>
    (await importOf([page('/', 'A', [], on('2020-12-30')), page(second, 'B', [], on(day))])).periods
  expect(await periodsOf('/b', '2021-01-01')).toEqual([])
  expect(await periodsOf('/', '2020-12-31')).toEqual(['2020-12-30', '2020-12-31'])
})

test('stepping through periods gives what opening each gives', async () => {
  const path = fc.constantFrom('/', '/a', '/b', '/c')
  const capture = fc.record({
    path,
    year: fc.integer({ min: 2001, max: 2003 }),
    kind: fc.constantFrom('One', 'Two', 404, 503, 301),
    links: fc.array(path, { maxLength: 2 }),
  })
  const steps = fc.array(fc.constantFrom('2001', '2002', '2003', '2001..2002', 'all'), { minLength: 6 })
  const everything = (analysis: Analysis) => {
    const { graph } = analysis
    analysis.score({ ...DEFAULT_SCORING, query: 'two' })
    return Array.from(analysis.ids(), (id) => [
      analysis.row(id),
      analysis.edgesFrom(id),
      analysis.verdict(id),
      graph.captured[id],
    ])
  }
  const property = fc.asyncProperty(
    fc.array(capture, { minLength: 8, maxLength: 14 }),
    steps,
    async (captures, periods) => {
      const anchors = [2001, 2002, 2003].map((year) => page('/', 'One', [], on(`${year}-01-01`)))
      const records = captures.map(({ path: own, year, kind, links }, i) =>
        typeof kind === 'string'
          ? page(own, kind, links, on(`${year}-02-${10 + i}`))
          : record('response', own, http('', `Location: ${links[0] ?? '/d'}\r\n`, kind), on(`${year}-02-${10 + i}`)),
      )
      withReader((await importOf([...anchors, ...records])).file, (reader) => {
        const stepped = new Analysis(reader)
        for (const period of periods) {
          stepped.setLens({ at: period })
          expect(everything(stepped)).toEqual(everything(new Analysis(reader, { at: period })))
        }
      })
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 10 })
})

test('the live analysis scores another period anew, and other links not at all', async () => {
  const reader = CrawlWriter.open((await importOf(YEARS)).file)
  const analysis = new Analysis(reader)
  let changed = () => {}
  const hooks = {
    startHelp: () => ({ isWhole: Promise.resolve(true), stop() {} }),
    onBusy() {},
    onChange: () => changed(),
  }
  const live = new LiveAnalysis(analysis, reader.scoring(), {
    ...hooks,
    onError: (error) => expect.fail(String(error)),
  })
  const turn = (lens: object) =>
    new Promise<void>((resolve) => {
      changed = () => setImmediate(resolve)
      live.setScoring({ ...reader.scoring(), ...lens })
    })
  await turn({ at: '2005' })
  const { textinfo } = analysis.scores!
  expect([shown(analysis), textinfo[analysis.graph.urls.indexOf(at('/old'))]! > 0]).toEqual([THEN, true])
  await turn({ at: '2005', links: ['button'] })
  expect([analysis.lens.links, analysis.scores!.textinfo === textinfo]).toEqual([['button'], true])
  reader.close()
})

test('turning the robot to another period queues its addresses, and loses no capture', async () => {
  const { file } = await importOf(YEARS)
  const turn = (period: string) => {
    const writer = CrawlWriter.open(file)
    beginPeriod(writer, period)
    writer.commit()
    const { fetched } = writer.stateCounts()
    writer.close()
    return fetched
  }
  expect(turn('2020..')).toBe(0)
  expect(await shownAt(file)).toMatchObject({ '/': 'queued' })
  expect(await shownAt(file, '2005')).toEqual(THEN)
  expect(turn('2005')).toBe(3)
})

test('the WARC export holds every capture, or those of one period', async () => {
  const { file, written } = await importOf(YEARS)
  const back = await joined(await written('warc'))
  for (const period of ['2005', '2015', '2015-03-02'])
    expect(await shownAt(back.file, period)).toEqual(await shownAt(file, period))
  const output = scratch('2005.warc')
  await doJob('export', { format: 'warc', output }, { ...quietJob, file, scoring: { at: '2005' } })
  expect(readFileSync(output, 'utf8').match(/<title>.*?</g)).toEqual([
    '<title>Weirs<',
    '<title>Mills<',
    '<title>Otters<',
  ])
})

test('a filtered WARC keeps what its style sheets name', async () => {
  const { printed } = await importOf([
    record(
      'response',
      '/',
      http('<title>Kept</title><link rel=stylesheet href=a.css><p style="background:url(inline.png)">'),
    ),
    record('response', '/other', http('<title>Other</title><img src=other.png>')),
    asset('/a.css', 'text/css', '@import "deep/b.css";'),
    asset('/deep/b.css', 'text/css', 'p { background: url(c.png) }'),
    ...['/deep/c.png', '/inline.png', '/other.png'].map((path) => asset(path, 'image/png', 'PNG')),
  ])
  const targets = (await printed('warc', { match: 'kept' })).match(/(?<=Target-URI: http:\/\/a\.test)\S+/g)
  expect(targets).toEqual(['/', '/a.css', '/deep/b.css', '/deep/c.png', '/inline.png'])
})

test('crawl files join, with the work that was done on each', async () => {
  const parts = [await importOf(YEARS.slice(0, 3)), await importOf(YEARS.slice(3))]
  const sites = [
    { name: 'a.test', prefixes: [], status: 'out', codes: { camp: 'north', kind: 'club' } },
    { name: 'Anglers', prefixes: ['a.test'], status: null, codes: { camp: 'south' } },
  ] as const
  parts.forEach(({ file }, i) => {
    const writer = CrawlWriter.open(file)
    saveSite(writer, sites[i].name, { ...sites[i], prefixes: [...sites[i].prefixes], start: [] })
    writer.commit()
    writer.close()
  })
  const { file, warnings } = await joined(parts[1].file, parts[0].file)
  expect(await shownAt(file, '2005')).toEqual(THEN)
  expect(warnings).toEqual([expect.stringContaining('Anglers has camp “south”, not “north”')])
  const records = await withAnalysis({ file }, ({ graph }) => [...graph.corpus.records.values()])
  expect(records).toMatchObject([{ name: 'Anglers', status: 'out', codes: { camp: 'south', kind: 'club' } }])
  const again = await joined(file, parts[0].file)
  expect(withReader(again.file, studyPeriods)[0]).toEqual({ period: '2005', captures: 3, pages: 3 })
})

test('a copy under a wrapper’s address is a capture of its target, without the archive’s additions', async () => {
  const saved = (url: string, block: Buffer) => record('response', '', block, { 'WARC-Target-URI': url })
  const replay = 'https://web.archive.org/web/'
  const toolbar =
    '<!-- BEGIN WAYBACK TOOLBAR INSERT --><a href="https://archive.org/donate">Give</a><!-- END WAYBACK TOOLBAR INSERT -->'
  const links = `<a href="/web/20090401000000/${at('/b')}">B</a> <a href="/c">C</a>`
  const { file } = await importOf([
    saved(`${replay}2009/${at('/')}`, http('', `Location: ${replay}20090401000000/${at('/')}\r\n`, 302)),
    saved(`${replay}20090401000000/${at('/')}`, http(`<title>Then</title>${toolbar}${links}`)),
    saved(`${replay}20090401000000/${at('/b')}`, http('<title>Wayback Machine</title>', '', 404)),
    saved(`${replay}20090402000000id_/${at('/c?utm_source=feed')}`, http('<title>Tracked</title>')),
  ])
  expect(await shownAt(file, '2009')).toEqual({ '/': 'Then', '/b': 'skipped', '/c': 'Tracked' })
})

test('every site with a page is in, where an archive names no seeds', async () => {
  const other = record('response', '', http('<title>B</title>'), { 'WARC-Target-URI': 'http://b.test/' })
  const archive = Buffer.concat([page('/', 'A', ['http://b.test/', 'http://c.test/']), other])
  const study = await importOf([
    record('response', '', http('<title>D</title>'), { 'WARC-Target-URI': 'http://d.test/' }),
  ])
  const { file } = await joined(study.file, scratch('in.warc', archive))
  const statuses = await withAnalysis({ file }, ({ graph }) => graph.siteNames.map((name) => graph.corpus.status(name)))
  expect(statuses.sort()).toEqual(['in', 'in', 'in', 'undecided'])
})
