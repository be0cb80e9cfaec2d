import { expect, test } from 'vitest'
import { withAnalysis } from '../../src/main/analysis/analysis'
import { answersHandlers } from '../../src/main/view/answers'
import { hintsFor } from '../../src/main/view/answers-titles'
import { DEFAULT_SCORING } from '../../src/shared/scoring'
import { anchors, doc, nonsense } from '../support/server'
import { pathsOf, ROOT, studyOf } from './web'

const link = (href: string, text: string) => `<a href="${href}">${text}</a> `
const pagesOf = (count: number, page: (n: number) => [string, string]) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => page(n)))

const TIDES = {
  '/': doc('Harbour', `${link('/t', 'here')} ${link('/t', 'tide tables')} ${link('/log', 'log')}`),
  '/hidden': doc('Notes', `<meta name="robots" content="noindex">${link('/t', 'tide tables')}`),
  '/t': doc('Numbers', '4.1 3.9'),
  '/log': doc('Log', `The tide was late. ${link('/', 'back')}`),
  '/api': doc('TideTable', 'A class'),
}

test('Relevance finds a page by what links call it, and its parts add up', async () => {
  const { study } = await studyOf(TIDES)
  const rows = await study.search({ query: 'tide table', by: 'relevance' })
  expect(pathsOf(rows).toSorted()).toEqual(['/', '/api', '/log', '/t'])
  expect(pathsOf(rows.slice(0, 2))).toContain('/t')
  expect(rows.find(({ url }) => url === `${ROOT}/t`)).toMatchObject({
    textinfo: 0,
    relevanceText: 0,
    relevanceAnchors: expect.toSatisfy((part) => part > 0.5),
    relevanceIncoming: expect.toSatisfy((part) => part > 0.14 && part <= 0.2),
  })
  for (const row of rows) {
    expect(row.relevanceText + row.relevanceAnchors + row.relevanceIncoming + row.relevanceOutgoing).toBeCloseTo(
      row.relevance,
      12,
    )
    expect(row.relevanceOutgoing).toBeLessThanOrEqual(0.75 * row.hyperinfo)
    expect(row.relevanceOutgoing).toBeGreaterThanOrEqual(0.52 * row.hyperinfo)
  }
})

test('a crowd of pages that all link to each other does not bury a better match', async () => {
  const crowd = Object.keys(pagesOf(80, (n) => [`/c${n}`, '']))
  const { study } = await studyOf({
    '/alone': doc('Notes', 'Weirs and locks on the upper reach'),
    ...pagesOf(80, (n) => [
      crowd[n],
      doc('Notes', `Weirs${n < 3 ? ' locks' : ''} ${nonsense(n)} ${anchors(...crowd)}`),
    ]),
  })
  const rows = await study.search({ query: 'weirs locks', by: 'relevance' })
  expect(pathsOf(rows.slice(0, 4)).sort()).toEqual(['/alone', '/c0', '/c1', '/c2'])
  // Each of 79 neighbours counts once: in full as a page that it leads to, and a quarter as one that leads to it.
  const { relevanceIncoming, relevanceOutgoing, hyperinfo } = rows[4]
  expect(relevanceOutgoing / hyperinfo).toBeLessThan(0.75 * Math.sqrt(30 / 79))
  expect(relevanceIncoming).toBeLessThan(0.5 * 0.25 * (0.4 / 0.6))
})

test('Start prefers the page that leads to every word of the query, and whose pages link back', async () => {
  const section = (word: string, up: string) => doc(word, `<p>${word}</p><nav>${anchors(up)}</nav>`)
  const list = (...paths: string[]) => doc('List', `<main>${anchors(...paths)}</main>`)
  const { study } = await studyOf({
    '/both': list('/w0', '/l0'),
    '/narrow': list('/w1', '/w2', '/w3'),
    '/aside': list('/w0', '/l1'),
    '/w0': section('weirs', '/both'),
    ...pagesOf(3, (n) => [`/w${n + 1}`, section('weirs', '/narrow')]),
    ...pagesOf(4, (n) => [`/l${n}`, section('locks', n ? '/nowhere' : '/both')]),
  })
  expect(pathsOf(await study.search({ query: 'weirs locks', by: 'start' }))).toEqual(['/both', '/narrow', '/aside'])
})

/** A chapter of six pages on knots, an index of all 306 pages, and a menu that leads every page to the best one. */
const MANUAL = {
  '/index': doc(
    'Index',
    anchors(...Object.keys(pagesOf(300, (n) => [`/other${n}`, ''])), ...[0, 1, 2, 3, 4, 5].map((n) => `/knot${n}`)),
  ),
  '/chapter': doc('Ropework', anchors(...[1, 2, 3, 4, 5].map((n) => `/knot${n}`))),
  ...pagesOf(6, (n) => [`/knot${n}`, doc('Knots', `knots ${nonsense(n).repeat(n)}`)]),
  ...pagesOf(300, (n) => [`/other${n}`, doc(nonsense(n), `${n % 2 ? 'knots' : ''} <p>${anchors('/knot0')}`)]),
}

test('Start goes to the chapter, not to the index or a menu, and its links explain it', async () => {
  const { study, file } = await studyOf(MANUAL)
  const rows = await study.search({ query: 'knots', by: 'start' })
  expect(pathsOf(rows)).toEqual(['/chapter', '/index'])

  await withAnalysis({ file }, async (analysis) => {
    const reasonsOf = (path: string) =>
      answersHandlers['answers.reasons']({ analysis }, analysis.graph.urls.indexOf(ROOT + path))
    analysis.score({ ...DEFAULT_SCORING, query: 'knots' })
    expect((await reasonsOf('/chapter')).start).toMatchObject({
      value: expect.closeTo(rows[0].start, 12),
      links: 5,
      earning: 5,
    })
    expect((await reasonsOf('/index')).start).toMatchObject({
      value: expect.closeTo(rows[1].start, 12),
      links: 306,
      earning: 20,
    })
    expect((await reasonsOf('/other1')).tied).toBe(299)
    const best = await answersHandlers['answers.best']({ analysis }, { by: 'visibility', match: '', limit: 3 })
    expect([best.pages.map(({ value }) => value), best.tied]).toEqual([[301, 2, 2], 3])
  })

  const hyperinfoOf = async (skipMenus?: boolean) =>
    (await study.search({ query: 'knots', match: nonsense(1), skipMenus })).find(({ url }) => url.endsWith('other1'))
      .hyperinfo
  expect([await hyperinfoOf(), await hyperinfoOf(true)]).toEqual([0.2, 0])
})

test('titles that look alike get the part of their addresses that differs', () => {
  const urls = ['/en/v1/list.html', '/en/v2/list.html', '/en/map.html'].map((path) => ROOT + path)
  expect(hintsFor(['List', 'List', 'Map'], urls)).toEqual(['v1', 'v2', null])
})
