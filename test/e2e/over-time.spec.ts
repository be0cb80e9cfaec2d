// The steps and the numbers of docs/over-time.md.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { axeFindings, expect, test } from './fixtures'

const GUIDE = readFileSync(join(import.meta.dirname, '../../docs/over-time.md'), 'utf8').replace(/\s+/g, ' ')

test('a study goes from seeds and three years to a figure of the split', async ({ launch, home }) => {
  test.slow()
  const window = await launch()
  const { page } = window
  await window.button('Try a study over time').click()
  await window.finished()

  await test.step('two more years are added', async () => {
    await page.getByRole('tab', { name: 'Changes' }).click()
    for (const year of ['2016', '2020']) {
      await window.button('Add a period…').click()
      await page.getByLabel('Year or period').fill(year)
      await window.button('Crawl that period').click()
      await expect(page.getByLabel('To period')).toHaveValue(year, { timeout: 90_000 })
      await expect(window.state).toHaveText('Finished', { timeout: 90_000 })
    }
  })

  await test.step('a thin year is not taken for a change', async () => {
    const kinds = page.getByRole('group', { name: 'Kinds of change' })
    await expect(kinds).toContainText(/Went 1.*Changed community 2.*Not observed 10/, { timeout: 60_000 })
    await expect(page.getByText(/In 2016: 49 of 59 sites observed.* 75 new, 119 lost.* 111 not observed/)).toBeVisible()
    expect(GUIDE).toMatch(/49 of the 59 sites.* 75 edges are new and 119 lost.* 111 /)
    await page.getByLabel('Find a change').fill('canoe')
    const selected = page.getByRole('region', { name: 'The selected change' })
    await expect(selected).toContainText(/Changed community.*free-river/)
    expect(await axeFindings(window)).toEqual([])
    await selected.getByRole('button', { name: 'Canoe Club', exact: true }).click()
    await expect(page.getByRole('insertion').first()).toBeVisible({ timeout: 60_000 })

    await page.getByRole('radio', { name: 'Sites' }).check()
    await page.getByLabel('Only sites observed in both').check()
    await expect(kinds).toContainText(/^(?!.*Not observed).*Edited/, { timeout: 60_000 })
    await page.getByLabel('Only sites observed in both').uncheck()
    await page.getByLabel('From period').selectOption('2012')
    await expect(kinds).toContainText(/Came 6.*Went 1/, { timeout: 60_000 })
    await page.getByText('The words of each period').click()
    await expect(page.getByRole('list', { name: 'Words of 2020' })).toContainText('reservoir', { timeout: 60_000 })
  })

  await test.step('the timeline shows the split', async () => {
    await page.getByRole('radio', { name: 'Timeline' }).check()
    await page.getByLabel('Count the pages that match').fill('reservoir OR flood')
    const rows = page.getByRole('table', { name: 'Timeline' }).getByRole('row')
    const figures = [/^2012.*0\.15.*6\.5%0\.13$/, /^2016.*0\.28.*44\.7%−0\.60$/, /^2020.*0\.44.*57\.6%−0\.98$/]
    await expect(rows).toHaveText([/^Period/, ...figures], { timeout: 60_000 })
    expect(GUIDE).toMatch(/2012 .* 0\.15 .* 0\.13 .* 6\.5%.* 0\.28 .* −0\.60 .* 44\.7%.* 0\.44 .* −0\.98 .* 57\.6%/)
    await expect(page.getByRole('img', { name: 'Chart: E-I index of stance' })).toContainText('−0.98')
    expect(await axeFindings(window)).toEqual([])
  })

  await test.step('the figure has the first and the last year side by side', async () => {
    await page.getByRole('tab', { name: 'Graph' }).click()
    await window.settled()
    await window.answerDialogs(join(home, 'split.svg'))
    await page.getByRole('banner').getByRole('button', { name: 'Export…' }).click()
    await page.getByRole('radio', { name: /SVG/ }).check()
    for (const year of ['2012', '2020']) await page.getByRole('checkbox', { name: year }).check()
    await window.button('Save as…').click()
    await expect(page.getByText('Exported split.svg.')).toBeVisible({ timeout: 60_000 })
    const figure = readFileSync(join(home, 'split.svg'), 'utf8')
    expect(figure).toMatch(/>2012<[^]*53 of 59 sites[^]* 499 [^]*>2020<[^]*58 of 59 sites[^]* 585 /)
  })
})
