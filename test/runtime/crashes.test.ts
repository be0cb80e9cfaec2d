import type { Worker } from 'node:worker_threads'
import { expect, onTestFinished, test, vi } from 'vitest'
import { ParserPool } from '../../src/main/runtime/parser-pool'
import { finish, newCrawl } from '../support/engine'
import { site } from '../support/lab'
import { after, anchors, computed, doc, nonsense } from '../support/server'

/** The threads that are started from now on. */
function watchThreads() {
  const threads: Worker[] = []
  const note = (worker: Worker) => void threads.push(worker)
  process.on('worker', note)
  onTestFinished(() => void process.off('worker', note))
  return threads
}

test('when the crawl thread dies, the crawl pauses with a message and can go on', async () => {
  const paths = Array.from({ length: 60 }, (_, i) => `/${nonsense(i)}`)
  const web = await site({
    '/': anchors(...paths),
    '*': after(
      10,
      computed((url) => doc(url.pathname)),
    ),
  })
  const threads = watchThreads()
  const crawl = await newCrawl([web.url()])
  const running = finish(crawl)
  await vi.waitUntil(() => web.paths().length > 20, { timeout: 30_000, interval: 5 })
  await threads[0].terminate()
  expect(await running).toMatchObject({
    phase: 'paused',
    notice: { isFault: true, text: expect.stringMatching(/crashed/) },
  })
  expect(await finish(crawl)).toMatchObject({ phase: 'finished', counts: { fetched: 61 } })
})

test('a page is still read when its parse thread dies', async () => {
  const threads = watchThreads()
  const pool = new ParserPool()
  onTestFinished(() => pool.close())
  const digest = pool.digest({ url: 'http://a.test/', body: Buffer.from(doc('Survivor')), headers: {} })
  await vi.waitUntil(() => threads[0], { interval: 1 })
  await threads[0].terminate()
  expect((await digest)?.title).toBe('Survivor')
  expect(threads).toHaveLength(2)
})
