import { expect, onTestFinished, test, vi } from 'vitest'
import { Controller } from '../../src/main/crawl/controller'
import { digest } from '../../src/main/crawl/digest'
import { unpackSitemap } from '../../src/main/crawl/sitemaps'
import { Steering } from '../../src/main/crawl/steering'
import { HttpClient } from '../../src/main/fetch/http/client'
import { verdictOfError } from '../../src/main/fetch/http/failures'
import { Network } from '../../src/main/fetch/network'
import { CrawlWriter } from '../../src/main/store/writer'
import { scratch, site } from '../support/lab'
import { anchors, asHtml, doc } from '../support/server'

const errorOf = (code: string) => Object.assign(new Error(code), { code })
const interfaces = (name: string, address: string) => () => ({ [name]: [{ address, internal: false }] }) as never
const ONLINE = { interfaces: interfaces('en0', '192.0.2.7'), hasNameServer: async () => true }

/** A crawl on this thread. Every name that `exists` allows resolves to our own server. */
async function crawlOf(
  url: string,
  { exists = (host: string) => host !== '', read = digest, now = Date.now, machine = {} } = {},
) {
  vi.stubEnv('no_proxy', '*')
  const resolve = (host, done) =>
    exists(host) ? done(null, [{ address: '127.0.0.1', family: 4 }]) : done(errorOf('ENOTFOUND'), [])
  const crawl = new Controller(CrawlWriter.create(scratch('crawl.orb'), false, 0), {
    parsers: { digest: read, sitemap: unpackSitemap },
    machine: { ...ONLINE, resolve, ...machine },
    now,
    isPauseDue: () => false,
    onCommit() {},
    onStatus() {},
    onLog() {},
  })
  onTestFinished(() => crawl.close())
  const steering = new Steering(crawl)
  await crawl.command(() => steering.configure({ delay: 0, retries: 0, scope: 'web' }))
  await crawl.command(() => steering.addSeeds([{ url, bare: false }]))
  const run = async () => {
    await crawl.resume()
    await vi.waitUntil(() => crawl.phase !== 'running', 30_000)
    return crawl.status()
  }
  return { crawl, run }
}

test('while all names fail the crawl waits, then goes on by itself, and only then is a name dead', async () => {
  const web = await site({ '/page': doc('Page') })
  const at = (host: string, path: string) => `http://${host}:${web.port}${path}`
  web.routes['/'] = anchors(at('second.test', '/page'), at('gone.test', '/page'))
  let isBack = false
  const exists = (host: string) => host !== 'gone.test' && (isBack || !web.paths().length)
  const { crawl, run } = await crawlOf(at('first.test', '/'), { exists })

  const ended = run()
  await vi.waitUntil(() => crawl.status().notice, 30_000)
  expect(crawl.status()).toMatchObject({ phase: 'running', counts: { queued: 2, dead: 0 } })
  isBack = true
  expect(await ended).toMatchObject({ phase: 'finished', notice: null, counts: { fetched: 2, dead: 1 } })
})

test('a local site does not make the crawl wait for a network that it never had', async () => {
  const web = await site({ '/': anchors('http://outside.test/') })
  const { run } = await crawlOf(web.url(), { exists: () => false, machine: { interfaces: () => ({}) } })
  expect(await run()).toMatchObject({ phase: 'paused', counts: { fetched: 1, queued: 1, dead: 0 } })
})

test.each([
  ['only a Mac’s tunnels', { interfaces: interfaces('utun3', 'fd00::1') }, true],
  ['only a self-assigned address', { interfaces: interfaces('en0', '169.254.3.4') }, true],
  ['no name server', { hasNameServer: async () => false }, true],
  ['a network', {}, false],
])('"no such host" on a machine with %s', async (_, machine, isOffline) => {
  const network = new Network({ ...ONLINE, ...machine })
  expect(await network.isOffline('a.test', verdictOfError(errorOf('ENOTFOUND')))).toBe(isOffline)
})

test('a limit of this machine pauses the crawl with its name, and bars no host', async () => {
  const web = await site({ '/': 'Home' })
  const failure = verdictOfError(errorOf('EMFILE'))
  const spy = vi.spyOn(HttpClient.prototype, 'fetch').mockResolvedValue({ response: null, body: null, failure })
  const { run } = await crawlOf(web.url())
  const notice = { text: expect.stringContaining('EMFILE'), isFault: true }
  expect(await run()).toMatchObject({ phase: 'paused', notice, counts: { queued: 1, blocked: 0, failed: 0 } })
  spy.mockRestore()
  expect(await run()).toMatchObject({ phase: 'finished', counts: { fetched: 1 } })
})

test('a connection that a sleep has cut is not the page’s fault', async () => {
  let slept = 0
  const web = await site({
    '/': (request, response) => {
      if (slept) return asHtml('Awake')(request, response)
      slept = 3_600_000
      response.writeHead(200, { 'content-length': 99 }).write('<p>', () => response.destroy())
    },
  })
  const { run } = await crawlOf(web.url(), { now: () => Date.now() + slept })
  expect((await run()).counts).toMatchObject({ fetched: 1, failed: 0 })
})

test('a page that defeats the parser fails alone', async () => {
  const web = await site({ '/': anchors('/bad', '/good'), '*': doc('Leaf') })
  const read = async (request) => (request.url.endsWith('/bad') ? Promise.reject(new Error('No')) : digest(request))
  const { run } = await crawlOf(web.url(), { read })
  expect(await run()).toMatchObject({ phase: 'finished', counts: { fetched: 2, failed: 1 } })
})

test('a server that is away for a while is waited for', async () => {
  const web = await site({
    '/': (request, response) => {
      response.on('finish', () => void web.close()).setHeader('connection', 'close')
      asHtml(anchors('/next'))(request, response)
    },
  })
  const { crawl, run } = await crawlOf(web.url())
  const ended = run()
  await vi.waitUntil(() => crawl.status().requests > 5, 30_000)
  await site({ '/next': 'Next' }, { port: web.port })
  expect(await ended).toMatchObject({ phase: 'finished', counts: { fetched: 2 } })
})
