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
