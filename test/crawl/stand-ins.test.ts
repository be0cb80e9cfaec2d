import { describe, expect, test } from 'vitest'
import { finish, graphOf, newCrawl } from '../support/engine'
import { exported, scratch, site, startCli } from '../support/lab'
import { anchors, asHtml, doc, movedTo, respond } from '../support/server'

const HTML = { 'content-type': 'text/html' }
const CHECK = doc(
  'Verify you are human',
  `<h1>Verify you are human</h1><script src="/puzzle.js"></script>${anchors('http://guard.test/')}`,
)
const WALL = doc(
  'Before you continue',
  '<h1>We value your privacy</h1><p>We use cookies to pay for our work. Say whether you agree to them.<form method="post"><button>Accept all</button></form>',
)
const cookie = (domain: string) => [
  { name: 'ok', value: '1', domain, subdomains: false, path: '/', secure: false, httpOnly: false, expires: null },
]

describe('a bot check', () => {
  test.each([200, 403, 503])('that answers %d is named, asked once, and neither run nor followed', async (status) => {
    const web = await site({ '/': anchors('/a'), '/a': respond(status, HTML, CHECK) })
    const crawl = await newCrawl([web.url()], { render: 'always', include: ['/a'] })
    expect((await finish(crawl)).missed).toMatchObject({ botChecks: 1, gates: [] })
    const graph = await graphOf(crawl.path)
    expect(graph[web.url('/a')]).toMatchObject({
      state: 'failed',
      reason: expect.stringMatching(/bot check/),
      edges: [],
    })
    expect([web.paths(), Object.keys(graph).length]).toEqual([['/', '/a'], 2])
  })

  test('in place of robots.txt is no ban by robots.txt, and no leave', async () => {
    const webs = await Promise.all(
      [200, 503].map((status) => site({ '/robots.txt': respond(status, HTML, CHECK) }, { name: `s${status}` })),
    )
    const crawl = await newCrawl(
      webs.map((web) => web.url()),
      { retries: 0 },
    )
    expect(await finish(crawl)).toMatchObject({ counts: { failed: 2, blocked: 0 }, missed: { botChecks: 2 } })
    expect(webs.flatMap((web) => web.paths())).toEqual([])
  })
})

test('a consent wall on another site stays outside the scope, and the site’s cookie opens it', async () => {
  const wall = await site({ '*': WALL }, { name: 'wall' })
  const paper = await site(
    {
      '*': (request, response) =>
        (request.headers.cookie ? asHtml(doc('News')) : movedTo(wall.url('/ask')))(request, response),
    },
    { name: 'paper' },
  )
  const crawl = await newCrawl([paper.url()])
  expect((await finish(crawl)).missed.gates).toEqual([
    { kind: 'consent', site: 'paper.localhost', url: paper.url(), pages: 1 },
  ])
  await crawl.call('crawl.addCookies', cookie('paper.localhost'))
  expect(await finish(crawl)).toMatchObject({ counts: { fetched: 1, failed: 0 }, missed: { walls: 0 } })
})

test('short links are counted, and on request asked where they lead and no further', async () => {
  // Every site is played by a proxy of our own, so nothing leaves this machine.
  const proxy = await site({
    'http://blog.test/': doc('Blog', anchors('http://bit.ly/one', 'http://bit.ly/dead')),
    'http://bit.ly/one': movedTo('http://tinyurl.com/two', 301),
    'http://tinyurl.com/two': movedTo('http://source.test/report', 301),
  })
  const file = scratch('crawl.orb')
  const run = (...args: unknown[]) => startCli([...args, '--delay', 0], { http_proxy: proxy.url() }).ended
  expect((await run('crawl', 'http://blog.test/', '-o', file)).stderr).toMatch(/2 short links were not .*--short-links/)
  expect(proxy.paths().join()).not.toContain('bit.ly')
  expect((await run('resume', file, '--short-links')).stderr).not.toContain('--short-links')
  expect(proxy.paths().join()).not.toContain('source.test')
  expect((await exported(file, '--sites')).edges).toMatchObject([{ source: 'blog.test', target: 'source.test' }])
})

test('a share button is not followed, even inside the scope', async () => {
  const web = await site({ '/': anchors('/post?share=facebook', '/post'), '*': doc('Post') })
  await finish(await newCrawl([web.url()], { checkLinks: true }))
  expect(web.paths()).toEqual(['/', '/post'])
})

test.each([
  ['the page', '/a'],
  ['its tracked address', '/a?utm_source=own'],
])('a site that insists on tracking parameters is read, when the link names %s', async (_, link) => {
  const web = await site({ '/': anchors(link), '/a': movedTo('/a?utm_source=own'), '/a?utm_source=own': doc('Page') })
  const crawl = await newCrawl([web.url()])
  expect(await finish(crawl)).toMatchObject({ holes: [], counts: { fetched: 2 } })
  expect(web.paths()).toEqual(['/', '/a', '/a?utm_source=own'])
})

test('checking again asks no wrapper, and a link that was mended on its way leaves nothing dead', async () => {
  const web = await site({ '/': anchors('/old?utm_medium=x'), '/old': movedTo('/gone'), '/new': doc('New') })
  const crawl = await newCrawl([web.url()])
  expect((await finish(crawl)).counts.dead).toBe(1)
  web.routes['/old'] = movedTo('/new')
  await crawl.call('crawl.refetch', [(await graphOf(crawl.path))[web.url('/gone')].id])
  expect((await finish(crawl)).counts).toMatchObject({ dead: 0, fetched: 2 })
  expect(web.paths().join()).not.toContain('utm')
  expect(await graphOf(crawl.path)).not.toHaveProperty([web.url('/gone')])
})

test('each account is a site for the scope, the budget and exclusions', async () => {
  const posts = (name: string) => [1, 2, 3].map((n) => `/@${name}/${n}`)
  const web = await site(
    { '*': doc('Feed', anchors(...posts('ana'), ...posts('ion'), ...posts('eva'), '/@other')) },
    { name: 'social' },
  )
  const crawl = await newCrawl(['/@ana', '/@ion', '/@eva'].map(web.url), { maxPagesPerSite: 2 })
  await crawl.call('crawl.setExclusions', ['social.localhost/@eva'])
  await finish(crawl)
  expect(web.paths().sort()).toEqual(['/@ana', '/@ana/1', '/@ion', '/@ion/1'])
})
