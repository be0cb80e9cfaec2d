import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { doc, nonsense } from '../support/server'
import { axeFindings, expect, test } from './fixtures'

const textOf = (n: number) =>
  n % 2 ? 'Bake the rye bread in a hot oven.' : 'The boat left the harbour with bread and rye.'

test('a query leads by keyboard to its reasons, its text and its matches, and a code is learnt', async ({
  launch,
  site,
  home,
}) => {
  const paths = Array.from({ length: 12 }, (_, n) => `/${nonsense(n)}`)
  const web = await site({
    '/': doc(
      'Home',
      paths.map((path, n) => `<a href="${path}">${n === 1 ? 'rye bread' : nonsense(n)}</a>`).join('<br>'),
    ),
    ...Object.fromEntries(
      paths.map((path, n) => [
        path,
        doc(nonsense(n), `<p>${textOf(n)} <a href="/">Back home</a><img src="/seen" onerror="document.title='run'">`),
      ]),
    ),
  })
  const window = await launch({ size: [1024, 700] })
  const { page, inspector } = window
  await window.start(web.url())
  await window.finished()
  const requests = web.hits.length

  await page.getByRole('searchbox', { name: 'Query' }).fill('"rye bread"')
  const best = inspector.getByRole('region', { name: 'Best for the query' }).getByRole('button')
  await expect(best.first()).toHaveText(nonsense(1))
  await page.keyboard.press('ArrowDown')
  await expect(best.first()).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(inspector.getByRole('region', { name: 'Relevance' })).toContainText(
    /What links say0\.\d+rye bread1 link/,
  )
  await expect(inspector).toBeFocused()

  await window.button('Show only pages that match').click()
  await inspector.getByRole('radio', { name: 'Read' }).check()
  await expect(inspector.locator('.reader mark')).toHaveText(['rye bread'])
  expect(await axeFindings(window)).toEqual([])
  await inspector.getByRole('link', { name: 'Back home' }).click()
  await expect(inspector.getByRole('heading', { name: 'Home' })).toBeVisible()
  expect(web.hits.length).toBe(requests)
  await expect(page.getByText(/^7 nodes drawn/)).toBeVisible()

  await window.button('Hits and concordance…').click()
  await expect(page.getByRole('dialog')).toContainText('7 of 13 pages match')
  await expect(page.getByRole('region', { name: 'Concordance' }).locator('mark')).toHaveCount(7)
  await window.button('Close').click()
  await page.getByLabel('Text must match').fill('rye (bread')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert').locator('mark')).toHaveText('(')
  await page.getByLabel('Text must match').fill('')

  const examples = paths.slice(0, 8).map((path, n) => `${web.url(path)},${n % 2 ? 'baking' : 'sailing'}`)
  writeFileSync(join(home, 'examples.csv'), ['url,subject', ...examples].join('\n'))
  await window.answerDialogs(join(home, 'examples.csv'))
  await page.getByRole('searchbox', { name: 'Query' }).press('ArrowDown')
  await inspector.getByText('Learn a code from examples').click()
  await window.button('Load a table of url and label…').click()
  await expect(inspector).toContainText('Right for 100% of the 8 examples')
  await inspector.getByLabel('Least confidence').scrollIntoViewIfNeeded()
  await window.step('learning')
  await inspector.getByLabel('subject of Home').selectOption('sailing')
  await inspector.getByLabel('Least confidence').selectOption('All suggestions')
  await window.button('Accept 4').click()
  await expect(inspector).toContainText(/baking.*6 coded · 0 suggested.*sailing.*7 coded/)
})
