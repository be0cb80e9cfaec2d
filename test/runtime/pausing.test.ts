import { DatabaseSync } from 'node:sqlite'
import { setImmediate } from 'node:timers/promises'
import { expect, test, vi } from 'vitest'
import { finish, newCrawl } from '../support/engine'
import { site } from '../support/lab'
import { anchors, computed, doc, nonsense } from '../support/server'

const PATHS = Array.from({ length: 30 }, (_, i) => `/${nonsense(i)}`)
const ownPage = computed((url) => doc(url.pathname))

test.each([
  ['crawl.pause', 'paused'],
  ['crawl.stop', 'stopped'],
] as const)('%s shows and holds while the crawl thread waits for its file', async (command, phase) => {
  const held: (() => void)[] = []
  const web = await site({
    '/': anchors(...PATHS),
    [PATHS[0]]: (_, response) => held.push(() => response.writeHead(404).end()) > 1 && held.at(-1)!(),
    '*': ownPage,
  })
  const crawl = await newCrawl([web.url()], { perHost: 1 })
  await crawl.call('crawl.resume', undefined)
  await vi.waitUntil(() => held.length && crawl.status.counts.fetched, 30_000)

  // Another connection's lock stands in for a slow disk.
  const other = new DatabaseSync(crawl.path, { timeout: 5000 })
  other.exec('BEGIN IMMEDIATE')
  const writing = crawl.call('crawl.saveNote', { name: 'test', value: 1 })
  const pausing = crawl.call(command, undefined)
  await setImmediate()
  held[0]()
  const shown = crawl.status.phase
  other.close()
  await Promise.all([writing, pausing])

  expect(shown).toBe(phase)
  expect(web.paths()).toEqual(['/', PATHS[0]])
  expect(crawl.status).toMatchObject({ phase, notice: null })
  expect(await finish(crawl)).toMatchObject({ phase: 'finished', counts: { fetched: 30, dead: 1 } })
})

test('of pauses and resumes that are sent without waiting, the last counts', async () => {
  const web = await site({ '/': anchors(...PATHS), '*': ownPage })
  const crawl = await newCrawl([web.url()], { perHost: 1 })
  const send = (...names) => Promise.all(names.map((name) => crawl.call(name, undefined)))

  await send('crawl.resume', 'crawl.pause', 'crawl.pause', 'crawl.resume', 'crawl.pause')
  expect(crawl.status.phase).toBe('paused')
  await send('crawl.resume', 'crawl.pause', 'crawl.resume')
  await vi.waitUntil(() => crawl.status.phase === 'finished', 30_000)
  expect(web.paths().toSorted()).toEqual(['/', ...PATHS].toSorted())

  await send('crawl.pause')
  expect(crawl.status.phase).toBe('finished')
})
