import { createSocket } from 'node:dgram'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { Browser, WINDOWS } from '../../src/main/fetch/browser'
import { BROWSER_FLAG } from '../../src/main/fetch/browser/protocol'
import type { Send } from '../../src/main/fetch/fetcher'
import { Session } from '../../src/main/fetch/session'
import { after, asText, computed, movedTo, respond, startSite, type Routes } from '../support/server'
import { client, listen, MAX_BYTES } from './support'

const browser = new Browser()
afterAll(() => browser.close())

const script = (code: string) => respond(200, { 'content-type': 'text/javascript' }, code)
const running = (code: string, markup = '') => `<!doctype html><div id="app"></div>${markup}<script>${code}</script>`

async function siteWith(routes: Routes = {}, name = '') {
  const site = await startSite(routes, { name })
  onTestFinished(() => site.close())
  return site
}

async function render(
  url: string,
  source: string | Buffer,
  { timeout = 30, deadline = 120, send = null as Send | null } = {},
) {
  const http = client()
  const page = {
    url,
    headers: { 'content-type': 'text/html' },
    body: Buffer.from(source),
    timeout,
    deadline,
    maxBytes: MAX_BYTES,
  }
  const result = await browser.render(page, send ?? ((request) => http.fetch(request)))
  // The text of a script must not pass for what it made.
  const html = result.kind === 'document' ? String(result.html).replace(/<script>.*?<\/script>/gs, '') : ''
  return { ...result, html }
}

test('waits for slow data, timers and workers, and fetches code once', async () => {
  const site = await siteWith({
    '/old.js': movedTo('/app.js'),
    '/app.js': script(
      `fetch('/data', { method: 'POST', body: '{}' }).then((r) => r.text()).then((text) => setTimeout(() => app.append(text), 400))`,
    ),
    '/worker.js': script(`fetch('/more').then((r) => r.text()).then(postMessage)`),
    '/data': after(300, asText('Râuri')),
    '/more': asText('Delta'),
  })
  const source = running(
    `new Worker('/worker.js').onmessage = ({ data }) => app.append(data)`,
    '<script src="/old.js"></script>',
  )
  for (const path of ['/a', '/b']) {
    expect(await render(site.url(path), source)).toMatchObject({
      html: expect.stringMatching(/DeltaRâuri|RâuriDelta/),
      remark: null,
    })
  }
  expect(site.paths().sort()).toEqual(['/app.js', '/data', '/data', '/more', '/more', '/old.js', '/worker.js'])
  expect(site.hits.every(({ headers }) => headers['user-agent']!.startsWith('Orbweaver'))).toBe(true)
})

test('reads shadow roots as they are shown, and nothing that is not', async () => {
  const code = `host.attachShadow({ mode: 'closed' }).innerHTML = 'Before <slot></slot> after'; history.replaceState(0, '', '/deep/x')`
  const { html } = await render(
    'http://a.test/',
    running(code, '<p id="host">ș<b slot="none">Hidden</b></p><noscript>Enable</noscript>'),
  )
  expect(html).toContain('Before <slot>ș</slot> after')
  expect(html).toContain('<base href="http://a.test/deep/x">')
  expect(html).not.toMatch(/Hidden|Enable/)
})

test('scrolls for lazy content, up to a limit that it names', async () => {
  const feed = (most: number) =>
    running(
      `let n = 0; new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && n < ${most} && app.insertAdjacentHTML('beforeend', '<p style="height: 1500px">Part' + ++n)).observe(end)`,
      '<p id="end">End</p>',
    )
  expect(await render('http://a.test/', feed(3))).toMatchObject({
    html: expect.stringContaining('Part3'),
    remark: null,
  })
  expect(await render('http://a.test/', feed(Infinity))).toMatchObject({
    remark: expect.stringMatching(/went on growing/),
  })
})

test('a script’s navigation is a redirect, and a route is a page', async () => {
  const go = async (code: string, url = 'http://a.test/') =>
    await render(url, running(`app.append(location.hash); ${code}`, 'Text'))
  expect(await go(`setTimeout(() => location.assign('/new'), 200)`)).toMatchObject({ location: 'http://a.test/new' })
  expect(await go(`location.hash = '/home'`)).toMatchObject({ location: 'http://a.test/#/home' })
  expect((await go(`location.hash = '/'`)).kind).toBe('document')
  expect((await go('', 'http://a.test/#/guide')).html).toContain('#/guide')
})

test('a page that tries to leave in another way is read to its end', async () => {
  const code = `document.forms[0].submit(); location.reload(); location = 'mailto:a@b.test'; history.back(); close()`
  expect((await render('http://a.test/', `${running(code, '<form></form>')}<p>Last`)).html).toContain('Last')
})

test('a page reaches nothing but the robot, and only for code and data', async () => {
  const site = await siteWith({ '*': asText('') })
  let strays = 0
  const { port } = await listen(createServer(() => strays++))
  const udp = createSocket('udp4', () => strays++)
  await new Promise<void>((done) => udp.bind(port, '127.0.0.1', done))
  onTestFinished(() => void udp.close())
  const code = `alert(1); open('/popup'); navigator.sendBeacon('/beacon'); fetch('/alive', { keepalive: true }); new EventSource('/events')
    fetch('/remove', { method: 'DELETE' }); fetch('/ajax', { method: 'POST', body: new FormData() }); new Image().src = '/image'
    new WebSocket('ws://127.0.0.1:${port}/'); navigator.serviceWorker.register('/service.js')
    const peer = new RTCPeerConnection({ iceServers: [{ urls: ['stun:127.0.0.1:${port}', 'turn:127.0.0.1:${port}?transport=tcp'], username: 'a', credential: 'b' }] })
    peer.createDataChannel('a'); peer.setLocalDescription()
    onload = () => { file.click(); document.forms[0].requestSubmit(); setTimeout(() => fetch('/data').then(() => app.append('Done')), 700) }`
  const markup = `<link rel="preconnect" href="http://127.0.0.1:${port}"><link rel="prefetch" href="/next"><link rel="icon" href="/icon.png"><iframe src="/frame"></iframe>
    <video src="/film" autoplay></video><form action="/form"></form><a id="file" href="/file" download></a>`
  expect((await render(site.url(), running(code, markup))).html).toContain('Done')
  expect([site.paths(), strays]).toEqual([['/data'], 0])
})

test('another site gets no cookie, and is read only with its consent', async () => {
  const answer =
    (headers = {}) =>
    (request, response) =>
      response.writeHead(200, headers).end(`[${request.headers.cookie ?? 'none'}]`)
  const own = await siteWith({ '/me': answer() }, 'own')
  const other = await siteWith(
    { '/open': answer({ 'access-control-allow-origin': '*' }), '/closed': answer() },
    'other',
  )
  const session = new Session()
  for (const site of [own, other]) session.keep(site.url(), 'id=1')
  const http = client({ session })
  const code = `(async () => { for (const url of ['/me', '${other.url('/open')}', '${other.url('/closed')}']) app.append(await fetch(url).then((r) => r.text(), () => '[barred]')) })()`
  expect((await render(own.url(), running(code), { send: (request) => http.fetch(request) })).html).toContain(
    '[id=1][none][barred]',
  )
})

test('says what a page had to do without, and keeps nothing for the next page', async () => {
  const send: Send = async () => ({
    response: null,
    body: null,
    failure: { state: 'blocked', cause: 'robots', reason: 'Barred' },
  })
  const code = `app.append('Seen:' + localStorage.seen + sessionStorage.seen + document.cookie + '.'); localStorage.seen = sessionStorage.seen = document.cookie = 'yes'`
  for (const _ of [1, 2]) {
    expect(
      await render('http://a.test/', running(code, '<script src="/a.js?key=1"></script>'), { send }),
    ).toMatchObject({
      html: expect.stringContaining('Seen:undefinedundefined.'),
      remark: 'Rendered without http://a.test/a.js (Barred)',
    })
  }
})

test('a route whose data is gone says so', async () => {
  const site = await siteWith()
  const result = await render(
    site.url('/#/gone'),
    running(`fetch('/gone.md').then(({ status }) => app.append(status))`),
  )
  expect(result).toMatchObject({
    html: expect.stringContaining('>404<'),
    remark: expect.stringMatching(/gone.md \(HTTP 404/),
  })
})

test('a page that polls is read in the end', async () => {
  const site = await siteWith({ '*': computed(() => asText('')) })
  const { remark } = await render(
    site.url(),
    running(`app.append('Text'); (function ask() { fetch('/poll').then(ask) })()`),
  )
  expect([remark, site.paths().length]).toEqual([expect.stringMatching(/more than 100 requests/), 100])
})

test('no kind of storage passes to the next page', async () => {
  const code = `(async () => {
    const folder = await navigator.storage.getDirectory()
    const found = [await caches.keys(), await Array.fromAsync(folder.keys()), await indexedDB.databases(), await navigator.storageBuckets.keys()]
    await (await caches.open('c')).put('/x', new Response('x'))
    await folder.getFileHandle('f', { create: true })
    await (await navigator.storageBuckets.open('b')).caches.open('c')
    indexedDB.open('d').onsuccess = () => (clearInterval(busy), app.append('Found:' + found.flat().length))
  })(); const busy = setInterval(() => (document.title += '.'), 10)`
  for (const _ of [1, 2]) expect((await render('http://a.localhost/', running(code))).html).toContain('Found:0')
})

test('a page that fills buffers is stopped', async () => {
  const code = `window.all = Array.from({ length: 40 }, () => new Uint8Array(1 << 26).fill(7))`
  expect(await render('http://a.test/', running(code))).toMatchObject({
    failure: { reason: 'It took more than 1024 MiB of memory' },
  })
})

test('pages that wait for a silent server leave a window for another host, and end at their deadline', async () => {
  const waiting = running(`app.append('Shell'); fetch('/data').catch(() => {})`)
  const answer = Promise.withResolvers<Awaited<ReturnType<Send>>>()
  const stuck = Array.from({ length: WINDOWS + 1 }, () =>
    render('http://a.test/', waiting, { send: () => answer.promise }),
  )
  expect((await render('http://b.test/', running(`app.append('Fine')`))).html).toContain('Fine')
  answer.resolve({ response: null, body: null, failure: null })
  await Promise.all(stuck)
  expect(await render('http://a.test/', waiting, { deadline: 1, send: () => new Promise(() => {}) })).toMatchObject({
    html: expect.stringContaining('Shell'),
    remark: expect.stringContaining('used up its 1 s'),
    lacks: 'content',
  })
})

test('presses "Load more" until it is gone, up to a limit that it names, and goes nowhere', async () => {
  const list = (click: string) =>
    render(
      'http://a.test/',
      running(`let n = 0; more.onclick = () => { ${click} }`, '<button id="more"><span>Mehr laden</span></button>'),
    )
  const [short, endless, leaving] = await Promise.all([
    list(`app.append('Post' + ++n); more.hidden = n === 3`),
    list(`app.append('Post' + ++n)`),
    list(`location = '/page/2'`),
  ])
  expect(short).toMatchObject({ html: expect.stringContaining('Post3<'), remark: null, lacks: null })
  expect(endless).toMatchObject({ remark: expect.stringContaining('at most 30 times'), lacks: 'content' })
  expect(leaving.html).toContain('Mehr laden')
})

test('a page that hangs costs only itself', async () => {
  const [hung, fine] = await Promise.all([
    render('http://a.test/hung', running('while (true);'), { timeout: 1 }),
    render('http://a.test/fine', running(`app.append('Fine')`)),
  ])
  expect(hung).toMatchObject({ failure: { reason: 'Its scripts did not finish within 1 s' } })
  expect(fine.html).toContain('Fine')
  expect((await render('http://a.test/hung', running(`app.append('Next')`))).html).toContain('Next')
})

test.skipIf(process.platform !== 'linux')('a browser that dies is replaced, and its page is not lost', async () => {
  let kills = 0
  const send: Send = async () => {
    const children = readFileSync(`/proc/${process.pid}/task/${process.pid}/children`, 'utf8').split(' ')
    const pid = children.find((child) => child && readFileSync(`/proc/${child}/cmdline`, 'utf8').includes(BROWSER_FLAG))
    if (!kills++) process.kill(Number(pid), 'SIGKILL')
    return { response: null, body: null, failure: null }
  }
  const { html } = await render('http://a.test/', running(`fetch('/a').catch(() => app.append('Alive'))`), { send })
  expect([html.includes('Alive'), kills]).toEqual([true, 2])
})
