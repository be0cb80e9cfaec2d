import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { crawl, open } from '../../src/main/api'
import { InputError } from '../../src/shared/errors'
import { imported } from '../fields/web'
import { exported, scratch, site } from '../support/lab'
import { anchors, asText, doc, movedTo, respond } from '../support/server'
import { edgesOf } from './support'

const prose = 'The old mill stands where the river bends, and the town has argued over it for years without an end.'
const post = (links: string[], around = '') =>
  `<main><article><p>${prose} ${anchors(...links)} ${prose}</p><p>${prose}</p></article></main>${around}`
const sidebar = (...links: string[]) => `<aside><ul><li>${anchors(...links)}</ul></aside>`

test('the lens says which links make an edge, and an edge keeps its links of every kind', async () => {
  const web = await imported({
    'http://a.test/': post(['http://b.test/1', 'http://b.test/2', 'http://a.test/more'], sidebar('http://c.test/')),
    'http://a.test/more': post(
      [],
      `${sidebar('http://b.test/')}<script src="https://www.google-analytics.com/analytics.js"></script>`,
    ),
  })
  const graph = (lens = {}) => web.json({ sites: true, ...lens })
  expect(edgesOf(await graph())).toEqual(['a.test > b.test 3', 'a.test > c.test 1'])
  expect(edgesOf(await graph({ minLinks: 2 }))).toEqual(['a.test > b.test 3'])
  expect((await graph({ links: 'text' })).edges).toMatchObject([
    {
      target: 'b.test',
      count: 2,
      citingPages: 1,
      textLinks: 2,
      textPages: 1,
      templateLinks: 1,
      templatePages: 1,
      embedLinks: 0,
    },
  ])
  expect((await graph({ links: 'embed' })).nodes).toMatchObject([
    { id: 'a.test', owner: null },
    { id: 'google-analytics.com', owner: 'Google', service: 'analytics' },
  ])
  expect((await web.json({ where: ['link.context=template'] })).edges).toMatchObject([
    { target: 'http://c.test/', menu: true },
    { target: 'http://b.test/', context: 'template' },
  ])
  await expect(web.json({ where: ['link.context=menu'] })).rejects.toThrow('There is text, template')
  expect((await web.study.record({ links: 'text', minLinks: 2, weighted: true })).method).toMatch(
    /at least 2 links.* We counted links in the main text, but not links in menus.* weighted by the number of links/,
  )
})

test('a short link cites where it ends or nobody, and a wall takes no site’s citations', async () => {
  const web = await imported({
    'http://a.test/': post(['https://bit.ly/unknown', 'https://bit.ly/known', 'https://bit.ly/walled']),
    'https://bit.ly/known': 'http://b.test/',
    'https://bit.ly/walled': 'http://paper.test/story',
    'http://paper.test/story': 'http://wall.test/consent?continue=http%3A%2F%2Fpaper.test%2Fstory',
  })
  const graph = await web.json({ sites: true })
  expect(edgesOf(graph)).toEqual(['a.test > b.test 1', 'a.test > paper.test 1'])
  expect(graph.graph.coverage.shortLinks).toBe(1)
})

test('dates have ranges', async () => {
  const dated = (day: string) => `<meta property="article:published_time" content="${day}">${post([])}`
  const web = await imported({
    'http://a.test/': dated('2008-12-31'),
    'http://b.test/': dated('2009-12-31'),
    'http://c.test/': post([]),
  })
  const kept = async (where: string) => (await web.json({ where: [where] })).nodes.map(({ site: name }) => name).sort()
  expect(
    await Promise.all(
      ['published=2009', 'published<2009', 'published<=2009', 'published>2008-12', 'published='].map(kept),
    ),
  ).toEqual([['b.test'], ['a.test'], ['a.test', 'b.test'], ['b.test'], ['c.test']])
  await expect(kept('published>=01/02/2009')).rejects.toThrow('is no date')
})

test('each site says how well it was read, and the exports, the report and the method count alike', async () => {
  const servers = await Promise.all(
    Object.entries({
      whole: { '/': doc('Whole', anchors('/gone', 'http://cited.localhost/')) },
      cut: { '/': doc('Cut', anchors('/1')), '/1': doc('One', anchors('/2')) },
      partial: { '/': doc('Partial', anchors('/broken')), '/broken': respond(500, {}, '') },
      closed: { '/': doc('Closed', `<meta name=robots content=nofollow>${anchors('http://unfollowed.localhost/')}`) },
      barred: { '/robots.txt': asText('User-agent: *\nDisallow: /') },
      checked: {
        '/': movedTo('/check'),
        '/check': respond(403, { 'cf-mitigated': 'challenge', 'content-type': 'text/html' }, doc('Just a moment...')),
      },
    }).map(([name, routes]) => site(routes, { name })),
  )
  const output = scratch('coverage.orb')
  await crawl({
    seeds: servers.map((server) => server.url('/')),
    output,
    depth: 1,
    delay: 0,
    retries: 0,
    onWarning() {},
  })
  const { nodes, graph } = await exported(output, '--sites')
  expect(
    Object.fromEntries(
      nodes.map(({ id, coverage, obstacle, cites }) => [id.split('.')[0], [coverage, obstacle, cites]]),
    ),
  ).toEqual({
    whole: ['whole', null, 1],
    cut: ['cut', 'depth', 0],
    partial: ['partial', 'failed', 0],
    barred: ['unread', 'robots', null],
    checked: ['unread', 'bot-check', null],
    closed: ['whole', null, 1],
    cited: ['untried', null, null],
    unfollowed: ['untried', null, null],
  })
  expect(graph).toMatchObject({ complete: false, coverage: { sites: 6, queued: 0, corpus: { whole: 2, unread: 2 } } })
  const sentence =
    'Of the 6 sites of the corpus, 2 were read whole, 1 was cut by a limit (depth limit), 1 was read in part (errors) and 2 were not read (barred to robots: 1; bot check: 1).'
  expect((await (await open(output, { blocking: true })).record()).method).toContain(sentence)
})

test('the method’s counts add up to the corpus after any edits', async () => {
  const names = [...'abcdefgh'].map((letter) => `${letter}.test`)
  const urls = names.map((name) => `http://${name}/`)
  const one = fc.constantFrom(...names, 'Joined', 'Renamed')
  const some = fc.uniqueArray(one, { minLength: 2, maxLength: 4 })
  const entrances = some.map((sites) => sites.map((name) => ({ name, start: [] })))
  const edits = fc.oneof(
    fc.record({ kind: fc.constant('decide'), sites: entrances, status: fc.constantFrom('in', 'out', 'undecided') }),
    entrances.map((sites) => ({ kind: 'snowball', sites, least: 1, passedOver: [] })),
    some.map((sites) => ({ kind: 'merge', sites, name: 'Joined' })),
    fc
      .constantFrom(...names)
      .map((name) => ({ kind: 'define', site: name, as: { name: 'Renamed', prefixes: [name] } })),
    fc.constant({ kind: 'undo' }),
  )
  let made = 0
  await fc.assert(
    fc.asyncProperty(fc.array(edits, { minLength: 3, maxLength: 8 }), async (steps) => {
      const web = await imported({ [urls[0]]: post(urls.slice(1)), [urls[1]]: post(urls.slice(4)) })
      for (const step of steps) {
        try {
          web.edit(step as never)
          made++
        } catch (error) {
          if (!(error instanceof InputError)) throw error
        }
      }
      const { method } = await web.study.record()
      const table = await web.study.sites()
      const total = (status: string) => table.filter((row) => row.status === status).length
      const said = (pattern: RegExp) => Number(pattern.exec(method)?.[1] ?? 0)
      const parts = (pattern: RegExp) =>
        pattern
          .exec(method)?.[1]
          .match(/\d+/g)!
          .reduce((sum, n) => sum + Number(n), 0) ?? total('in')
      expect([said(/corpus has (\d+)/), said(/excluded (\d+)/), said(/decision on (\d+)/)]).toEqual(
        ['in', 'out', 'undecided'].map(total),
      )
      expect([parts(/corpus has [^.:]*: ([^.]*)/), parts(/sites of the corpus, ([^.]*)/)]).toEqual([
        total('in'),
        total('in'),
      ])
    }),
    { seed: 11, numRuns: 15 },
  )
  expect(made).toBeGreaterThan(30)
})
