// Three jobs as a new user does them, and the rest of exploring.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { folderRoute } from '../support/doc-trees'
import { generatedWeb, seedsOf, siteName } from '../support/generated-web'
import { manualRoutes } from '../support/manual'
import { anchors, computed, doc, nonsense } from '../support/server'
import { axeFindings, expect, test } from './fixtures'

test('on the sample web, find the page that text alone would miss, and see why', async ({ launch }) => {
  const window = await launch()
  const { page, inspector } = window
  await window.sample()
  await window.step('sample-crawled')
  const legend = (await page.getByRole('figure', { name: 'Legend' }).boundingBox())!
  expect((await window.drawn()).nodes.filter(({ x, y }) => x < legend.x + legend.width && y > legend.y)).toEqual([])
  const hub = inspector.getByRole('region', { name: 'Best starting points' }).getByRole('listitem').first()
  await expect(hub).toContainText('no match')
  await hub.getByRole('button', { name: 'Reading list: crawling' }).click()
  await expect(inspector).toContainText('TEXTINFO 0.00')
  await expect(inspector).toContainText('All of its score comes from where it leads')
  const gains = (await inspector.locator('.gain').allTextContents()).map(Number)
  const total = gains.pop()!
  expect(total).toBeGreaterThan(0.4)
  expect(gains.reduce((sum, gain) => sum + gain)).toBeCloseTo(total, 2)
  await expect(page.getByRole('row', { selected: true })).toContainText('Reading list')
  await window.step('sample-explained')

  const calendar = page.getByRole('article', { name: 'Endless sequence' })
  await expect(calendar).toContainText('calendar?month=*')
  await calendar.getByRole('button', { name: 'Show' }).click()
  await expect.poll(async () => (await window.drawn()).nodes.length).toBeLessThan(60)
  await window.step('sample-black-hole')
  expect(await axeFindings(window)).toEqual([])
})

test('in a manual, see the chapters as clusters and find where "vacuum" lives', async ({ launch, site }) => {
  // PostgreSQL's manual where Debian's package of it is installed, and otherwise one built the same way.
  const real = '/usr/share/doc/postgresql-doc-15/html'
  const server = await site(existsSync(real) ? { '*': folderRoute(real) } : manualRoutes(), { name: 'manual' })
  const window = await launch()
  const { page, inspector } = window
  await window.start(server.url('/index.html'))
  await window.finished()
  await expect(page.getByText(/menu links .*hidden/)).toBeVisible()
  await window.step('manual-crawled')

  const { nodes, edges } = await window.drawn()
  const at = new Map(nodes.map((node) => [node.id, node.at]))
  const apart = (a: string, b: string) => Math.hypot(at.get(a)!.x - at.get(b)!.x, at.get(a)!.y - at.get(b)!.y)
  const sections = edges.filter(
    ({ faint, target }) => !faint && !edges.some((edge) => !edge.faint && edge.source === target),
  )
  const chapters = [...new Set(sections.map(({ source }) => source))]
  const nearOwn = sections.filter(
    ({ source, target }) => chapters.filter((other) => apart(other, target) < apart(source, target)).length < 3,
  )
  expect(chapters.length).toBeGreaterThan(10)
  expect(nearOwn.length / sections.length).toBeGreaterThan(0.8)

  await page.locator('#query').fill('vacuum')
  await inspector
    .getByRole('region', { name: 'Best for the query' })
    .getByRole('button', { name: /Routine Vacuuming/ })
    .click()
  await expect(inspector.locator('mark').first()).toHaveText(/vacuum/i)
  await window.step('manual-vacuum')
  await inspector.getByRole('button', { name: 'Actions', exact: true }).click()
  await page.getByRole('menuitem', { name: 'Focus on its neighbourhood' }).click()
  await expect.poll(async () => (await window.drawn()).nodes.length).toBeLessThan(80)
  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', /^\d\d?$/)
  await window.step('manual-focus')
})

test('in a web of 50 sites, find the central ones, add an uncrawled one and export the figure', async ({
  launch,
  site,
  home,
}) => {
  const shape = { sites: 50, pagesPerSite: 4, outsiders: 6 }
  const server = await site({ '*': generatedWeb(shape) })
  const window = await launch()
  const { page, inspector } = window
  await window.start(seedsOf(shape, server.port).join('\n'))
  await window.finished()
  await page.getByRole('radio', { name: 'Sites' }).check()
  await page.getByRole('radio', { name: 'Visibility' }).check()
  await window.settled()
  // The generator cites its first site most.
  await expect(inspector.getByRole('region', { name: 'Central sites' }).getByRole('listitem').first()).toContainText(
    siteName(0),
  )
  await window.step('sites-central')

  await test.step('an edge lists the pages behind it', async () => {
    await expect(async () => {
      const { nodes, edges } = await window.drawn()
      const { source, target } = edges[Math.floor(Date.now() / 100) % edges.length]
      const [a, b] = [source, target].map((id) => nodes.find((node) => node.id === id)!)
      await page.mouse.click((a.x + b.x) / 2, (a.y + b.y) / 2)
      await expect(inspector.getByRole('region', { name: 'Edge' }).getByRole('listitem').first()).toContainText('“', {
        timeout: 1500,
      })
    }).toPass()
    await window.step('sites-edge')
    await window.button('Clear the selection').click()
    await expect(inspector.getByRole('region', { name: 'Central sites' })).toBeVisible()
  })

  await page.getByRole('tab', { name: 'Undecided sites' }).click()
  const mostCited = page.getByRole('grid', { name: 'Undecided sites' }).getByRole('row').nth(1)
  await expect(mostCited).toContainText(siteName(50))
  await window.step('sites-uncrawled')
  await mostCited.click()
  await page.keyboard.press('i')
  await window.button(/^Crawl \d+ queued/).click()
  await expect(page.getByText('204 fetched')).toBeVisible()
  await window.finished()

  await window.exportAs('Picture (SVG)', join(home, 'sites.svg'))
  await window.exportAs('Picture (PNG)', join(home, 'sites.png'))
  const svg = readFileSync(join(home, 'sites.svg'), 'utf8')
  for (const text of [siteName(0), 'Visibility', '204 pages crawled', 'Links that count']) expect(svg).toContain(text)
  expect(svg).not.toMatch(/#\w{8}/)
  expect(svg.match(/<circle/g)!.length).toBeGreaterThanOrEqual(56)
  expect(readFileSync(join(home, 'sites.png')).readUInt32BE(16)).toBe(3600)
  await window.step('sites-exported')
})

test('past the budget, pages fold into groups that open and close', async ({ launch, site }) => {
  const paths = Array.from(
    { length: 1800 },
    (_, i) => `/${['north', 'south', 'east'][i % 3]}/${i % 4 ? `${nonsense(i % 4)}/` : ''}${i}`,
  )
  const server = await site({
    '/': doc('Home', anchors(...paths)),
    '*': computed((url) => doc(nonsense(Number(url.pathname.split('/').at(-1))))),
  })
  const window = await launch()
  const { page } = window
  await window.start(server.url(), { 'Delay on a host, ms': 0, 'At once on a host': 8 })
  await window.finished()
  await expect(page.getByText(/\d+ nodes drawn · [\d,]+ in \d+ groups/)).toBeVisible()
  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', '1802')
  const { nodes } = await window.drawn()
  const group = nodes.find(({ shape }) => shape === 'round-rectangle')!
  await page.mouse.click(group.x, group.y)
  await expect.poll(async () => (await window.drawn()).nodes.length).toBeGreaterThan(nodes.length + 80)
  await window.settled()
  await window.step('groups-opened')
  const folder = await window.node(group.id)
  await page.mouse.click(folder.x, folder.y)
  await expect.poll(async () => (await window.drawn()).nodes.length).toBe(nodes.length)

  await test.step('and by keyboard', async () => {
    await window.settled()
    await page.getByRole('application').focus()
    await expect(async () => {
      await page.keyboard.press('PageDown')
      await expect(page.getByRole('tooltip')).toContainText('to open', { timeout: 300 })
    }).toPass({ intervals: [0] })
    await window.step('groups-pointed')
    await page.keyboard.press('Enter')
    await expect.poll(async () => (await window.drawn()).nodes.length).toBeGreaterThan(nodes.length + 80)
  })

  await page.getByRole('grid').focus()
  await page.keyboard.press('End')
  await expect(page.getByRole('row', { selected: true })).toHaveAttribute('aria-rowindex', '1802')
})

test('layouts, the timeline, and excluding with undo', async ({ launch, site }) => {
  const server = await site(manualRoutes())
  const window = await launch()
  const { page } = window
  const drawnCount = async () => (await window.drawn()).nodes.length
  await window.start(server.url('/index.html'))
  await window.finished()
  const all = await drawnCount()

  await page.getByLabel('Layout').selectOption('Rings')
  await window.settled()
  expect((await window.node('0')).at).toEqual({ x: expect.closeTo(0), y: expect.closeTo(0) })
  await page.getByLabel('Layout').selectOption('Tree')
  await window.settled()
  expect((await window.drawn()).nodes.sort((a, b) => a.x - b.x)[0].id).toBe('0')

  await window.button('Replay the crawl').click()
  await page.getByLabel('Responses so far').fill('10')
  await expect.poll(drawnCount).toBe(10)
  await window.step('timeline')
  await window.button('End the replay').click()
  await expect.poll(drawnCount).toBe(all)

  await window.settled()
  const { x, y } = await window.node('0')
  await page.mouse.click(x, y, { button: 'right' })
  await page.getByRole('menuitem', { name: /^Exclude the site/ }).click()
  await expect(page.getByText('0 fetched', { exact: true })).toBeVisible()
  await window.button('Undo').click()
  await expect.poll(drawnCount).toBe(all)
  expect(server.paths()).toHaveLength(all)
})

test('neighbours outside the scope are fetched on request, and raise the score', async ({ launch, site }) => {
  const far = await site({ '/': doc('Silk', anchors('/further')) }, { name: 'far' })
  const near = await site({ '/': doc('Home', anchors(far.url())) })
  const window = await launch()
  const { page, inspector } = window
  await window.start(near.url())
  await window.finished()
  await page.locator('#query').fill('silk')
  await expect(page.getByText('No page matches the query.')).toBeVisible()
  await page.getByRole('gridcell', { name: 'Home' }).click()
  await inspector.getByRole('button', { name: 'Fetch it' }).click()
  await window.button('Use this pace').click()
  await expect(inspector).toContainText('HYPERINFO 0.30 exact')
  expect(far.paths()).toEqual(['/'])
})
