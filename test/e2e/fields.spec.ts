import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { axeFindings, expect, test } from './fixtures'

test('add a measure to the table, filter the sites, export them, and keep a query', async ({ launch, home }) => {
  const window = await launch()
  const { page } = window
  await window.sample()
  await window.button('Columns').click()
  await page.getByRole('group', { name: 'Columns' }).getByLabel('PageRank').check()
  await page.keyboard.press('Escape')
  await window.button('PageRank').click()
  await expect(page.getByRole('row').nth(1).getByRole('gridcell').last()).toHaveText(/^0\.\d+$/)

  await page.getByRole('radiogroup', { name: 'Level' }).getByText('Sites').click()
  await window.settled()
  const drawn = async () => (await window.drawn()).nodes.map(({ id }) => id.slice('s:'.length)).sort()
  const all = await drawn()
  await page.getByLabel('Cited by at least').fill('3')
  await page.getByLabel('Filter by', { exact: true }).selectOption('sites community')
  await page.getByRole('group', { name: 'Community' }).getByRole('checkbox').first().check()
  await window.settled()
  const output = join(home, 'sites.json')
  await window.exportAs(/^JSON/, output, 'Only what the filters show')
  const { nodes } = JSON.parse(readFileSync(output, 'utf8'))
  expect(nodes.map(({ id }) => id)).toEqual(await drawn())
  expect(nodes.length).toBeLessThan(all.length)
  expect(new Set(nodes.map(({ community, visibility }) => community === 1 && visibility >= 3))).toEqual(new Set([true]))
  await expect(window.button(`Site · ${nodes.length}`)).toBeVisible()

  const query = page.getByLabel('Query', { exact: true })
  await query.fill('bread')
  await window.button('Keep').click()
  await query.fill('spiders')
  await expect(window.button('Keep')).toBeVisible()
  expect(await axeFindings(window)).toEqual([])
  await window.button('Back to the study’s query').click()
  await expect(query).toHaveValue('bread')
})
