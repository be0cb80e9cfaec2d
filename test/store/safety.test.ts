import { spawnSync } from 'node:child_process'
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { expect, test } from 'vitest'
import { writeWhole } from '../../src/main/files/write-whole'
import { KIND, pack } from '../../src/main/graph/links'
import { compressBody } from '../../src/main/store/bodies'
import { withReader } from '../../src/main/store/reader'
import { CrawlWriter } from '../../src/main/store/writer'
import { scratch, site, startCli, tryCli, withoutRoot } from '../support/lab'
import { anchors, doc } from '../support/server'

const BODY = 'Every byte of this sentence matters to somebody.'
const EDGES = [pack(1, KIND.link), pack(2, KIND.form), pack(3, KIND.embed)]

function writing(file = scratch('crawl.orb')) {
  const writer = CrawlWriter.create(file, false, 0)
  for (const id of [0, 1, 2, 3]) writer.addNode(id, `http://a.test/${id}`, 0)
  const response = writer.addResponse(0, { method: 'GET', startedAt: 0, elapsed: 0, status: 200, headers: {} })
  writer.addBody(response, compressBody(Buffer.from(BODY)))
  writer.addLinks(response, EDGES, { counts: '[1,1,1]', anchors: '["first","",""]', rels: '{"0":"ugc"}' })
  writer.setVerdict(0, { state: 'fetched', cause: null, reason: null }, response)
  writer.commit()
  return writer
}

function written() {
  const writer = writing()
  writer.close()
  return writer.path
}

function copied(file: string, ...suffixes: string[]) {
  const copy = scratch('copy.orb')
  for (const suffix of suffixes) copyFileSync(file + suffix, copy + suffix)
  return copy
}

test('a fifth kind of edge is read back, also through the edges view', () => {
  const file = written()
  expect(withReader(file, (reader) => [reader.targets(1), reader.node(0).targets])).toEqual([EDGES, EDGES])
  using db = new DatabaseSync(file)
  expect(db.prepare('SELECT target, kind, rel FROM edges').all().map(Object.values)).toEqual([
    [1, 'link', 'ugc'],
    [2, 'form', ''],
    [3, 'embed', ''],
  ])
})

test.each([
  ['a body', 'sentence', (reader) => reader.body(1)],
  ['a list of links', '[6,10,', (reader) => reader.targets(1)],
  ['a list of links, as a crawl is loaded', '[6,10,', (reader) => reader.contents(() => {})],
  ['an anchor', 'irst"', (reader) => reader.linkDetails(1)],
])('a flipped bit in %s is noticed', (_, text, read) => {
  const file = written()
  withReader(file, read)
  const bytes = readFileSync(file)
  bytes[bytes.lastIndexOf(text) + 1] ^= 1
  writeFileSync(file, bytes)
  expect(() => withReader(file, read)).toThrow(/is damaged/)
})

test.skipIf(process.platform === 'win32')(
  'a file that was left in WAL mode opens from a read-only folder',
  async () => {
    const writer = writing()
    const left = [copied(writer.path, '', '-wal'), copied(writer.path, '', '-wal', '-shm')]
    writer.close()
    new DatabaseSync(writer.path).exec('PRAGMA journal_mode = WAL')
    for (const file of [...left, copied(writer.path, '')]) {
      const names = readdirSync(dirname(file))
      const body = await withoutRoot(dirname(file), () => withReader(file, (reader) => reader.body(1)))
      expect([String(body), readdirSync(dirname(file))]).toEqual([BODY, names])
    }
  },
)

test('a copy without its journal is refused if it is empty, and else comes with a warning', async () => {
  const writer = writing()
  expect(() => withReader(copied(writer.path, ''), () => {})).toThrow(/copied while it was in use.*-wal/)
  writer.close()
  const again = CrawlWriter.open(writer.path)
  again.addNode(4, 'http://a.test/4', 0)
  again.commit()
  const copy = copied(writer.path, '')
  again.close()
  for (const _ of ['once', 'again']) {
    expect(await tryCli('links', copy, '--quick')).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/may lack.*-wal/),
    })
  }
})

test('where the journal can have no shared memory, writing is refused with a remedy, and the file still reads', () => {
  const file = written()
  mkdirSync(`${file}-shm`)
  const writer = CrawlWriter.open(file)
  expect(() => writer.addNode(4, 'http://a.test/4', 0)).toThrow(/network folders. Move it to a local disk/)
  writer.close()
  expect(String(withReader(file, (reader) => reader.body(1)))).toBe(BODY)
})

test('no output replaces a crawl file, whatever its name', async () => {
  const file = written()
  const renamed = scratch('results.json', readFileSync(file))
  await expect(writeWhole(renamed, ['{}'])).rejects.toThrow(/is a crawl file/)
  await expect(writeWhole(`${file}-wal`, ['{}'])).rejects.toThrow(/belongs to a crawl/)
  expect(readFileSync(renamed).equals(readFileSync(file))).toBe(true)
})

test('the parts of killed jobs go with the next output, and no other file does', async () => {
  const output = scratch('a.json')
  const { pid } = spawnSync(process.execPath, ['-v'])
  const kept = [`b.json.orbweaver-${process.ppid}.part`, `film.${pid}.part`]
  for (const name of [`b.orb.orbweaver-${pid}.part-wal`, `a.json.${pid}.part`, ...kept]) {
    writeFileSync(`${dirname(output)}/${name}`, '')
  }
  await writeWhole(output, ['{}'])
  expect(readdirSync(dirname(output)).sort()).toEqual(['a.json', ...kept])
})

test('a crawl goes on when nobody reads its standard error', async () => {
  const web = await site({ '/': doc('Home', anchors('/a')), '/a': doc('A') })
  const file = scratch('crawl.orb')
  const { child, ended } = startCli(['crawl', web.url(), 'not an address', '-o', file, '--delay', 0])
  ended.catch(() => {})
  child.stderr.destroy()
  expect(await new Promise((done) => child.on('exit', done))).toBe(0)
  expect([readdirSync(dirname(file)), withReader(file, (reader) => reader.stateCounts().fetched)]).toEqual([
    ['crawl.orb'],
    2,
  ])
})
