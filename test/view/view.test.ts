import { expect, onTestFinished, test, vi } from 'vitest'
import { OpenCrawl } from '../../src/main/api/desktop'
import { snippets } from '../../src/main/view/snippets'
import { withoutSiteName } from '../../src/main/view/titles'
import { DEFAULT_FILTER } from '../../src/shared/filter'
import { lookSchema } from '../../src/shared/map/layout'
import { DEFAULT_SCORING } from '../../src/shared/scoring'
import { crawled, site } from '../support/lab'
import { anchors, doc, nonsense } from '../support/server'

/** A manual with a menu, a table of contents that lists every page, and three chapters. */
async function manual() {
  const chapters = [0, 1, 2].map((c) => ({ path: `/c${c}`, sections: [0, 1, 2, 3, 4].map((s) => `/c${c}s${s}`) }))
  const routes = {
    '/': doc(
      'Contents',
      anchors(...chapters.flatMap(({ path, sections }) => [path, ...sections]), 'http://far.invalid/'),
    ),
  }
  chapters.forEach(({ path, sections }, c) => {
    routes[path] = doc(`Chapter ${nonsense(c)}`, `<nav>${anchors('/')}</nav>${anchors(...sections)}`)
    sections.forEach(
      (section, s) =>
        (routes[section] = doc(
          nonsense(10 * c + s + 10),
          `${c === 1 ? '<p>Sweep the floors.</p>' : ''} ${anchors('/', path)}`,
        )),
    )
  })
  const web = await site(routes)
  const events: Parameters<Parameters<typeof OpenCrawl.open>[1]>[0][] = []
  const openCrawl = await OpenCrawl.open((await crawled(web.url())).file, (event) => events.push(event))
  onTestFinished(() => openCrawl.close())
  const idOf = async (path: string) => (await openCrawl.ask('view.find', web.url(path)))!
  async function show(change = {}, snapshot = true) {
    await openCrawl.ask('view.show', {
      request: {
        ...lookSchema.parse({ colouring: 'depth' }),
        shown: [],
        shownSite: null,
        until: null,
        motion: 'still',
        ...change,
      },
      snapshot,
    })
    return events.findLast((event) => event.type === 'scene')!.batch
  }
  async function rescore(change) {
    const scoring = { ...DEFAULT_SCORING, ...change }
    await openCrawl.setScoring(scoring)
    return vi.waitFor(async () => {
      const overview = await openCrawl.ask('view.overview', undefined)
      expect(overview.scoring).toEqual(scoring)
      return overview
    }, 20_000)
  }
  return { openCrawl, idOf, show, rescore }
}

test('sections hang from their chapter, and the menu is hidden until it is asked for', async () => {
  const { show, idOf } = await manual()
  const { nodes, summary, edges } = await show()
  expect(nodes.find(({ address }) => address.endsWith('/c1s3'))?.parent).toBe(String(await idOf('/c1')))
  expect(summary).toMatchObject({ drawn: 19, menuLinks: 18 })
  const weight = (list: typeof edges) => list.reduce((sum, edge) => sum + edge.weight, 0)
  expect(weight((await show({ menuLinks: true })).edges) - weight(edges)).toBe(18)
})

test('menu links are counted among what is drawn', async () => {
  const { show } = await manual()
  expect((await show({ filter: { ...DEFAULT_FILTER, text: 'chapter' } })).summary.menuLinks).toBe(0)
})

test.each([
  (title) => `${title} | Spider Society`,
  (title) => `Spider Society – ${title}`,
  (title) => `Spiders: ${title} - Spider Society`,
  (title) => `${title} (Spiders 17 & Webs 17)`,
])('labels lose the name that a site puts into its titles: %#', (written) => {
  const titles = ['Orbs', 'Silk - and glue', 'Why: a history', 'Legs (eight)', 'Venom', 'Moults']
  expect(withoutSiteName([...titles.map(written), 'Spider Society'])).toEqual([...titles, 'Spider Society'])
  expect(withoutSiteName(titles)).toEqual(titles)
})

test('a batch holds only what has changed', async () => {
  const { show } = await manual()
  const first = await show()
  expect(await show({}, false)).toMatchObject({ number: first.number + 1, nodes: [], edges: [], removed: [] })
  const { removed, summary } = await show({ filter: { ...DEFAULT_FILTER, text: 'CHAPTER' } }, false)
  expect([summary.drawn, removed.filter((key) => /^\d+$/.test(key)).length]).toEqual([3, 16])
})

test('the steps of an explanation add up to the score', async () => {
  const { openCrawl, idOf, rescore } = await manual()
  await rescore({ query: 'sweeping' })
  const { row, steps, unfetched } = (await openCrawl.ask('view.node', { id: await idOf('/c1'), links: 5 }))!
  expect(steps).toHaveLength(5)
  expect(steps.reduce((sum, { weight, textinfo }) => sum + weight * textinfo, 0)).toBeCloseTo(row.hyperinfo!, 12)
  expect(unfetched).toEqual([await openCrawl.ask('view.find', 'http://far.invalid/')])
})

test('the reason is given when every score is 0', async () => {
  const { rescore } = await manual()
  expect((await rescore({ query: 'zebra' })).zeroScores).toMatch(/No page matches/)
  expect((await rescore({ query: 'the "of" *' })).zeroScores).toMatch(/only stop words/)
  expect((await rescore({ query: 'floor', fIn: 0 })).zeroScores).toMatch(/F_in is 0/)
  expect((await rescore({ query: 'floor' })).zeroScores).toBeNull()
})

test('snippets mark the matching words as they are written', () => {
  expect(snippets('Unii  roboţi <b> caută.', 'ro', 'robotii', 3)).toEqual([['Unii ', 'roboţi', ' <b> caută.']])
})
