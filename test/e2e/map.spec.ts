import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { archiveOf, hostOf, neighbourAgreement, planted } from '../map/networks'
import type { Window } from '../support/window'
import { expect, test } from './fixtures'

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
  const page0 = await looking.node('0')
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
  await expect(window.inspector.getByRole('heading', { name: 'Site 0' })).toBeVisible()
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
