import { execFile } from 'node:child_process'
import { readdirSync, readFileSync, statSync, truncateSync } from 'node:fs'
import { dirname } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { expect, test, vi } from 'vitest'
import { finish, newCrawl } from '../support/engine'
import { cli, crawled, exported, scratch, site, startCli, tryCli } from '../support/lab'
import { after, anchors, computed, doc, nonsense } from '../support/server'

const PAGES = 200

const slowTree = (words = 1) =>
  site({
    '*': computed((url) => {
      const n = Number(url.searchParams.get('n'))
      const text = Array.from({ length: words }, (_, i) => nonsense(n * 7919 + i * 104_729)).join(' ')
      return after(
        15,
        doc(
          text.slice(0, 30),
          text + anchors(...[2 * n + 1, 2 * n + 2].filter((child) => child < PAGES).map((child) => `/?n=${child}`)),
        ),
      )
    }),
  })

test.each(['SIGKILL', 'SIGINT'] as const)(
  'after %s the crawl resumes to the whole graph, in one file',
  async (signal) => {
    const web = await slowTree()
    const file = scratch('crawl.orb')
    const { child, ended } = startCli(['crawl', web.url(), '-o', file, '--delay', 0, '--per-host', 2])
    await vi.waitUntil(() => web.paths().length > 100, { timeout: 30_000, interval: 5 })
    child.kill(signal)
    await ended
    expect((await exported(file)).pages.length).toBeGreaterThan(30)
    await cli('resume', file)
    const graph = await exported(file)
    expect([graph.pages.length, graph.edges.length]).toEqual([PAGES, PAGES - 1])
    expect(readdirSync(dirname(file))).toEqual(['crawl.orb'])
  },
)

test('a second writer is refused, even with --force, while readers are welcome', async () => {
  const web = await site({ '/': doc('Home') })
  const crawl = await newCrawl([web.url()])
  await finish(crawl)
  for (const args of [
    ['resume', crawl.path],
    ['crawl', web.url(), '-o', crawl.path, '--force'],
  ]) {
    expect(await tryCli(...args)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/in use by another Orbweaver/),
    })
  }
  expect((await exported(crawl.path)).pages).toHaveLength(1)
})

// Only POSIX shells can limit the size of files, which stands in for the end of the disk.
test.runIf(process.platform !== 'win32')(
  'a full disk ends the crawl with a sentence, and what was stored resumes',
  async () => {
    const web = await slowTree(1500)
    const file = scratch('crawl.orb')
    const limited = `trap '' XFSZ; ulimit -f 3000; exec "$0" --disable-warning=ExperimentalWarning out/main/cli.js "$@"`
    const result = await new Promise((done) =>
      execFile(
        'sh',
        ['-c', limited, process.execPath, 'crawl', web.url(), '-o', file, '--delay', '0'],
        (error, _, stderr) => done({ status: error?.code, stderr }),
      ),
    )
    expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/the disk is full/) })
    expect((await exported(file)).pages.length).toBeGreaterThan(0)
    await cli('resume', file)
    expect((await exported(file)).pages).toHaveLength(PAGES)
  },
)

test('a foreign, newer or damaged file is named as such, and left as it is', async () => {
  const web = await slowTree(50)
  const [foreign, newer, cut] = [
    scratch('a.orb'),
    (await crawled(web.url(), '--max-pages', 1)).file,
    (await crawled(web.url(), '--per-host', 8)).file,
  ]
  for (const [path, sql] of [
    [foreign, 'CREATE TABLE mine (x)'],
    [newer, 'PRAGMA user_version = 99'],
  ]) {
    const db = new DatabaseSync(path)
    db.exec(sql)
    db.close()
  }
  truncateSync(cut, Math.floor(statSync(cut).size / 2))
  const cases = [
    [foreign, /not an Orbweaver/],
    [scratch('b.orb', ''), /not an Orbweaver/],
    [scratch('c.orb', 'my notes'), /not an Orbweaver/],
    [newer, /newer Orbweaver/],
    [cut, /damaged/],
  ] as const
  for (const [path, message] of cases) {
    const before = readFileSync(path)
    for (const args of [
      ['resume', path],
      ['export', path, '--format', 'json', '-o', '-'],
    ]) {
      expect(await tryCli(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) })
    }
    expect(readFileSync(path).equals(before)).toBe(true)
  }
})

test('the edges view gives plain SQL the same edges as the export', async () => {
  const web = await site({ '/': `<a href=/a rel=next>A</a><a href=/a></a><img src=/b alt=B>`, '/a': doc('A') })
  const { file, edges } = await crawled(web.url())
  const db = new DatabaseSync(file)
  const sql =
    'SELECT s.url AS source, t.url AS target, kind, anchor, count, rel FROM edges JOIN nodes s ON s.id = source JOIN nodes t ON t.id = target'
  const rows = db.prepare(sql).all()
  expect(edges).toMatchObject(rows.map((row) => ({ ...row })))
  db.close()
})
