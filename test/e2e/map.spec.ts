import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { archiveOf, hostOf, neighbourAgreement, planted, splitting } from '../map/networks'
import type { Window } from '../support/window'
import { openInBrowser } from '../support/browser'
import { axeFindings, expect, test } from './fixtures'

const { links, groupOf } = planted({ sites: 200, groups: 2, links: 3000, mixing: 0.2 })
const CLI = join(import.meta.dirname, '../../bin/orbweaver.js')

async function drag(window: Window, id: string) {
  const { x, y, at: before } = await window.node(id)
  await window.page.mouse.move(x, y)
  await window.page.mouse.down()
  await window.page.mouse.move(x + 50, y + 40, { steps: 4 })
  await window.page.mouse.up()
  const { at } = await window.node(id)
  expect(at.x).toBeGreaterThan(before.x)
  return { x: expect.closeTo(at.x, 0), y: expect.closeTo(at.y, 0) }
}

test('the map shows two camps, keeps every drag, and looking does not write to the file', async ({ launch, home }) => {
  const file = join(home, 'camps.orb')
  writeFileSync(join(home, 'camps.warc'), archiveOf(links))
  execFileSync('node', [CLI, 'import', join(home, 'camps.warc'), '-o', file], { stdio: 'ignore' })
  const untouched = readFileSync(file)

  const looking = await launch({ args: [file] })
  await looking.settled()
  await expect(looking.page.getByText('200 sites drawn')).toBeVisible()
  await test.step('Cytoscape draws without its caches', async () => {
    const renderer = await looking.page.locator('.graph .canvas').evaluate((container) => {
      const own = container['_cyreg'].cy.renderer()
      const { eleTxrCache, lyrTxrCache } = own.data
      return {
        replaced: ['drawLayeredElements', 'drawCachedElements'].map((name) => typeof Object.getPrototypeOf(own)[name]),
        cached: [eleTxrCache.lookup.cachesByLvl.size, Object.keys(lyrTxrCache.layersByLevel).length],
        listens:
          typeof own.onUpdateEleCalcs === 'function' && String(own.onUpdateEleCalcs).includes('onUpdateEleCalcsFns'),
      }
    })
    expect(renderer).toEqual({ replaced: ['function', 'function'], cached: [0, 0], listens: true })
  })
  const page0 = await looking.node(`s:${hostOf(0)}`)
  await looking.page.mouse.click(page0.x, page0.y)
  await looking.page.mouse.wheel(0, 100)
  await looking.page.getByRole('tab', { name: 'Catalogue' }).click()
  await looking.menu('new')
  await looking.page.getByLabel('Seed addresses').waitFor()
  await looking.close()
  expect(readFileSync(file).equals(untouched)).toBe(true)

  const window = await launch({ args: [file] })
  const { page } = window
  const choose = async (label: string, option: string) => {
    await page.getByLabel(label, { exact: true }).selectOption(option)
    await window.settled()
  }
  await expect(page.getByRole('tab', { name: 'Catalogue' })).toHaveAttribute('aria-selected', 'true')
  await page.getByRole('tab', { name: 'Graph' }).click()
  await expect(window.inspector.getByRole('heading', { name: hostOf(0) })).toBeVisible()
  await page.getByRole('radiogroup', { name: 'Level' }).getByRole('radio', { name: 'Pages' }).check()
  await window.menu('fit')
  await window.settled()

  await test.step('each layout and focus keeps its own drags', async () => {
    const dragged = await drag(window, '0')
    await choose('Layout', 'rings')
    await choose('Layout', 'force')
    expect((await window.node('0')).at).toEqual(dragged)

    const focus = async () => {
      const { x, y } = await window.node('0')
      await page.mouse.click(x, y, { button: 'right' })
      await page.getByRole('menuitem', { name: 'Focus on its neighbourhood' }).click()
      await window.settled()
    }
    const showAll = () =>
      window
        .button('Show all')
        .click()
        .then(() => window.settled())
    await focus()
    const inFocus = await drag(window, '0')
    await showAll()
    await focus()
    expect((await window.node('0')).at).toEqual(inFocus)
    await window.button('Lay out again').click()
    await showAll()
    expect((await window.node('0')).at).toEqual(dragged)
  })

  await test.step('the sites lie in two camps, each of one colour, and the figure is the command’s', async () => {
    await page.keyboard.press('Escape')
    await page.getByRole('radiogroup', { name: 'Level' }).getByRole('radio', { name: 'Sites' }).check()
    await window.settled()
    const groups = new Map(groupOf.map((group, site) => [`s:${hostOf(site)}`, group]))
    const sites = (await window.drawn()).nodes.map(({ id, at, fill }) => ({ ...at, fill, group: groups.get(id) }))
    expect(neighbourAgreement(sites)).toBeGreaterThan(0.95)
    expect(new Set(sites.map(({ group, fill }) => group + fill)).size).toBe(2)

    await choose('Colour by another field', 'pagerank')
    await window.exportAs('Picture (SVG)', join(home, 'window.svg'))
    const command = execFileSync('node', [
      CLI,
      'export',
      file,
      '--format',
      'svg',
      '--sites',
      '--colour',
      'pagerank',
      '-o',
      '-',
    ])
    expect(readFileSync(join(home, 'window.svg'), 'utf8')).toBe(String(command))
  })
})

test('the map holds still through periods, a new name and a restart, and goes out to readers', async ({
  launch,
  home,
}) => {
  const file = join(home, 'split.orb')
  const run = (...args: string[]) => execFileSync('node', [CLI, ...args], { stdio: 'ignore' })
  writeFileSync(join(home, 'split.warc'), splitting().archive)
  run('import', join(home, 'split.warc'), '-o', file)
  writeFileSync(join(home, 'codes.csv'), 'site,camp,note\ns30.test,<img src=x onerror=alert(1)>,off the record')
  run('sites', file, '--corpus', join(home, 'codes.csv'))

  const first = await launch({ args: [file] })
  await first.settled()
  const picture = async (window: Window) => {
    await window.settled()
    return new Map(
      (await window.drawn()).nodes.map(({ id, at, fill }) => [id, { x: Math.round(at.x), y: Math.round(at.y), fill }]),
    )
  }

  await test.step('a step to another period moves no site on the screen', async () => {
    const pixels = async () =>
      (await first.drawn()).nodes.map(({ id, x, y }) => `${id} ${Math.round(x)} ${Math.round(y)}`).sort()
    const before = await pixels()
    await first.button('Previous period').click()
    await expect(first.page.getByRole('figure', { name: 'Legend' })).toContainText('Not observed (20)')
    await first.button('Play the periods').click()
    await expect(first.page.getByRole('status', { name: 'Period' })).toHaveText('2020', { timeout: 60_000 })
    await first.settled()
    expect(await pixels()).toEqual(before)
  })

  await test.step('a click on a line shows its links', async () => {
    const { nodes, edges } = await first.drawn()
    const middles = edges.map(({ source, target }) => {
      const [a, b] = [source, target].map((key) => nodes.find(({ id }) => id === key)!)
      return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }
    })
    const free = middles.find(({ x, y }) => nodes.every((node) => Math.hypot(node.x - x, node.y - y) > 25))!
    await first.page.mouse.click(free.x, free.y)
    await expect(first.inspector.getByRole('heading', { name: /test → s/ }).first()).toBeVisible()
    await expect(first.inspector.getByTitle('It stands in the main text').first()).toBeVisible()
  })

  await test.step('the map follows the links that count, and the study keeps them', async () => {
    await first.button(/^Links:/).click()
    await expect(first.page.getByText('720 edges between sites')).toBeVisible()
    expect(await axeFindings(first)).toEqual([])
    await first.page.getByLabel('Least number of links for an edge').fill('2')
    await expect(first.page.getByText('720 with fewer links left out')).toBeVisible()
    await expect.poll(async () => (await first.drawn()).edges).toEqual([])
    await first.page.getByLabel('Least number of links for an edge').fill('1')
    await first.page.getByLabel('In the template').uncheck()
    await first.page.keyboard.press('Escape')
    await first.settled()
  })

  await drag(first, 's:s40.test')
  const left = await picture(first)
  await first.page.getByLabel('Colour by another field').selectOption('code:camp')
  await first.exportAs('Map for readers (HTML)', join(home, 'map.html'))
  await first.page.getByLabel('Colour by another field').selectOption('community')
  await first.menu('new')
  await first.page.getByLabel('Seed addresses').waitFor()
  await first.close()

  await test.step('a new name and a restart leave the map as it was', async () => {
    writeFileSync(join(home, 'name.csv'), 'name,prefixes\nAardvark,s40.test')
    run('sites', file, '--corpus', join(home, 'name.csv'))
    const second = await launch({ args: [file] })
    await expect(second.button(/^Links:/)).toHaveText('Links: text')
    expect(await picture(second)).toEqual(
      new Map([...left].map(([id, look]) => [id.replace('s40.test', 'Aardvark'), look])),
    )
    await second.close()
  })

  await test.step('a reader on a phone searches, filters and steps through it', async () => {
    expect(readFileSync(join(home, 'map.html'), 'utf8')).not.toContain('off the record')
    await using browser = await openInBrowser(join(home, 'map.html'), { width: 390, height: 760 })
    const { page } = browser
    const card = page.getByRole('complementary', { name: 'Details' })
    await expect(page.getByRole('status')).toContainText('80 sites drawn')
    await page.getByLabel('Find a site').fill('s30')
    await page.keyboard.press('Enter')
    await expect(card).toContainText('<img src=x onerror=alert(1)>')
    await expect(card.getByRole('heading', { name: /^Cites · [1-9]/ })).toBeVisible()
    const neighbour = card.getByRole('button', { name: /test$/ }).first()
    const name = (await neighbour.textContent())!
    await neighbour.click()
    await expect(card.getByRole('heading', { name, exact: true })).toBeVisible()
    await card.getByRole('button', { name: 'Close' }).click()

    const painted = () =>
      page
        .locator('canvas')
        .last()
        .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL())
    const before = await painted()
    await page.getByRole('img').press('ArrowLeft')
    await expect.poll(painted).not.toBe(before)
    await page.getByRole('button', { name: '2016' }).click()
    await page.getByText('Legend').click()
    await page.getByRole('button', { name: 'Not observed' }).click()
    await expect(page.getByRole('status')).toHaveText('20 of 80 sites shown')
    await page.getByRole('button', { name: 'Method' }).click()
    await expect(card).toContainText('Period: 2016')
    expect(browser.problems).toEqual([])
  })
})
