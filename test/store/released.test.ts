// Files that a release saved. They are never made again: each must open, whole, in every later release.
import { chmodSync, copyFileSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { gunzipSync, zstdCompressSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { diff, open } from '../../src/main/api'
import { update } from '../../src/main/api/update'
import { Analysis, withAnalysis } from '../../src/main/analysis/analysis'
import { doJob } from '../../src/main/runtime/jobs'
import { OpenCrawl } from '../../src/main/api/desktop'
import { Preferences } from '../../src/main/app/preferences'
import { CrawlReader, withReader } from '../../src/main/store/reader'
import { FORMAT_VERSION, migrate, versionOf } from '../../src/main/store/schema'
import { wholeLinkDetails } from '../../src/main/store/update'
import { CrawlWriter } from '../../src/main/store/writer'
import { quietJob } from '../export/warc-records'
import { cli, exported, scratch, withoutRoot } from '../support/lab'

const released = (name: string) => readFileSync(new URL(`released/${name}`, import.meta.url))
const crawlOf = (name: string) => scratch('old.orb', gunzipSync(released(`version-${name}.orb.gz`)))
const folderOf = (file: string) =>
  readdirSync(dirname(file)).map((name) => readFileSync(join(dirname(file), name), 'base64'))
const quiet = { blocking: true, onWarning() {} }

function inSqlite<Result>(file: string, use: (db: DatabaseSync) => Result) {
  using db = new DatabaseSync(file)
  return use(db)
}

/** All that an analysis holds of each node, and of each link. */
const rowsOf = (file: string) =>
  withReader(file, (reader) => {
    const analysis = new Analysis(reader)
    const { published, modified, authors, languages } = analysis.graph
    analysis.score({ ...reader.scoring(), query: 'spiders library' })
    const rows = Array.from(analysis.ids(), (id) => analysis.row(id))
    const details = Array.from(analysis.graph.response, (response) => wholeLinkDetails(reader, response))
    return { rows, details, published, modified, authors, languages, contexts: analysis.measures.contexts.join('') }
  })

/** The answers were saved by the release that made the file. Later ones may add fields and columns. */
async function expectReleasedAnswers(file: string, name: string) {
  const { json, headers, search } = JSON.parse(String(gunzipSync(released(`version-${name}.json.gz`))))
  const output = scratch('out')
  const study = await open(file, quiet)
  await study.export({ format: 'json', output })
  expect(JSON.parse(readFileSync(output, 'utf8'))).toMatchObject(json)
  await study.export({ format: 'csv', output: `${output}-csv` })
  for (const [table, header] of Object.entries<string>(headers)) {
    expect(readFileSync(`${output}-csv/${table}.csv`, 'utf8').slice(0, header.length)).toBe(header)
  }
  for (const [by, printed] of Object.entries<string>(search)) {
    await study.search({ query: 'spiders library', by, k: 3, output })
    const [lines, then] = [readFileSync(output, 'utf8'), printed].map((text) => text.trim().split(/\r?\n/))
    expect(lines.map((line, i) => line.slice(0, then[i]?.length))).toEqual(then)
  }
}

test.each(['1-finished', '1-paused', '2-finished', '2-paused'])(
  'the crawl of version %s gives the same answers before and after its update',
  async (name) => {
    const file = crawlOf(name)
    const before = folderOf(file)
    const edges = () =>
      inSqlite(file, (db) => db.prepare('SELECT source, target, kind, anchor, count FROM edges').all())
    const edgesBefore = edges()
    await expectReleasedAnswers(file, name)
    await diff(crawlOf('1-finished'), file, quiet)
    await (await OpenCrawl.open(file, () => {})).close()
    expect(folderOf(file)).toEqual(before)

    const unchanged = rowsOf(file)
    expect((await update(file, quiet)).pages).toBeGreaterThan(10)
    expect(rowsOf(file)).toEqual(unchanged)
    expect([inSqlite(file, versionOf), folderOf(file).length]).toEqual([FORMAT_VERSION, 1])
    expect(edges()).toEqual(edgesBefore)
  },
)

test.each(['1-paused', '2-paused'])(
  'a read-only crawl of version %s in a read-only folder gives its answers',
  async (name) => {
    const file = crawlOf(name)
    chmodSync(file, 0o444)
    const before = folderOf(file)
    // This loads all the code that is needed, since the project's own folder may be closed to others.
    const rows = rowsOf(file)
    expect(await withoutRoot(dirname(file), () => rowsOf(file))).toEqual(rows)
    expect(folderOf(file)).toEqual(before)
  },
)

test('a released file gets contexts, dates, stand-ins, accounts and wrappers, and keeps its scores', async () => {
  const file = crawlOf('2-imported')
  const { scores, withoutMenus } = JSON.parse(String(gunzipSync(released('version-2-imported.json.gz'))))
  const check = () =>
    withAnalysis({ file }, (analysis) => {
      const { graph, sites, reader } = analysis
      const idOf = (url: string) => graph.urls.indexOf(url)
      const cited = Array.from(sites.edges(), ({ source, target }) =>
        [source, target].map((site) => graph.siteNames[site]).join(' > '),
      )
      expect(cited.sort()).toEqual([
        ...['journal.test', 'museum.test', 'sold.test', 'x.com/ana'].map((site) => `news.test > ${site}`),
        'x.com/ana > x.com/ben',
      ])
      expect(analysis.verdict(idOf('http://sold.test/'))).toMatchObject({ state: 'dead', cause: 'stand-in' })
      expect(graph.published[idOf('http://news.test/')]).toBe('2019-04-03')
      expect(graph.languages[idOf('http://journal.test/')]).toBe('fr')
      expect(graph.corpus.codes('news.test')).toEqual({ camp: 'north' })
      for (const [skipMenus, then] of [
        [false, scores],
        [true, withoutMenus],
      ]) {
        analysis.score({ ...reader.scoring(), query: 'spiders library', skipMenus })
        const now = [...analysis.ids(graph.isPage)].map((id) => analysis.row(id))
        expect(now).toHaveLength(13)
        expect(now.map((row) => [row.textinfo, row.hyperinfo, row.information])).toEqual(
          now.map(({ url }) => then[url]),
        )
      }
    })
  await check()
  expect(readFileSync(file, 'latin1')).toMatch(/leaked/)
  await update(file, quiet)
  await check()
  expect(readFileSync(file, 'latin1').match(/leaked\d/g)).toBeNull()
  expect(await update(file, quiet)).toEqual({ pages: 0 })
})

test('an update that is stopped goes on where it was', async () => {
  const file = crawlOf('2-finished')
  const rows = rowsOf(file)
  const progress = (done: number) => {
    if (done === 250) throw new Error('Cancelled.')
  }
  await expect(doJob('update.run', { path: file }, { ...quietJob, progress })).rejects.toThrow('Cancelled.')
  expect(rowsOf(file)).toEqual(rows)
  expect((await cli('update', file)).stderr).toMatch(/Updated 164 pages/)
  expect(rowsOf(file)).toEqual(rows)
})

test('a migration that is killed half-way leaves the file as it was', async () => {
  const [file, killed] = [crawlOf('1-paused'), scratch('killed.orb')]
  inSqlite(file, (db) => {
    // A copy taken between two of its statements is what a kill would leave. The small cache makes it write by then.
    db.function('copy', () => (['', '-wal'].forEach((suffix) => copyFileSync(file + suffix, killed + suffix)), null))
    db.exec(`PRAGMA journal_mode = WAL; PRAGMA cache_size = 1; PRAGMA cache_spill = 1;
      CREATE TEMP TRIGGER halfway AFTER INSERT ON meta BEGIN SELECT copy(); END`)
    migrate(db)
  })
  expect(readFileSync(`${killed}-wal`).length).toBeGreaterThan(0)
  await expectReleasedAnswers(killed, '1-paused')
  expect(inSqlite(killed, versionOf)).toBe(1)
})

test('a reader sees what is written after a migration under it', () => {
  const file = crawlOf('1-paused')
  const reader = CrawlReader.open(file)
  expect([reader.document(1, 'rendered'), reader.lastOfVersion1()]).toEqual([undefined, Infinity])
  const writer = CrawlWriter.open(file)
  writer.sql.write("INSERT INTO documents VALUES (1, 'rendered', ?)", zstdCompressSync('later'))
  writer.commit()
  expect(String(reader.document(1, 'rendered'))).toBe('later')
  expect(reader.lastOfVersion1()).toBeLessThan(100)
  writer.close()
  reader.close()
  expect([folderOf(file).length, withReader(file, ({ warning }) => warning)]).toEqual([1, null])
})

test('a crawl of format version 1 opens, is searched, and resumes', async () => {
  const file = scratch('old.orb', gunzipSync(released('version-1.orb.gz')))
  const { pages, graph } = await exported(file)
  expect([pages.length, graph.scoring.query, graph.settings.maxPages]).toEqual([20, 'web robots', 20])
  expect(pages.filter(({ textinfo }) => textinfo === 1)).toHaveLength(1)
  await cli('resume', file, '--max-pages', 30)
  expect((await exported(file)).pages).toHaveLength(30)
})

test('a paused crawl of version 2 resumes', async () => {
  const file = crawlOf('2-paused')
  await cli('resume', file, '--max-pages', 45)
  expect((await exported(file)).pages).toHaveLength(45)
})

test('settings of version 1 are kept whole, also beside a field that is wrong or unknown', () => {
  const stored = JSON.parse(String(released('settings-1.json')))
  expect(new Preferences(dirname(scratch('settings.json', JSON.stringify(stored)))).values).toMatchObject(stored)

  const folder = dirname(scratch('settings.json', JSON.stringify({ ...stored, theme: 7, later: true })))
  new Preferences(folder).update({ folder: 'elsewhere' })
  expect(new Preferences(folder).values).toMatchObject({ ...stored, theme: 'system', later: true, folder: 'elsewhere' })
})
