import { readFileSync } from 'node:fs'
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync, zstdCompressSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { pdfFile } from '../readers/pdf-files'
import { cli, crawled, exported, scratch, site, startCli } from '../support/lab'
import { anchors, asHtml, asText, doc, movedTo, respond, type Routes } from '../support/server'

const withIndex = (routes: Routes) => site({ '/': anchors(...Object.keys(routes)), ...routes })
const packed = (encoding: string, bytes: Uint8Array) =>
  respond(200, { 'content-type': 'text/html', 'content-encoding': encoding }, bytes)
const raw = (text: string) => (request) => void request.socket.end(text)

test('every compression that a browser takes', async () => {
  const page = doc('Packed')
  const web = await withIndex({
    '/deflate': packed('deflate', deflateSync(page)),
    '/raw-deflate': packed('deflate', deflateRawSync(page)),
    '/no-trailer': packed('GZIP', gzipSync(page).subarray(0, -8)),
    '/zstd': packed('zstd', zstdCompressSync(page)),
    '/twice': packed('gzip, br', brotliCompressSync(gzipSync(page))),
    '/none': packed('utf-8', Buffer.from(page)),
  })
  expect((await crawled(web.url())).pages.filter(({ title }) => title === 'Packed')).toHaveLength(6)
})

test('each fault has its own state and reason, and costs no other page', async () => {
  const closed = await site({})
  await closed.close()
  const web = await withIndex({
    '/410': respond(410),
    '/403': respond(403),
    '/garbage': raw('ICY 200 OK\r\n\r\n'),
    '/cut': raw('HTTP/1.1 200 OK\r\nContent-Type: text/html\r\nContent-Length: 999\r\n\r\n<p>half'),
    '/silent': () => {},
    '/not-gzip': packed('gzip', Buffer.from('plain')),
    '/bomb': packed('br', brotliCompressSync(Buffer.alloc(3e6))),
    '/endless': (_, response) => void response.writeHead(200, { 'content-type': 'audio/mpeg' }).write('la'),
    '/nowhere': respond(302),
    [`/${'long'.repeat(3000)}`]: doc('Never'),
    '/fine': respond(200, { 'content-type': 'text/html', 'x-padding': 'x'.repeat(40_000) }, doc('Fine')),
  })
  const plain = await site({}, { name: 'plain' })
  const others = [plain.url().replace('http:', 'https:'), closed.url(), 'http://nowhere.invalid/']
  const graph = await crawled(web.url(), ...others, '--retries', 0, '--timeout', 2, '--max-bytes', 1e6)
  const outcome = (url: string) => `${graph.node(url).state}: ${graph.node(url).reason}`
  expect(
    ['/410', '/403', '/garbage', '/cut', '/silent', '/not-gzip', '/bomb', '/endless', '/nowhere', '/fine'].map((path) =>
      outcome(web.url(path)),
    ),
  ).toEqual([
    'dead: HTTP 410 Gone',
    'failed: HTTP 403 Forbidden',
    expect.stringMatching(/^failed: Malformed response/),
    expect.stringMatching(/^failed: The (connection was cut|response ended)/),
    'failed: Timed out after 2 s',
    'failed: The body is not valid gzip data',
    'skipped: Larger than the size limit of 1,000,000 bytes',
    'skipped: Not a page: audio/mpeg',
    'failed: HTTP 302 Found, without a web address to go to',
    'fetched: null',
  ])
  expect(others.map(outcome)).toEqual([
    expect.stringMatching(/^failed: TLS error/),
    'failed: The connection was refused',
    'dead: DNS error: there is no such host',
  ])
  expect(graph.nodes.find(({ id }) => id.includes('longlong')).reason).toMatch(/^Longer than 8,192/)
})

test('a cookie gate on another address lets the robot in, and the cookie stays out of the file', async () => {
  const web = await site({
    '/': (request, response) => (request.headers.cookie ? asHtml(doc('Inside')) : movedTo('/gate'))(request, response),
    '/gate': respond(302, { 'set-cookie': ['key=opensesame; Path=/', 'broken'], location: '/' }),
  })
  const graph = await crawled(web.url())
  expect(graph.node(web.url())).toMatchObject({ title: 'Inside', blackHole: null })
  expect(readFileSync(graph.file).includes('opensesame')).toBe(false)
})

test('a login goes to its own origin alone, and is never stored or printed', async () => {
  const expected = `Basic ${btoa('ana:s3cret')}`
  const other = await site({ '/': doc('Other') })
  const locked = (body: string) => (request, response) =>
    (request.headers.authorization === expected ? asHtml(body) : respond(401))(request, response)
  const web = await site({
    '/': locked(anchors('/in', '/away')),
    '/in': locked(doc('In')),
    '/away': movedTo(other.url()),
  })
  const login = web.url().replace('//', '//ana:s3cret@')
  const graph = await crawled(login)
  expect(graph.pages).toHaveLength(3)
  expect(other.hits.map(({ headers }) => headers.authorization)).toEqual([undefined, undefined])
  for (const kept of [readFileSync(graph.file, 'latin1'), JSON.stringify(graph)])
    expect(kept).not.toMatch(/s3cret|YW5hOnMz/)

  const { file, pages } = await crawled(web.url())
  expect(pages).toHaveLength(0)
  await cli('resume', file, '--retry', '--login', login)
  expect((await exported(file)).pages).toHaveLength(3)
})

test('proxy variables are honoured, and so are their exceptions', async () => {
  const direct = await site({ '/': doc('Direct') })
  const proxy = await site({ 'http://far.invalid/': doc('Proxied') })
  const file = scratch('crawl.orb')
  const env = { HTTP_PROXY: `127.0.0.1:${proxy.port}`, NO_PROXY: '127.0.0.1' }
  await startCli(['crawl', 'http://far.invalid/', direct.url(), '-o', file, '--delay', 0], env).ended
  expect((await exported(file)).pages.map(({ title }) => title).sort()).toEqual(['Direct', 'Proxied'])
  expect(proxy.hits.map(({ path }) => path)).toEqual(['http://far.invalid/robots.txt', 'http://far.invalid/'])
})

test('a bare name falls back from https to http', async () => {
  // Both schemes lead to the proxy, which refuses to tunnel.
  const proxy = await site({ 'http://bare.test/': doc('Plain') })
  const file = scratch('crawl.orb')
  await startCli(['crawl', 'bare.test', '-o', file, '--delay', 0, '--retries', 0], { ALL_PROXY: proxy.url() }).ended
  expect((await exported(file)).nodes).toMatchObject([{ id: 'http://bare.test/', title: 'Plain', depth: 0 }])
})

test('sitemaps: an index, gzip and text, with orphans marked and only sitemaps read on other sites', async () => {
  const elsewhere = await site({}, { name: 'elsewhere' })
  const web = await site({ '/': anchors('/linked'), '*': doc('Leaf') })
  const list = (tag: string, ...urls: string[]) => urls.map((url) => `<${tag}><loc>${url}</loc></${tag}>`).join('')
  Object.assign(web.routes, {
    '/sitemap.xml': asText(
      `<sitemapindex>${list('sitemap', web.url('/a.gz'), web.url('/b.txt'), web.url('/sitemap.xml'), elsewhere.url('/m'))}</sitemapindex>`,
    ),
    '/a.gz': respond(
      200,
      { 'content-type': 'application/gzip' },
      gzipSync(`<urlset>${list('url', web.url('/one'), web.url('/linked'))}</urlset>`),
    ),
    '/b.txt': asText(`${web.url('/two')}\n${elsewhere.url()}`),
  })
  const graph = await crawled(web.url(), '--sitemaps')
  expect(
    graph.nodes
      .filter(({ orphan }) => orphan)
      .map(({ id }) => id)
      .sort(),
  ).toEqual([web.url('/one'), web.url('/two')])
  expect([graph.pages.length, graph.node(web.url('/linked')).depth, elsewhere.paths()]).toEqual([4, 1, ['/m']])
})

test('a PDF is a page that is searched and leads on, and one without text says why', async () => {
  const download = (bytes: Buffer) => respond(200, { 'content-type': 'application/octet-stream' }, bytes)
  const web = await withIndex({
    '/paper': download(pdfFile([{ lines: [{ text: 'Dragline silk', href: '/cited' }] }])),
    '/scan.pdf': download(pdfFile([{ picture: true }])),
  })
  const { file, node, edge } = await crawled(web.url(), '--pdf')
  expect(edge(web.url('/paper'), web.url('/cited'))).toMatchObject({ kind: 'link', anchor: 'Dragline silk' })
  expect(node(web.url('/scan.pdf'))).toMatchObject({ state: 'fetched', reason: expect.stringContaining('scanned') })
  expect((await exported(file, '--query', 'dragline')).node(web.url('/paper')).textinfo).toBe(1)
})
