import { anchors, asHtml, doc } from '../support/server'
import { axeFindings, expect, test } from './fixtures'

const SHOWN = '=1+1 <img src=x onerror="alert(1)"> {a|b}'
const WRITTEN = `${SHOWN.replaceAll('<', '&lt;').replaceAll('"', '&quot;')}\x1b`

test('the three reports lead to their pages, and keep crawled text as text', async ({ launch, site }) => {
  const head = `<meta name="keywords" content="silk, ${WRITTEN}"><meta name="description" content="${WRITTEN}">`
  let release
  const gate = new Promise((resolve) => (release = resolve))
  const plain = asHtml(doc('Plain', `<center>Middle</center>${anchors('/gone')}`))
  const web = await site({
    '/': doc('Home', `<p>Spiders spin webs.</p>${anchors('/odd', '/plain', '/odd#nowhere')}`),
    '/odd': doc(WRITTEN, `${head}\n<blink>Old</blink><a href="/gone">${WRITTEN}</a>`),
    '/plain': (request, response) => gate.then(() => plain(request, response)),
  })
  const window = await launch({ size: [1024, 700] })
  const { page } = window
  const open = async (name: string) => {
    await page.getByRole('tab', { name }).click()
    return page.getByRole('tabpanel', { name })
  }
  await window.start(web.url())
  await expect(page.getByText('2 fetched')).toBeVisible()

  // What was counted while the crawl ran is counted again once it has ended.
  const statistics = await open('Statistics')
  const pages = statistics.getByRole('definition').first()
  await expect(pages).toHaveText('2')
  release()
  await expect(pages).toHaveText('3')
  await expect(statistics.getByText('checked 3 pages')).toBeVisible({ timeout: 60_000 })
  await expect(statistics.getByText(/line 2:/).first()).toBeVisible()
  expect(await axeFindings(window)).toEqual([])
  const label = statistics.getByRole('article', { name: 'Obsolete tags' }).getByText('center')
  await label.click()
  await expect(window.inspector.getByText('Plain', { exact: true }).first()).toBeVisible()

  await open('Statistics')
  await expect(label).toBeInViewport()
  await window.button('Browser-specific tags as a table').press('Enter')
  await window.button('blink').press('Enter')
  await expect(window.inspector).toContainText(SHOWN)

  const health = await open('Link health')
  await expect(health.getByText('1 address, 2 links')).toBeVisible()
  await expect(health.getByText(SHOWN)).toBeVisible()
  await expect(health.getByRole('button', { name: 'Missing fragments 1' })).toBeVisible()
  expect(await axeFindings(window)).toEqual([])
  Object.assign(web.routes, { '/gone': doc('Back in Zürich'), '/plain': doc('Plain') })
  await window.button('Check again').click()
  await expect(health.getByText('Dead links: none')).toBeVisible({ timeout: 60_000 })
  expect(web.paths().filter((path) => path === '/plain')).toHaveLength(2)
  await health.getByRole('button', { name: 'Missing fragments' }).click()
  await expect(health.getByRole('heading', { name: '/odd#nowhere' })).toBeVisible()
  await health.getByRole('button', { name: /:\d+$/ }).click()
  await expect(window.inspector.getByText('Home', { exact: true }).first()).toBeVisible()

  const catalogue = await open('Catalogue')
  await catalogue.getByLabel('Find in the catalogue').fill('zurich')
  await expect(catalogue.getByRole('heading', { level: 3 })).toHaveText(['Back in Zürich'])
  await catalogue.getByLabel('Find in the catalogue').fill('')
  await catalogue.getByRole('button', { name: 'silk 1' }).click()
  await expect(catalogue.getByRole('heading', { level: 3 })).toHaveText([SHOWN])
  await expect(catalogue.locator('img')).toHaveCount(0)
  expect(await axeFindings(window)).toEqual([])
})
