// Positions and colours through edits, restarts and periods.
import { expect, test } from 'vitest'
import { CategoryColours } from '../../src/main/view/category-colours'
import { positionsOf } from '../../src/main/view/map-figure'
import type { Scene } from '../../src/main/view/scene'
import { paletteFor } from '../../src/shared/map/figure/palette'
import { siteLayout } from '../../src/shared/map/layouts/sites'
import { NO_MEMORY } from '../../src/shared/map/memory'
import { cli, scratch, tryCli } from '../support/lab'
import { archiveOf, hostOf, planted, splitting } from './networks'
import { asking, importedFrom, opened } from './studies'

const CAMPS = planted({ sites: 60, groups: 2, links: 500, mixing: 0.15 })
const SITES = asking({ level: 'sites' })

async function seen(scene: Scene) {
  const { nodes, summary } = await scene.whole(SITES)
  const { of } = paletteFor(nodes, summary, { markings: null, theme: 'light' })
  return new Map(
    nodes.map((node) => [node.site, { place: node.place, colour: of(node).colour, shape: of(node).shape }]),
  )
}

const edit = (file: string, table: string) => cli('sites', file, '--corpus', scratch('edit.csv', table))

test('a new name moves nothing, with or without a saved map, and a drag goes with the site', async () => {
  const { file, scene } = await importedFrom(archiveOf(CAMPS.links))
  const before = await seen(scene)
  await edit(file, `name,prefixes\nZebra,${hostOf(0)}`)
  const expected = new Map([...before].map(([site, look]) => [site === hostOf(0) ? 'Zebra' : site, look]))
  expect(await seen(opened(file).scene)).toEqual(expected)

  const later = opened(file, scene.memory()).scene
  expect(await seen(later)).toEqual(expected)
  const dragged = `s:${hostOf(0)}`
  const positions = positionsOf(await later.whole(SITES), { positions: { [dragged]: [7, 9] }, pinned: [dragged] })
  expect(positions.get('s:Zebra')).toEqual([7, 9])
})

test('marking sites out leaves the rest in place and in their colours, until the map is laid out again', async () => {
  const { file, scene } = await importedFrom(archiveOf(CAMPS.links))
  const before = await seen(scene)
  // Taking these from the first community makes it the second.
  const first = [...before].filter(([, { colour }]) => colour === '#0072b2').slice(-3)
  await edit(file, ['site,status', ...first.map(([site]) => `${site},out`)].join('\n'))
  for (const [site] of first) before.delete(site)

  const later = opened(file, scene.memory()).scene
  expect(await seen(later)).toEqual(before)
  expect((await later.whole(SITES)).summary).toMatchObject({
    placedBy: 'kept',
    colour: { categories: [{ colour: 1 }, { colour: 0 }] },
  })
  later.places.layOutAgain()
  expect((await later.whole(SITES)).summary.placedBy).toBe('links')
  expect(await seen(later)).not.toEqual(before)
})

test('a new layout faces the same way as the one before', () => {
  const sorted = CAMPS.links.toSorted(([a], [b]) => a - b)
  const offsets = Int32Array.from({ length: 61 }, (_, node) => sorted.filter(([source]) => source < node).length)
  const network = { size: 60, offsets, targets: Int32Array.from(sorted, ([, target]) => target) }
  const plain = siteLayout(network)
  const mirrored = siteLayout(
    network,
    plain.map((value, i) => (i % 2 ? value : -value)),
  )
  expect([mirrored[2] - mirrored[0], mirrored[3] - mirrored[1]]).toEqual([
    expect.closeTo(plain[0] - plain[2], 2),
    expect.closeTo(plain[3] - plain[1], 2),
  ])
})

test('a category keeps its colour when another outgrows it, or it is missing for a period', () => {
  const colours = new CategoryColours(NO_MEMORY)
  expect(colours.ofCategories('camp', ['for', 'against'], true)).toEqual([0, 1])
  expect(colours.ofCategories('camp', ['neutral', 'against'], true)).toEqual([2, 1])
  expect(new CategoryColours(colours.saved()).ofCategories('camp', ['against', 'for', 'neutral'], true)).toEqual([
    1, 0, 2,
  ])
})

test('sites and camps hold still through the periods, and those not observed are drawn apart', async () => {
  const { file, analysis, scene } = await importedFrom(splitting().archive)
  const at = (period: string) => (analysis.setLens({ at: period }), seen(scene))
  const [last, first, thin] = [await at('2020'), await at('2012'), await at('2016')]
  for (const [site, { place }] of last) expect([first.get(site)!.place, thin.get(site)!.place]).toEqual([place, place])
  const missed = Array.from({ length: 20 }, (_, site) => hostOf(site))
  expect([...thin].flatMap(([site, { shape }]) => (shape === 'dashed' ? site : [])).sort()).toEqual(missed.sort())
  expect([...thin].filter(([site, { colour }]) => colour === last.get(site)!.colour).length).toBeGreaterThan(65)
  expect(await at('2020')).toEqual(last)

  const { stdout } = await cli('export', file, '--format', 'svg', '--sites', '--periods', 'each', '-o', '-')
  for (const text of ['>2012<', '>2020<', '60 of 80 sites of the corpus observed', '>Not observed<'])
    expect(stdout).toContain(text)
  const heights = [...stdout.matchAll(/cy="(.*?)".*<title>s30\.test</g)].map(([, y]) => y)
  expect(heights).toEqual(Array(3).fill(heights[0]))
  const refused = await tryCli('export', file, '--format', 'svg', '--periods', '2012,2013', '-o', '-')
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('no capture in the period “2013”') })
})
