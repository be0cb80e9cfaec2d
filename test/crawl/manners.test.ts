// These look only at the least time between requests, which a slow machine cannot break.
import { expect, test } from 'vitest'
import { finish, newCrawl } from '../support/engine'
import { cli, crawled, exported, scratch, site, startCli, tryCli } from '../support/lab'
import { after, anchors, asHtml, asText, computed, doc, movedTo, nonsense, respond, type Site } from '../support/server'

const gaps = ({ hits }: Site) => hits.slice(1).map((hit, i) => hit.at - hits[i].at)
const leaf = computed((url) => doc(url.pathname))

test('one request at a time, with the delay also after robots.txt and its redirect', async () => {
  const web = await site({
    '/robots.txt': movedTo('/rules'),
    '/rules': asText('User-agent: *\nDisallow: /no'),
    '/': anchors('/a', '/no', '/b'),
    '/a': after(700, 'A'),
    '/b': 'B',
  })
  const graph = await crawled(web.url(), '--delay', 400, '--contact', 'ană@example.org')
  expect(web.paths()).toEqual(['/rules', '/', '/a', '/b'])
  expect(web.mostInFlight).toBe(1)
  expect(web.hits.at(-1)!.at - web.hits[0].at).toBeGreaterThan(1500)
  expect(graph.node(web.url('/no'))).toMatchObject({ state: 'blocked', reason: 'robots.txt, line 2: Disallow: /no' })
  expect(web.hits[0].headers['user-agent']).toMatch(/^Orbweaver\/[\d.]+ \(\+an%C4%83@example.org\)$/)
})

test.each([
  [403, 'fetched'],
  [429, 'blocked'],
  [500, 'blocked'],
])('robots.txt that answers %i leaves the page %s', async (status, state) => {
  const web = await site({ '/robots.txt': respond(status), '/': 'Home' })
  expect((await crawled(web.url(), '--retries', 0)).node(web.url()).state).toBe(state)
})

test('Crawl-delay wins over a shorter delay', async () => {
  const web = await site({
    '/robots.txt': asText('User-agent: *\nCrawl-delay: 0.6'),
    '/': anchors('/a', '/b'),
    '*': leaf,
  })
  await crawled(web.url(), '--per-host', 4)
  expect(Math.min(...gaps(web).slice(1))).toBeGreaterThan(400)
})

test('retries back off, and end', async () => {
  const web = await site({ '/': respond(500) })
  expect((await crawled(web.url())).node(web.url())).toMatchObject({ state: 'failed', status: 500 })
  const [, first, second, more] = gaps(web)
  expect([first > 450, second > 950, more]).toEqual([true, true, undefined])
})

test('Retry-After as a date rests the whole host', async () => {
  const busy = (request, response) => {
    web.routes['/a'] = 'A'
    respond(503, { date: 'Mon, 01 Jan 2001 00:00:00 GMT', 'retry-after': 'Mon, 01 Jan 2001 00:00:02 GMT' })(
      request,
      response,
    )
  }
  const web = await site({ '/': anchors('/a', '/b'), '/a': busy, '/b': 'B' })
  expect((await crawled(web.url())).pages).toHaveLength(3)
  expect(gaps(web)[2]).toBeGreaterThan(1900)
})

test('a long rest pauses the crawl, and holds when it is resumed', async () => {
  const web = await site({ '/': respond(429, { 'retry-after': '86400' }) })
  const { file, stderr, nodes } = await crawled(web.url())
  expect(stderr).toMatch(/asked for a rest until/)
  expect(nodes[0].state).toBe('queued')
  await cli('resume', file)
  expect(web.hits).toHaveLength(2)
})

test('a host that hangs holds no other back', async () => {
  const many = Array.from({ length: 30 }, (_, i) => `/${nonsense(i)}`)
  const quick = await site({ '/': anchors(...many), '*': leaf }, { name: 'quick' })
  const untilOthersAreDone = (request, response) => {
    const timer = setInterval(() => quick.paths().length > 30 && (clearInterval(timer), leaf(request, response)), 20)
  }
  const stuck = await site({ '/': anchors(...many.slice(0, 9)), '*': untilOthersAreDone }, { name: 'stuck' })
  expect(
    (await crawled(stuck.url(), quick.url(), '--concurrency', 4, '--per-host', 3, '--retries', 0)).pages,
  ).toHaveLength(41)
})

test('losing the connection pauses the crawl with its frontier intact', async () => {
  const paths = Array.from({ length: 20 }, (_, i) => `/${nonsense(i)}`)
  const routes = { '/': anchors(...paths), '*': leaf }
  const web = await site({
    ...routes,
    [paths[3]]: (request, response) => {
      response.on('finish', () => void web.close()).setHeader('connection', 'close')
      asHtml(doc('Last'))(request, response)
    },
  })
  const file = scratch('crawl.orb')
  const { status, stderr } = await tryCli('crawl', web.url(), '-o', file, '--delay', 50, '--timeout', 3)
  expect([status, stderr]).toEqual([1, expect.stringMatching(/cannot be reached. Check the network/)])
  expect(new Set((await exported(file)).nodes.map(({ state }) => state))).toEqual(new Set(['fetched', 'queued']))

  await site(routes, { port: web.port })
  await cli('resume', file, '--delay', 0)
  expect((await exported(file)).pages).toHaveLength(21)
})

test('a crawl seeded on a public name does not enter loopback, by a link or by a redirect', async () => {
  const inside = await site({ '*': 'Secret' })
  const named = inside.url('/b').replace('127.0.0.1', 'inside.localhost')
  // The public site is played by a proxy of our own, so nothing leaves this machine.
  const proxy = await site({
    'http://public.invalid/': anchors(inside.url('/a'), '/go'),
    'http://public.invalid/go': movedTo(named),
  })
  const file = scratch('crawl.orb')
  await startCli(['crawl', 'http://public.invalid/', '--scope', 'web', '--delay', 0, '-o', file], {
    HTTP_PROXY: proxy.url(),
    NO_PROXY: '127.0.0.1',
  }).ended
  const graph = await exported(file)
  for (const url of [inside.url('/a'), named])
    expect(graph.node(url)).toMatchObject({ state: 'skipped', reason: expect.stringMatching(/loopback/) })
  expect(inside.hits).toEqual([])
})

test('barred addresses do not wait out a long Crawl-delay', async () => {
  const web = await site({ '/robots.txt': asText('User-agent: *\nCrawl-delay: 3600\nDisallow: /') })
  const { nodes, stderr } = await crawled(web.url('/a'), web.url('/b'))
  expect(nodes.map(({ state }) => state)).toEqual(['blocked', 'blocked'])
  expect(stderr).toMatch(/asks for 3600 s/)
})

test('a retry asks robots.txt again', async () => {
  const web = await site({ '/robots.txt': asText('User-agent: *\nDisallow: /'), '/': 'Open now' })
  const crawl = await newCrawl([web.url()])
  expect((await finish(crawl)).counts.blocked).toBe(1)
  web.routes['/robots.txt'] = respond(404)
  expect(await crawl.call('crawl.retry', undefined)).toBe(1)
  expect((await finish(crawl)).counts).toMatchObject({ blocked: 0, fetched: 1 })
})
