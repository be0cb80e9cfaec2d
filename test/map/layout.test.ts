import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { siteLayout } from '../../src/shared/map/layouts/sites'
import { neighbourAgreement, planted, type Link } from './networks'

function laidOut(size: number, links: Link[]) {
  const sorted = links.toSorted(([a], [b]) => a - b)
  const offsets = Int32Array.from({ length: size + 1 }, (_, node) => links.filter(([source]) => source < node).length)
  const positions = siteLayout({ size, offsets, targets: Int32Array.from(sorted, ([, target]) => target) })
  return Array.from({ length: size }, (_, node) => ({ x: positions[2 * node], y: positions[2 * node + 1] }))
}

test.each([
  ['two dense camps', { sites: 300, groups: 2, links: 4000, mixing: 0.2 }, 0.97],
  ['twelve groups', { sites: 360, groups: 12, links: 3000, mixing: 0.3 }, 0.9],
  ['a sparse network', { sites: 500, groups: 4, links: 900, mixing: 0.08 }, 0.85],
  ['mostly leaves', { sites: 60, groups: 3, links: 300, mixing: 0.15, leaves: 500 }, 0.95],
])('neighbours on the map share their group: %s', (_, shape, least) => {
  const { links, groupOf } = planted(shape)
  const points = laidOut(groupOf.length, links).map((point, site) => ({ ...point, group: groupOf[site] }))
  expect(neighbourAgreement(points)).toBeGreaterThan(least)
})

test('any network gets the same places each time, and no two sites lie on each other', async () => {
  const networks = fc.integer({ min: 0, max: 30 }).chain((size) => {
    const link = fc.tuple(fc.nat(Math.max(0, size - 1)), fc.nat(Math.max(0, size - 1)))
    return fc.tuple(fc.constant(size), fc.array(link, { maxLength: 2 * size, size: 'max' }))
  })
  await fc.assert(
    fc.property(networks, ([size, any]) => {
      const links = any.filter(([source, target]) => source !== target)
      const points = laidOut(size, links)
      expect(laidOut(size, links)).toEqual(points)
      expect(points.every((a, i) => points.slice(0, i).every((b) => Math.hypot(a.x - b.x, a.y - b.y) > 10))).toBe(true)
    }),
    { seed: 4, numRuns: 30 },
  )
})

test('sites that no link joins to the rest are not drawn among them', () => {
  const { links } = planted({ sites: 100, groups: 2, links: 500, mixing: 0.2 })
  const pairs = Array.from({ length: 40 }, (_, i): Link => [100 + 2 * i, 101 + 2 * i])
  const points = laidOut(200, [...links, ...pairs])
  const lowest = Math.max(...points.slice(0, 100).map(({ y }) => y))
  expect(points.slice(100).filter(({ y }) => y < lowest)).toEqual([])
})
