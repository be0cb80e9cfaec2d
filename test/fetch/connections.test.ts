import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { createServer as createSecureServer } from 'node:https'
import { connect, createServer as createRawServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import tls from 'node:tls'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { AddressGuard } from '../../src/main/fetch/http/addresses'
import { shareSystemProxy } from '../../src/main/fetch/http/system-proxy'
import { Origins } from '../../src/main/fetch/robots/origins'
import { fetchRobots } from '../../src/main/fetch/robots/policy'
import { client, listen, outcome, rawServer } from './support'

const echo = () => listen(createServer({ keepAliveTimeout: 60_000 }, (request, response) => response.end(request.url)))

test('the guard decides on the address that a name resolves to', async () => {
  const { port, sockets } = await echo()
  const url = `http://harmless.test:${port}/a`
  expect(await outcome(client({ guard: new AddressGuard() }), url)).toMatch(/loopback address, and no seed is/)
  expect(sockets.size).toBe(0)
  const guard = new AddressGuard()
  guard.addSeed('harmless.test')
  expect(await outcome(client({ guard }), `${url}#/route`)).toBe('/a')
})

test('only the wanted types are read, and a request can be cancelled', async () => {
  const { url } = await rawServer((socket, request) => {
    if (!request.includes('/never')) socket.end('HTTP/1.1 200 OK\r\nContent-Type: image/PNG; a=b\r\n\r\nx')
  })
  const read = async (...types: string[]) => (await client().fetch({ url, types, maxBytes: 9 })).body !== null
  expect([await read('image/*'), await read('image/png'), await read('text/*', ''), await read()]).toEqual([
    true,
    true,
    false,
    false,
  ])
  const { failure } = await client().fetch({ url: `${url}never`, maxBytes: 9 }, AbortSignal.timeout(50))
  expect(failure?.reason).toMatch(/cancelled/)
})

test('few connections stay open, however many hosts were visited', async () => {
  const { port, sockets } = await echo()
  const http = client()
  for (let n = 0; n < 150; n++) expect(await outcome(http, `http://h${n}.localhost:${port}/`)).toBe('/')
  await expect.poll(() => sockets.size).toBeLessThanOrEqual(64)
})

test('a limit of this machine is not held against the host', async () => {
  const { port } = await echo()
  let error: Error | null = Object.assign(new Error('no more'), { code: 'EMFILE' })
  const http = client({ resolve: (_, done) => done(error, [{ address: '127.0.0.1', family: 4 }]) })
  const origins = new Origins(
    (origin) => fetchRobots(origin, (request) => http.fetch(request)),
    Date.now,
    () => {},
  )
  const { refusal } = await origins.load(`http://a.test:${port}/`)
  expect(refusal).toMatchObject({ cause: 'local', reason: expect.stringMatching(/open files/) })
  error = null
  expect((await origins.load(`http://a.test:${port}/`)).rules).toBeDefined()
})

describe('with certificates', () => {
  const folder = mkdtempSync(join(tmpdir(), 'orbweaver-tls-'))
  const trusted = tls.getCACertificates('default')
  const openssl = (line: string) => execFileSync('openssl', line.split(' '), { cwd: folder, stdio: 'pipe' })
  const file = (name: string) => readFileSync(join(folder, name))
  const issue = (name: string, by?: string, more = '') =>
    openssl(
      `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${name} -keyout ${name}.key -out ${name}` +
        (by ? ` -CA ${by} -CAkey ${by}.key -addext authorityInfoAccess=caIssuers;URI:http://ca.test/${by}${more}` : ''),
    )

  beforeAll(() => {
    const named = ' -addext subjectAltName=DNS:site.test'
    for (const [name, by] of [['root'], ['upper', 'root'], ['lower', 'upper'], ['rogue'], ['under', 'rogue']])
      issue(name, by)
    for (const by of ['root', 'lower', 'under', 'rogue']) issue(`${by}-leaf`, by, named)
    tls.setDefaultCACertificates([file('root')])
  })
  afterAll(() => {
    tls.setDefaultCACertificates(trusted)
    rmSync(folder, { recursive: true })
  })

  /** A site that sends only its own certificate, and an authority that gives the others in three formats. */
  async function secureSite(issuer: string) {
    const asked: string[] = []
    const authority = await listen(
      createServer(({ url }, response) => {
        const name = url!.slice(1)
        asked.push(name)
        if (name === 'upper') response.end(openssl('crl2pkcs7 -nocrl -certfile root -certfile upper -outform der'))
        else response.end(name === 'lower' ? openssl('x509 -in lower -outform der') : file(name))
      }),
    )
    const keys = { cert: file(`${issuer}-leaf`), key: file(`${issuer}-leaf.key`) }
    const { port } = await listen(createSecureServer(keys, (_, response) => response.end('secret')))
    return { asked, port, url: `https://site.test:${port}/`, ports: new Map([['ca.test', authority.port]]) }
  }

  test('missing intermediates are fetched once, and the name is still checked', async () => {
    const { url, ports, asked } = await secureSite('lower')
    const http = client({ ports })
    expect(await Promise.all([outcome(http, url), outcome(http, url)])).toEqual(['secret', 'secret'])
    expect(asked).toEqual(['lower', 'upper'])
    expect(await outcome(http, url.replace('site', 'other'))).toMatch(/for another name/)
  })

  test.each(['rogue', 'under'])('a fetched certificate is no authority: %s', async (issuer) => {
    const { url, ports, asked } = await secureSite(issuer)
    expect(await outcome(client({ ports }), url)).toMatch(/unknown issuer/)
    expect(asked).toContain('rogue')
  })

  test('a system store that cannot be read does not end HTTPS', async () => {
    const spy = vi.spyOn(tls, 'getCACertificates').mockImplementation((type) => {
      if (type === 'system') throw new Error('unreadable')
      return [String(file('root'))]
    })
    onTestFinished(() => spy.mockRestore())
    expect(await outcome(client(), (await secureSite('root')).url)).toBe('secret')
    expect(spy).toHaveBeenCalledWith('system')
  })

  test('an HTTP proxy forwards and tunnels, with its password', async () => {
    const site = await secureSite('root')
    const knows = ({ headers }) => headers['proxy-authorization'] === `Basic ${btoa('ana:p@ss')}`
    const proxy = createServer((request, response) => response.writeHead(knows(request) ? 200 : 407).end(request.url))
    proxy.on('connect', (request, socket) => {
      if (!knows(request)) return void socket.end('HTTP/1.1 407 Who\r\n\r\n')
      socket.write('HTTP/1.1 200 Open\r\n\r\n')
      socket.pipe(connect(site.port, '127.0.0.1').on('error', () => {})).pipe(socket)
    })
    const { port } = await listen(proxy)
    const direct = await echo()
    const http = client(
      {},
      { all_proxy: `http://ana:p%40ss@127.0.0.1:${port}`, no_proxy: 'x.test, .near.test,fd00::/8,127.0.0.0/31' },
    )
    expect(await outcome(http, 'http://far.test/a')).toBe('http://far.test/a')
    expect(await outcome(http, 'https://site.test/')).toBe('secret')
    expect(await outcome(http, `http://www.near.test:${direct.port}/a`)).toBe('/a')
    expect(await outcome(http, `http://127.0.0.1:${direct.port}/a`)).toBe('/a')
    expect(await outcome(http, 'http://127.0.0.2/a')).toBe('http://127.0.0.2/a')
    const stranger = client({}, { all_proxy: `127.0.0.1:${port}` })
    for (const url of ['http://far.test/', site.url])
      expect(await outcome(stranger, url)).toMatch(/asks for a password/)
  })
})

test('socks5h leaves the name to the proxy', async () => {
  const site = await echo()
  const names: string[] = []
  const proxy = await listen(
    createRawServer((socket) =>
      socket.once('data', () => {
        socket.write(Buffer.of(5, 0))
        socket.once('data', (request: Buffer) => {
          names.push(request.toString('latin1', 5, 5 + request[4]))
          socket.write(Buffer.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0))
          socket.pipe(connect(site.port, '127.0.0.1').on('error', () => {})).pipe(socket)
        })
      }),
    ),
  )
  expect(await outcome(client({}, { all_proxy: `socks5h://127.0.0.1:${proxy.port}` }), 'http://far.test/a')).toBe('/a')
  expect(names).toEqual(['far.test'])
})

test('a wrong or absent proxy is named as the cause', async () => {
  expect(() => client({}, { https_proxy: 'ftp://a.test' })).toThrow(/HTTPS_PROXY is not the address/)
  const resolve = (host, done) => done(Object.assign(new Error(host), { code: 'ENOTFOUND' }), [])
  const { failure } = await client({ resolve }, { http_proxy: 'gone.test:80' }).fetch({
    url: 'http://a.test/',
    maxBytes: 1,
  })
  expect(failure).toMatchObject({ state: 'failed', reason: expect.stringMatching(/^The proxy gone.test/) })
})

test('the system chooses a proxy for each origin', async () => {
  const { port } = await echo()
  onTestFinished(shareSystemProxy(async (url) => (url.includes('far') ? `PROXY 127.0.0.1:${port}; DIRECT` : 'DIRECT')))
  const http = client()
  expect(await outcome(http, 'http://far.test/a')).toBe('http://far.test/a')
  expect(await outcome(http, `http://near.test:${port}/a`)).toBe('/a')
})
