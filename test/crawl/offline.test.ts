import { expect, onTestFinished, test, vi } from 'vitest'
import { Crawler } from '../../src/main/crawl/crawler'
import { digest } from '../../src/main/crawl/digest'
import { unpackSitemap } from '../../src/main/crawl/sitemaps'
import { CrawlWriter } from '../../src/main/store/writer'
import { scratch, site } from '../support/lab'
import { anchors, doc } from '../support/server'

/** A crawler on this thread. Every name that `exists` allows resolves to our own server. */
async function crawlerOn(url: string, exists: (host: string) => boolean, read = async (request) => digest(request)) {
  vi.stubEnv('no_proxy', '*')
  const crawler = new Crawler(CrawlWriter.create(scratch('crawl.orb'), false, 0), {
    parsers: { digest: read, sitemap: unpackSitemap },
    resolve: (host, done) =>
      exists(host)
        ? done(null, [{ address: '127.0.0.1', family: 4 }])
        : done(Object.assign(new Error(`getaddrinfo ENOTFOUND ${host}`), { code: 'ENOTFOUND' }), []),
    now: Date.now,
    isPauseDue: () => false,
    onCommit() {},
    onStatus() {},
    onLog() {},
  })
  onTestFinished(() => crawler.close())
  await crawler.command(() => crawler.configure({ delay: 0, retries: 0, scope: 'web' }))
  await crawler.command(() => crawler.addSeeds([{ url, bare: false }]))
  return async () => {
    await crawler.resume()
    await vi.waitUntil(() => crawler.status().phase !== 'running', 30_000)
    return crawler.status()
  }
}

test('a name that fails while all names fail stays queued, and is dead only once others work again', async () => {
  const web = await site({ '/page': doc('Page') })
  const at = (host: string, path: string) => `http://${host}:${web.port}${path}`
  web.routes['/'] = anchors(at('second.test', '/page'), at('gone.test', '/page'))
  let isBack = false
  const run = await crawlerOn(at('first.test', '/'), (host) => host !== 'gone.test' && (isBack || !web.paths().length))

  expect(await run()).toMatchObject({ phase: 'paused', notice: { isFault: true }, counts: { queued: 2, dead: 0 } })
  isBack = true
  expect(await run()).toMatchObject({ phase: 'finished', counts: { fetched: 2, dead: 1 } })
})

test('a page that defeats the parser fails alone', async () => {
  const web = await site({ '/': anchors('/bad', '/good'), '*': doc('Leaf') })
  const read = async (request) => (request.url.endsWith('/bad') ? Promise.reject(new Error('No')) : digest(request))
  expect(await (await crawlerOn(web.url(), () => false, read))()).toMatchObject({
    phase: 'finished',
    counts: { fetched: 2, failed: 1 },
  })
})
