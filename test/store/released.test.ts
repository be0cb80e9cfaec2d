// Files that a release saved. They are never made again: each must open, whole, in every later release.
import { chmodSync, copyFileSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { gunzipSync, zstdCompressSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { diff, open } from '../../src/main/api'
import { OpenCrawl } from '../../src/main/api/desktop'
import { Preferences } from '../../src/main/app/preferences'
import { CrawlReader, withReader } from '../../src/main/store/reader'
import { FORMAT_VERSION, migrate, versionOf } from '../../src/main/store/schema'
import { CrawlWriter } from '../../src/main/store/writer'
import { cli, exported, scratch, withoutRoot } from '../support/lab'

const released = (name: string) => readFileSync(new URL(`released/${name}`, import.meta.url))
const crawlOf = (name: string) => scratch('old.orb', gunzipSync(released(`version-1-${name}.orb.gz`)))
const folderOf = (file: string) =>
  readdirSync(dirname(file)).map((name) => readFileSync(join(dirname(file), name), 'base64'))
const quiet = { blocking: true, onWarning() {} }

function inSqlite<Result>(file: string, use: (db: DatabaseSync) => Result) {
  using db = new DatabaseSync(file)
  return use(db)
}

/** The answers were saved by the release that made the file. Later ones may add fields and columns. */
async function expectReleasedAnswers(file: string, name: string) {
  const { json, headers, search } = JSON.parse(String(gunzipSync(released(`version-1-${name}.json.gz`))))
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

test.each(['finished', 'paused'])(
  'a %s crawl of version 1 gives the same answers before and after its migration',
  async (name) => {
    const file = crawlOf(name)
    const before = folderOf(file)
    const edges = () =>
      inSqlite(file, (db) => db.prepare('SELECT source, target, kind, anchor, count FROM edges').all())
    const edgesBefore = edges()
    await expectReleasedAnswers(file, name)
    await diff(crawlOf('finished'), file, quiet)
    await (await OpenCrawl.open(file, () => {})).close()
    expect(folderOf(file)).toEqual(before)

    const writer = CrawlWriter.open(file)
    writer.setMeta('note:test', 1)
    writer.commit()
    writer.close()
    expect([inSqlite(file, versionOf), folderOf(file).length]).toEqual([FORMAT_VERSION, 1])
    expect(edges()).toEqual(edgesBefore)
    await expectReleasedAnswers(file, name)
  },
)

test('a read-only crawl of version 1 in a read-only folder gives its answers', async () => {
  const file = crawlOf('finished')
  chmodSync(file, 0o444)
  const before = folderOf(file)
  // Once with every module loaded, since the project's own folder may be closed to others.
  await expectReleasedAnswers(file, 'finished')
  await withoutRoot(dirname(file), () => expectReleasedAnswers(file, 'finished'))
  expect(folderOf(file)).toEqual(before)
})

test('a migration that is killed half-way leaves the file as it was', async () => {
  const [file, killed] = [crawlOf('paused'), scratch('killed.orb')]
  inSqlite(file, (db) => {
    // A copy taken between two of its statements is what a kill would leave. The small cache makes it write by then.
    db.function('copy', () => (['', '-wal'].forEach((suffix) => copyFileSync(file + suffix, killed + suffix)), null))
    db.exec(`PRAGMA journal_mode = WAL; PRAGMA cache_size = 1; PRAGMA cache_spill = 1;
      CREATE TEMP TRIGGER halfway AFTER INSERT ON meta BEGIN SELECT copy(); END`)
    migrate(db)
  })
  expect(readFileSync(`${killed}-wal`).length).toBeGreaterThan(0)
  await expectReleasedAnswers(killed, 'paused')
  expect(inSqlite(killed, versionOf)).toBe(1)
})

test('a reader sees what is written after a migration under it', () => {
  const file = crawlOf('paused')
  const reader = CrawlReader.open(file)
  expect([reader.document(1, 'rendered'), reader.lastOfVersion1()]).toEqual([undefined, Infinity])
  const writer = CrawlWriter.open(file)
  writer.addDocument(1, 'rendered', zstdCompressSync('later'))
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

test('settings of version 1 are kept whole, also beside a field that is wrong or unknown', () => {
  const stored = JSON.parse(String(released('settings-1.json')))
  expect(new Preferences(dirname(scratch('settings.json', JSON.stringify(stored)))).values).toMatchObject(stored)

  const folder = dirname(scratch('settings.json', JSON.stringify({ ...stored, theme: 7, later: true })))
  new Preferences(folder).update({ folder: 'elsewhere' })
  expect(new Preferences(folder).values).toMatchObject({ ...stored, theme: 'system', later: true, folder: 'elsewhere' })
})
