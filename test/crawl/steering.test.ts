import { expect, test } from 'vitest'
import { finish, graphOf, newCrawl } from '../support/engine'
import { cli, crawled, exported, site } from '../support/lab'
import { anchors, computed, doc, movedTo, nonsense, respond } from '../support/server'

/** A binary tree of three levels below the root. */
const tree = computed(({ pathname }) => {
  const base = pathname.replace(/^\/$/, '/x')
  return doc(pathname, base.length < 5 ? anchors(`${base}a`, `${base}b`) : '')
})

test.each([
  ['bfs', ['/', '/xa', '/xb', '/xaa', '/xab']],
  ['dfs', ['/', '/xa', '/xaa', '/xaaa', '/xaab']],
])('%s order', async (order, first) => {
  const web = await site({ '*': tree })
  await crawled(web.url(), '--order', order, '--max-pages', 5)
  expect(web.paths()).toEqual(first)
})

test('the page limit counts pages, is exact, and can be raised', async () => {
  const web = await site({
    '/': anchors('/gone', '/moved', '/xa', '/xb'),
    '/gone': respond(404),
    '/moved': movedTo('/xa'),
    '*': tree,
  })
  const { pages, file, stderr } = await crawled(web.url(), '--max-pages', 6, '--per-host', 8)
  expect([pages.length, web.paths().length]).toEqual([6, 8])
  expect(stderr).toMatch(/limit of 6 pages is reached/)
  await cli('resume', file, '--max-pages', 0)
  expect([(await exported(file)).pages.length, web.paths().length]).toEqual([15, 17])
})

test('a site’s budget covers all its hosts', async () => {
  const hosts = await Promise.all(['www.one', 'blog.one', 'two'].map((name) => site({ '*': tree }, { name })))
  const graph = await crawled(...hosts.map((host) => host.url()), '--max-pages-per-site', 5, '--per-host', 4)
  expect([hosts[0].paths().length + hosts[1].paths().length, hosts[2].paths().length]).toEqual([5, 5])
  expect(graph.nodes.filter(({ state }) => state === 'queued')).toEqual([])
})

test.each([
  [['--scope', 'path'], 2],
  [['--scope', 'host'], 3],
  [[], 4],
  [['--outside', 1], 5],
  [['--scope', 'web'], 6],
  [['--scope', 'web', '--depth', 1], 5],
  [['--exclude', '/top', '--exclude', 'blog.'], 2],
  [['--include', '/docs/'], 2],
])('%j gives %i pages', async (options, expected) => {
  const far = await site({ '/': anchors('/further'), '/further': 'Further' }, { name: 'far' })
  const blog = await site({ '/': 'Blog' }, { name: 'blog.near' })
  const web = await site(
    {
      '/docs': movedTo('/docs/'),
      '/docs/': anchors('in', '/top', blog.url(), far.url()),
      '/docs/in': 'In',
      '/top': 'Top',
    },
    { name: 'www.near' },
  )
  const graph = await crawled(web.url('/docs'), ...options)
  expect(graph.pages).toHaveLength(expected)
  expect(graph.nodes.filter(({ state, reason }) => state === 'skipped' && !reason)).toEqual([])
})

test('an exclusion drops what was reached only through it, and can be undone without a request', async () => {
  const web = await site({
    '/': anchors('/a/', '/b'),
    '/a/': anchors('/only', '/both'),
    '/b': anchors('/both'),
    '*': computed((url) => doc(url.pathname)),
  })
  const crawl = await newCrawl([web.url()])
  await finish(crawl)
  const whole = await graphOf(crawl.path)

  await crawl.call('crawl.setExclusions', [web.url('/a/')])
  const cut = await graphOf(crawl.path)
  expect(Object.keys(cut)).not.toContain(web.url('/only'))
  expect(cut[web.url('/a/')]).toMatchObject({ state: 'skipped', reason: 'Excluded by the researcher', edges: [] })
  expect([cut[web.url('/both')].visibility, crawl.status.counts.fetched]).toEqual([1, 3])

  await crawl.call('crawl.setExclusions', [])
  await finish(crawl)
  expect(await graphOf(crawl.path)).toEqual(whole)
  expect(web.paths()).toHaveLength(5)
})

test('a finished crawl takes new seeds, retries, and single nodes past its limits', async () => {
  const far = await site({ '/': anchors('/next'), '/next': 'Next' }, { name: 'far' })
  const web = await site({ '/': anchors('/flaky', far.url()), '/flaky': respond(500) })
  const crawl = await newCrawl([web.url()], { retries: 0 })
  await finish(crawl)
  web.routes['/flaky'] = nonsense(1)
  expect(await crawl.call('crawl.retry', undefined)).toBe(1)
  await crawl.call('crawl.fetchNow', [(await graphOf(crawl.path))[far.url()].id])
  expect((await finish(crawl)).counts).toMatchObject({ fetched: 3, failed: 0, skipped: 1 })

  await crawl.call('crawl.addSeeds', [{ url: far.url(), bare: false }])
  await finish(crawl)
  expect((await graphOf(crawl.path))[far.url('/next')]).toMatchObject({ state: 'fetched', depth: 1 })
})

test('budgets follow defined sites, and a site that is out gets no request of any kind', async () => {
  const out = await site({ '*': 'Out' }, { name: 'out' })
  const post = computed(({ pathname }) => doc(pathname, anchors(`${pathname}a`, `${pathname}b`, '/', out.url())))
  const web = await site({ '*': post })
  const crawl = await newCrawl([web.url('/eva/'), web.url('/dan/')], { maxPagesPerSite: 3, checkLinks: true })
  const parts = ['eva', 'dan'].map((name) => ({ name, prefixes: [`127.0.0.1/${name}`] }))
  await crawl.call('crawl.editCorpus', { kind: 'split', site: '127.0.0.1', parts })
  await crawl.call('crawl.editCorpus', { kind: 'decide', sites: [{ name: 'out.localhost', start: [] }], status: 'out' })
  expect(await crawl.call('crawl.addSeeds', [{ url: out.url('/seed'), bare: false }])).toEqual([
    expect.stringMatching(/marked out/),
  ])
  await finish(crawl)
  const got = web.hits.filter(({ method, path }) => method === 'GET' && path !== '/robots.txt')
  expect(got.map(({ path }) => path.slice(1, 4)).sort()).toEqual(['dan', 'dan', 'dan', 'eva', 'eva', 'eva'])
  expect(out.hits).toEqual([])
})

test('a seed’s scope goes to where its redirects end, and a wrapper is not requested', async () => {
  const hop = await site({ '/offer': 'Offer' }, { name: 'hop' })
  const wrapper = 'https://l.facebook.com/l.php?u='
  const end = await site({ '/in': 'In' }, { name: 'end' })
  end.routes['/'] = anchors(hop.url('/offer'), wrapper + encodeURIComponent(end.url('/in')))
  hop.routes['/go'] = movedTo(end.url())
  const web = await site({ '/': movedTo(hop.url('/go')) })
  const crawl = await newCrawl([web.url()])
  expect((await finish(crawl)).hosts.map(({ host }) => host).sort()).toEqual([
    '127.0.0.1',
    'end.localhost',
    'hop.localhost',
  ])
  expect([hop.paths(), end.paths()]).toEqual([['/go'], ['/', '/in']])
})

test('turning forms on fetches their pages again past the limit, and a failure then loses no page', async () => {
  const form = (title: string) => doc(title, '<form action="/find"><input name="q"></form>')
  const web = await site({ '/': form('Home') + anchors('/a', '/paper.pdf'), '/a': form('A'), '*': doc('Found') })
  const crawl = await newCrawl([web.url()], { retries: 0, maxPages: 2 })
  expect((await finish(crawl)).missed).toMatchObject({ forms: 2, pdfs: 1 })
  web.routes['/a'] = respond(500)
  await crawl.call('crawl.configure', { forms: true, formText: 'owl' })
  expect(crawl.status).toMatchObject({ phase: 'paused', refetching: 2 })
  const status = await finish(crawl)
  expect(status).toMatchObject({ refetching: 0, counts: { fetched: 2, queued: 1, failed: 0 }, hosts: [{ queued: 1 }] })
  expect((await graphOf(crawl.path))[web.url()].edges).toContain(`form ${web.url('/find?q=owl')} 1`)
})

test('a removed seed takes its queue along, and one inside an exclusion is named', async () => {
  const [one, two] = await Promise.all(['one', 'two'].map((name) => site({ '*': tree }, { name })))
  const crawl = await newCrawl([one.url(), two.url()], { maxPages: 2 })
  await finish(crawl)
  const graph = await graphOf(crawl.path)
  await crawl.call('crawl.removeSeed', graph[two.url()].id)
  await expect(crawl.call('crawl.removeSeed', graph[one.url()].id)).rejects.toThrow(/only seed/)
  await crawl.call('crawl.configure', { maxPages: 0 })
  expect((await finish(crawl)).counts.queued).toBe(0)
  expect([one.paths().length, two.paths().length < 3]).toEqual([15, true])

  await crawl.call('crawl.setExclusions', [one.url('/old/')])
  const said = await crawl.call('crawl.addSeeds', [{ url: one.url('/old/page'), bare: false }])
  expect(said).toEqual([expect.stringMatching(/not crawled while .*old\/ is excluded/)])
})

test('"Crawl it anyway" can be taken back', async () => {
  const counter = computed(({ searchParams }) => doc('Day', anchors(`/day?n=${Number(searchParams.get('n')) + 1}`)))
  const web = await site({ '/': anchors('/day?n=1'), '*': counter })
  const crawl = await newCrawl([web.url()], { maxPages: 80 })
  const [{ id }] = (await finish(crawl)).holes
  await crawl.call('crawl.allowHole', id)
  expect((await finish(crawl)).counts.fetched).toBe(80)
  await crawl.call('crawl.cutHole', id)
  await crawl.call('crawl.configure', { maxPages: 200 })
  expect(await finish(crawl)).toMatchObject({ counts: { fetched: 80, queued: 0 }, holes: [{ allowed: false }] })
})
