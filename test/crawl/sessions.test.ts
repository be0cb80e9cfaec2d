import { expect, onTestFinished, test, vi } from 'vitest'
import { isSignOutAddress, isSignOutText } from '../../src/main/crawl/rules/sign-out'
import { Crawl } from '../../src/main/runtime/crawl'
import { finish, graphOf, newCrawl } from '../support/engine'
import { site } from '../support/lab'
import { anchors, asHtml, doc, movedTo, nonsense, respond } from '../support/server'

const FORM = doc('Enter', '<form method="post"><input name="user"><input type="password" name="pin"></form>')
const PATHS = Array.from({ length: 12 }, (_, i) => `/${nonsense(i)}`)
const ticket = (value: string) => [
  { name: 't', value, domain: '127.0.0.1', subdomains: false, path: '/', secure: false, httpOnly: true, expires: null },
]

test.each([
  ['a redirect', (request, response) => movedTo(`/login?back=${request.url}`)(request, response)],
  ['a form in place of the page', asHtml(FORM)],
  ['401', respond(401)],
])('a session that ends with %s pauses its host, and new cookies lose nothing', async (_, turnAway) => {
  const left = { first: 4, second: Infinity }
  const web = await site({
    '*': (request, response) => {
      if (request.url!.startsWith('/login')) return asHtml(FORM)(request, response)
      if (!(left[request.headers.cookie!.slice(2)]-- > 0)) return turnAway(request, response)
      asHtml(doc(request.url!, `${anchors(...PATHS)} <a href="/bye">Log out</a>`))(request, response)
    },
  })
  const crawl = await newCrawl([web.url()])
  await crawl.call('crawl.addCookies', ticket('first'))
  const notice = { text: expect.stringMatching(/session on 127.0.0.1 has ended/), isFault: true }
  expect(await finish(crawl)).toMatchObject({ phase: 'paused', notice, counts: { fetched: 4, queued: 9 } })

  await crawl.call('crawl.addCookies', ticket('second'))
  expect(await finish(crawl)).toMatchObject({ phase: 'finished', counts: { fetched: 13, redirect: 0, failed: 0 } })
  expect(web.paths()).not.toContain('/bye')
})

test('a refusal that overtakes the last page of a session stays queued', async () => {
  // The robot asks for /b only when it has the refusal of /a.
  const refused = Promise.withResolvers<void>()
  const web = await site({
    '/': anchors('/slow', '/a', '/b', '/c'),
    '/slow': async (request, response) => {
      if (web.paths().filter((path) => path === '/slow').length > 1) return respond(401)(request, response)
      await refused.promise
      asHtml(doc('Slow'))(request, response)
    },
    '*': async (request, response) => {
      if (request.url !== '/a') {
        refused.resolve()
        await vi.waitUntil(() => crawl.status.counts.fetched === 2, 60_000)
      }
      respond(401)(request, response)
    },
  })
  const crawl = await newCrawl([web.url()], { perHost: 2 })
  await crawl.call('crawl.addCookies', ticket('first'))
  expect(await finish(crawl)).toMatchObject({ phase: 'paused', counts: { fetched: 2, queued: 3, failed: 0 } })
})

test('pages that are closed to this user do not end the session', async () => {
  const web = await site({
    '/': anchors(...PATHS, '/open'),
    '/open': doc('Open'),
    '/login': FORM,
    '*': movedTo('/login'),
  })
  const crawl = await newCrawl([web.url()])
  await crawl.call('crawl.addCookies', ticket('valid'))
  expect(await finish(crawl)).toMatchObject({ phase: 'finished', counts: { fetched: 3, redirect: 12 } })
})

test('signing in later fetches again what was turned away', async () => {
  const guarded = (body: string) => (request, response) =>
    (request.headers.cookie ? asHtml(body) : movedTo('/door'))(request, response)
  const web = await site({ '/': guarded(doc('Inside', anchors('/more'))), '/more': guarded('More'), '/door': FORM })
  const crawl = await newCrawl([web.url()])
  expect((await finish(crawl)).missed).toMatchObject({ logins: 1, gates: [{ url: web.url() }] })
  await crawl.call('crawl.addCookies', ticket('valid'))
  expect((await finish(crawl)).missed.logins).toBe(0)
  expect((await graphOf(crawl.path))[web.url('/more')]).toMatchObject({ state: 'fetched', depth: 1 })
})

test('each site that turns the robot away is offered, also by another host’s sign-in or a 403', async () => {
  const service = await site({ '*': FORM }, { name: 'service' })
  const sent = await site({ '*': movedTo(service.url('/enter')) }, { name: 'sent' })
  const inner = await site({ '/': anchors('/a', '/b'), '*': movedTo(service.url('/sso/start')) }, { name: 'inner' })
  const barred = await site({ '*': respond(403, { 'content-type': 'text/html' }, FORM) }, { name: 'barred' })
  const { missed } = await finish(await newCrawl([sent.url(), inner.url(), barred.url()]))
  expect(missed.gates.map(({ url, pages }) => [url, pages])).toEqual([
    [inner.url('/a'), 2],
    [sent.url(), 1],
    [barred.url(), 1],
  ])
})

test.each([
  ['pauses its host', false, { phase: 'paused', counts: { fetched: 3, queued: 10 } }],
  ['where the pages so far are open to all, leaves no sign-in page once it is back', true, { phase: 'finished' }],
])('a session that a restart has lost %s', async (_, isOpen, lost) => {
  const web = await site({
    '*': (request, response) => {
      if (request.url!.startsWith('/login')) return asHtml(FORM)(request, response)
      const mayEnter = request.headers.cookie || (isOpen && ['/', ...PATHS.slice(0, 2)].includes(request.url!))
      return (mayEnter ? asHtml(doc(request.url!, anchors(...PATHS))) : movedTo(`/login?back=${request.url}`))(
        request,
        response,
      )
    },
  })
  const first = await newCrawl([web.url()], { maxPages: 3 })
  await first.call('crawl.addCookies', ticket('valid'))
  await finish(first)
  await first.close()

  const crawl = await Crawl.open(first.path)
  onTestFinished(() => crawl.close())
  await crawl.call('crawl.configure', { maxPages: 0 })
  expect(await finish(crawl)).toMatchObject(lost)
  await crawl.call('crawl.addCookies', ticket('valid'))
  expect(await finish(crawl)).toMatchObject({
    phase: 'finished',
    counts: { fetched: 13, redirect: 0 },
    missed: { logins: 0 },
  })
})

test('signing out is known by address or text, and articles about it are not', () => {
  const addresses = ['/logout', '/users/sign_out', '/wp-login.php?action=logout&n=1', '/Account/LogOff', '/deconnexion']
  const others = ['/blog/how-to-log-out-of-everything', '/catalog-outlet', '/blogout', '/dialog/outline']
  expect([...addresses, ...others].filter((path) => isSignOutAddress(`http://a.test${path}`))).toEqual(addresses)
  const texts = ['Sign out', '[Log off]', 'Log out (ana)', 'Déconnexion', 'Ieșire', 'Выйти']
  expect([...texts, 'Logouts', 'Why people never log out', 'Sign in'].filter(isSignOutText)).toEqual(texts)
})
