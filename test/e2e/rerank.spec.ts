import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { anchors, doc, movedTo } from '../support/server'
import { axeFindings, expect, test } from './fixtures'

test('results are pasted, re-ranked, judged, exported and shown again', async ({ launch, site, home }) => {
  const far = await site({ '/': doc('All about spiders', 'spiders') }, { name: 'far' })
  const near = await site({
    '/lonely': doc('<b>Lonely</b>', 'spiders and other things'),
    '/old': movedTo('/hub'),
    '/hub': doc('Reading list', anchors(far.url())),
  })
  const window = await launch({ size: [1024, 700] })
  const { page } = window
  await window.button('Re-rank a search engine’s results…').click()
  await page.getByLabel('Search results').fill(`url,score\n${near.url()},high`)
  await expect(page.getByText('line 2: the score “high” is not a number')).toBeVisible()
  await expect(window.button('Fetch and re-rank')).toBeDisabled()

  await page
    .getByLabel('Search results')
    .fill(`url;score\n${near.url('/lonely')};1,0\n${near.url('/gone')};0,95\n${near.url('/old')};0,9`)
  await expect(page.getByText('3 results, with the engine’s scores.')).toBeVisible()
  expect(await axeFindings(window)).toEqual([])
  await page.getByLabel('Delay on a host, ms').fill('0')
  await page.getByLabel('The query that they answer').fill('spiders')
  await page.keyboard.press('Enter')
  await window.button('Use this pace').click()

  const order = page.getByRole('list', { name: 'New order' }).getByRole('listitem')
  const reranked = [/Reading list.*▲ 2.*1\.20.*“All about spiders” gives 0\.30/, /<b>Lonely<\/b>.*▼ 1/, /gone.*dead/]
  await expect(order).toHaveText(reranked)
  await expect(page.locator('.rerank-slope line')).toHaveCount(3)

  writeFileSync(join(home, 'qrels.txt'), `1 0 ${near.url('/hub')} 1`)
  await window.answerDialogs(join(home, 'qrels.txt'))
  await window.button('Load judgements…').click()
  await expect(page.getByRole('row', { name: /^INFORMATION 1\.0000/ })).toBeVisible()
  await expect(page.getByRole('row', { name: /^Engine 0\.3333/ })).toBeVisible()
  expect(await axeFindings(window)).toEqual([])

  for (const [text, complaint] of [
    [`1 0 ${near.url('/hub')} high`, /the grade “high” is not a number/],
    [`1 0 ${near.url('/hub')} 0`, /No topic has a relevant document/],
  ]) {
    writeFileSync(join(home, 'faulty.txt'), text)
    await window.answerDialogs(join(home, 'faulty.txt'))
    await window.button('Load judgements…').click()
    await expect(page.getByText(complaint)).toBeVisible()
  }

  await window.answerDialogs(join(home, 'ranking.csv'))
  await window.button('Export ranking').click()
  await page.getByRole('menuitem', { name: 'CSV…' }).click()
  await expect(page.getByText('Exported ranking.csv.')).toBeVisible()
  expect(readFileSync(join(home, 'ranking.csv'), 'utf8')).toContain(`\n1,${near.url('/old')},3,0.9,0.3,1.2,`)

  await page.getByRole('slider', { name: 'Outer links, F_out' }).fill('0')
  await expect(page.getByText('The order is unchanged')).toBeVisible()
  await page.getByRole('combobox', { name: 'Preset' }).selectOption('Default')
  await expect(order).toHaveText(reranked)
  await page.getByRole('searchbox', { name: 'Query' }).fill('bread')
  await expect(page.getByText('The results keep this query')).toBeVisible()
  await page.getByRole('radio', { name: 'Relevance' }).first().click()
  await expect(order.first()).toContainText('own text')
  await window.close()

  const requests = near.hits.length
  const again = await launch({ args: [join(home, 'crawls/rerank-spiders.orb')] })
  await again.page.getByRole('tab', { name: 'Re-rank' }).click()
  await expect(again.page.getByRole('list', { name: 'New order' })).toContainText('own text')
  await again.page.getByRole('radio', { name: 'INFORMATION' }).first().click()
  await expect(again.page.getByRole('list', { name: 'New order' }).getByRole('listitem')).toHaveText(reranked)
  await expect(again.page.getByRole('heading', { name: '3 results for “spiders”' })).toBeVisible()
  await expect(again.page.getByRole('row', { name: /^Engine 0\.3333/ })).toBeVisible()
  await again.button('Reading list').click()
  await expect(again.inspector).toContainText('Reading list')
  expect(near.hits.length).toBe(requests)
})

test('the sample results lift the reading list that says nothing itself', async ({ launch }) => {
  const window = await launch()
  await window.button('Re-rank a search engine’s results…').click()
  await window.button('Try sample results').click()
  await expect(window.state).toHaveText('Finished', { timeout: 60_000 })
  await expect(window.page.getByText(/ · 1 not fetched$/)).toBeVisible()
  const order = window.page.getByRole('list', { name: 'New order' }).getByRole('listitem')
  await expect(order.first()).toContainText('Reading list: crawling▲ 8')
  await expect(window.page.getByText(/order and scores are made up/)).toBeVisible()
})
