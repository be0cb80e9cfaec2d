import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { join } from 'node:path'
import { createServer } from 'node:tls'
import { Redis } from 'ioredis'
import { describe, test, type TestContext } from 'vitest'
import { AddressGuard } from '../../src/main/fetch/http/addresses'
import { connectQueue, type QueueOptions } from '../../src/main/fetch/queue'
import { Broker } from '../../src/main/fetch/queue/broker'
import { work } from '../../src/main/fetch/queue/worker'
import { Session } from '../../src/main/fetch/session'
import { asText, respond, startSite, type Routes } from '../support/server'
import { lacksRedis, startRedis } from './redis'

const LAUNCHED = join(import.meta.dirname, '../../out/main/cli.js')
const LONG = { timeout: 50_000 }

async function lab({ onTestFinished }: TestContext, routes: Routes = {}, flags: string[] = []) {
  const [redis, site] = await Promise.all([startRedis(flags), startSite(routes)])
  const inspector = new Redis(redis.url, { lazyConnect: true }).on('error', () => {})
  onTestFinished(async () => void (inspector.disconnect(), await Promise.all([redis.stop(), site.close()])))
  const said: string[] = []
  const log = (_, text: string) => void said.push(text)

  async function crawl(options: Partial<QueueOptions> = {}, url = redis.url) {
    const workers = await connectQueue(url, {
      guard: new AddressGuard(['loopback']),
      session: new Session(),
      settings: () => ({ timeout: 30, contact: '', delay: 0 }),
      now: Date.now,
      log,
      ...options,
    })
    onTestFinished(() => workers.close())
    const get = async (path: string) => {
      const { body, failure } = await workers.fetch({ url: site.url(path), maxBytes: 1 << 24 })
      return failure?.reason ?? String(body)
    }
    return { workers, get }
  }

  function worker(read = async (request: unknown) => request) {
    const controller = new AbortController()
    const working = work(redis.url, { name: 'w', concurrency: 4, signal: controller.signal, log, read, onDone() {} })
    const stop = () => (controller.abort(), working)
    onTestFinished(stop)
    return stop
  }
  return { redis, site, inspector, crawl, worker, heard: () => said.join('\n') }
}

describe.skipIf(lacksRedis).concurrent('with a real Redis', () => {
  test('two crawls share a worker, which fetches, reads and renders, and nothing is left', async (context) => {
    const { expect } = context
    const large = randomBytes(6 << 20).toString('hex')
    const { site, crawl, worker, inspector } = await lab(context, { '/a': asText('A'), '/large': asText(large) })
    worker()
    const [one, two] = [await crawl(), await crawl()]
    expect(await Promise.all([one.get('/a'), two.get('/large').then((text) => text === large)])).toEqual(['A', true])
    const columns = { kinds: Uint8Array.of(1), promises: Float32Array.of(0.5), none: null }
    expect(await one.workers.read(columns)).toEqual(columns)
    const body = Buffer.from(
      `<script>fetch('/a').then((r) => r.text()).then((text) => (document.title = text))</script>`,
    )
    const page = { url: site.url(), headers: {}, body, timeout: 30, deadline: 300, maxBytes: 9999 }
    const rendering = await one.workers.render(page, (request) => one.workers.fetch(request))
    expect(rendering.kind === 'document' && String(rendering.html)).toContain('<title>A</title>')
    await Promise.all([one.workers.close(), two.workers.close()])
    await expect.poll(() => inspector.keys('*'), LONG).toEqual([])
  })

  test('a large page passes a server that evicts and has no GETDEL', async (context) => {
    const large = randomBytes(4 << 20).toString('hex')
    const flags = ['--maxmemory', '3mb', '--maxmemory-policy', 'allkeys-lru', '--rename-command', 'GETDEL', '']
    const { crawl, worker } = await lab(context, { '*': asText(large) }, flags)
    worker()
    const { get } = await crawl()
    const texts = await Promise.all([get('/1'), get('/2')])
    const { expect } = context
    expect(texts.map((text) => text === large)).toEqual([true, true])
  })

  test('a worker that wakes from a freeze does not send a request that went to another', async (context) => {
    const { expect } = context
    const { redis, site, crawl, worker, heard } = await lab(context, { '*': asText('ok') })
    const frozen = spawn(process.execPath, [LAUNCHED, 'worker', '--queue', redis.url, '--name', 'frozen'])
    context.onTestFinished(() => void frozen.kill('SIGKILL'))
    let freezes = 1
    // The coordinator reads the settings just before it hands a task over.
    const settings = () => (freezes-- > 0 && frozen.kill('SIGSTOP'), { timeout: 30, contact: '', delay: 0 })
    const { get } = await crawl({ settings })
    const reply = get('/once')
    await expect.poll(heard, LONG).toMatch(/frozen does not answer/)
    const stop = worker()
    expect(await reply).toBe('ok')
    await stop()
    frozen.kill('SIGCONT')
    expect(await get('/after')).toBe('ok')
    expect(site.paths()).toEqual(['/once', '/after'])
  })

  test('a user’s password may come from the environment, and TLS names the server', async (context) => {
    const { expect } = context
    const { redis, crawl } = await lab(context, {}, ['--user', 'ana', 'on', '>key', '~*', '&*', '+@all'])
    const env = { ...process.env, ORBWEAVER_QUEUE_PASSWORD: 'key' }
    const child = spawn(process.execPath, [LAUNCHED, 'worker', '--queue', `redis://ana@127.0.0.1:${redis.port}`], {
      env,
    })
    context.onTestFinished(() => void child.kill('SIGKILL'))
    expect(String(await once(child.stderr, 'data'))).toMatch(/Connected to/)

    const names: string[] = []
    const tls = createServer({ SNICallback: (name, done) => (names.push(name), done(new Error('refused'))) })
    await once(tls.listen(0, 'localhost'), 'listening')
    context.onTestFinished(() => void tls.close())
    await expect(crawl({}, `rediss://localhost:${tls.address()!['port']}`)).rejects.toThrow(/cannot be reached/)
    expect(names).toEqual(['localhost'])
  })

  test('requests wait for a worker, and then keep their distance', async (context) => {
    const { expect } = context
    const { site, crawl, worker, heard } = await lab(context, { '*': asText('ok') })
    const { workers } = await crawl({ settings: () => ({ timeout: 30, contact: '', delay: 300 }) })
    const replies = Promise.all([1, 2, 3, 4].map((n) => workers.fetch({ url: site.url(`/${n}`), maxBytes: 9 })))
    await expect.poll(heard, LONG).toMatch(/No worker is connected/)
    expect(site.hits).toEqual([])
    const joined = performance.now()
    worker()
    await replies
    expect(site.hits.map(({ at }, i) => at - joined >= i * 295)).toEqual([true, true, true, true])
  })

  test('a restart of Redis loses neither a request in flight nor one that waits', async (context) => {
    const { expect } = context
    const restarted = Promise.withResolvers<void>()
    const held = (request, response) => void restarted.promise.then(() => asText('ok')(request, response))
    const { redis, site, crawl, worker, heard } = await lab(context, { '*': held })
    worker()
    const { get } = await crawl()
    const replies = Promise.all([1, 2, 3, 4, 5, 6].map((n) => get(`/${n}`)))
    await expect.poll(() => site.hits.length, LONG).toBe(4)
    await redis.restart()
    restarted.resolve()
    expect(await replies).toEqual(Array(6).fill('ok'))
    expect(heard()).toMatch(/out of reach/)
  })

  test('the work of a worker that leaves goes to another', async (context) => {
    const { expect } = context
    const { site, crawl, worker } = await lab(context, { '/': () => {} })
    const stop = worker()
    const reply = (await crawl()).get('/')
    await expect.poll(() => site.hits.length, LONG).toBe(1)
    site.routes['/'] = asText('second')
    await stop()
    worker()
    expect(await reply).toBe('second')
  })

  test('a worker guards its own network, and a seed opens its range for all', async (context) => {
    const { expect } = context
    const { site, crawl, worker } = await lab(context, { '/': asText('in') })
    worker()
    const guard = new AddressGuard()
    const { get } = await crawl({ guard })
    expect([await get('/'), site.hits.length]).toEqual([expect.stringMatching(/loopback address/), 0])
    guard.addSeed('127.0.0.1')
    expect(await get('/')).toBe('in')
  })

  test('passwords and cookies pass through Redis only when that is allowed', async (context) => {
    const { expect } = context
    const { site, crawl, worker, inspector } = await lab(context, {
      '/set': respond(200, { 'set-cookie': 'id=hush' }),
      '/get': (request, response) => response.end(request.headers.cookie),
    })
    const monitor = await inspector.monitor()
    context.onTestFinished(() => monitor.disconnect())
    let traffic = ''
    monitor.on('error', () => {}).on('monitor', (_, args) => (traffic += args.join()))
    worker()
    const plain = await crawl()
    await plain.get('/set')
    await plain.get('/last')
    await expect.poll(() => traffic, LONG).toContain('/last')
    expect([traffic.includes('hush'), site.hits[1].headers.cookie]).toEqual([false, 'id=hush'])

    const session = new Session(new Map([[site.url(''), 'ana:key']]))
    await expect(crawl({ session })).rejects.toThrow(/--queue-secrets/)
    const trusting = await crawl({ session, secrets: true })
    await trusting.get('/set')
    expect([session.cookiesFor(site.url()), await trusting.get('/get')]).toEqual(['id=hush', 'id=hush'])
    expect(site.hits.at(-1)!.headers.authorization).toBe(`Basic ${btoa('ana:key')}`)
  })

  test('another version is named, and what a killed coordinator left is cleared', async (context) => {
    const { expect } = context
    const { redis, crawl, worker, inspector, heard } = await lab(context)
    const other = await Broker.connect(redis.url, () => {})
    context.onTestFinished(() => other.close())
    await other.queue('dead', 'requests').add('fetch', null)
    worker()
    await crawl()
    expect(await inspector.keys('*dead*')).toEqual([])
    await expect.poll(heard, LONG).toMatch(/has joined/)
    other.announce({ role: 'worker', id: 'a', name: 'old', version: '0.0.1', tickets: [] })
    other.announce({ role: 'crawl', id: 'b', name: 'old', version: '0.0.1', connection: 0 })
    await expect.poll(heard, LONG).toMatch(/worker old is not used: it has version 0.0.1/)
    await expect.poll(heard, LONG).toMatch(/crawl on old is not served/)
  })

  test('a wrong address or password is refused at once, without showing the password', async (context) => {
    const { expect } = context
    const { redis, crawl } = await lab(context, {}, ['--requirepass', 'right'])
    await expect(crawl()).rejects.toThrow(/needs a password/)
    await expect(crawl({}, `redis://:wrong@127.0.0.1:${redis.port}`)).rejects.toThrow(
      `${redis.url} refused the password.`,
    )
    await (await crawl({}, `valkey://:right@127.0.0.1:${redis.port}/1`)).workers.close()
    await expect(crawl({}, 'https://a.test')).rejects.toThrow(/such as redis:/)
    await redis.stop()
    await expect(crawl()).rejects.toThrow(/cannot be reached \(.*ECONNREFUSED/)
  })
})
