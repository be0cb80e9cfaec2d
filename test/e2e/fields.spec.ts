import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { planted } from '../map/networks'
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

test('open a network, test its groups, and name a community for good', async ({ launch, home }) => {
  const { links, groupOf } = planted({ sites: 40, groups: 2, links: 300, mixing: 0.1 })
  const [edges, nodes] = [join(home, 'edges.csv'), join(home, 'nodes.csv')]
  writeFileSync(edges, `Source,Target\n${links.join('\n')}`)
  writeFileSync(
    nodes,
    `Id,Label,camp\n${groupOf.map((group, site) => `${site},Blog ${site},${['hill', 'dale'][group]}`).join('\n')}`,
  )
  const window = await launch()
  const { page } = window
  await window.answerDialogs(edges, nodes)
  await window.button('Open…').click()
  for (const name of ['Sites', 'Groups']) await page.getByRole('tab', { name, exact: true }).click()
  await expect(page.getByText(/^The division into 2 communities is clear/)).toBeVisible()
  await expect(page.getByText(/own camp more than chance would have it.*p ≤ 0\.001/)).toBeVisible()

  await expect(page.getByRole('button', { name: /^hill to dale/ })).toBeInViewport({ ratio: 1 })

  await page.getByLabel('Group by').selectOption('Community')
  await window.button(/^Rename 1 · around Blog/).click()
  await page.getByLabel('Name of community 1').fill('Uplanders')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('region', { name: 'Uplanders' })).toContainText(/camp: (hill|dale) 100%/)
  expect(await axeFindings(window)).toEqual([])
  const output = join(home, 'map.svg')
  await window.exportAs(/SVG/, output)
  expect(readFileSync(output, 'utf8')).toContain('Uplanders')
})
