import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { framing, LEGEND } from '../../src/renderer/graph/framing'
import { Crowd, LabelSpace } from '../../src/shared/map/figure/label-placement'
import { pageLayout } from '../../src/shared/map/layouts/pages'
import { ringsLayout } from '../../src/shared/map/layouts/rings'
import { treeLayout } from '../../src/shared/map/layouts/tree'

const SEEDED = { seed: 2, numRuns: 40 }

const trees = fc.array(fc.nat(), { minLength: 2, maxLength: 80 }).map((choices) => {
  const depth: number[] = []
  return choices.map((choice, i) => {
    const parent = i ? choice % i : -1
    depth[i] = i ? depth[parent] + 1 : 0
    return { x: 0, y: 0, radius: 5, site: 'a', place: null, parent, previous: parent, depth: depth[i], pinned: false }
  })
})

test('rings and the tree put every node further out than the one before it, and none on another', async () => {
  await fc.assert(
    fc.property(trees, (bodies) => {
      for (const [points, outwards] of [
        [ringsLayout(bodies), ([x, y]) => Math.hypot(x, y)],
        [treeLayout(bodies), ([x]) => x],
      ] as const) {
        expect(bodies.slice(1).every(({ previous }, i) => outwards(points[i + 1]) > outwards(points[previous]))).toBe(
          true,
        )
        expect(points.every((a, i) => points.slice(0, i).every((b) => Math.hypot(a[0] - b[0], a[1] - b[1]) > 8))).toBe(
          true,
        )
      }
    }),
    SEEDED,
  )
})

test('the force layout leaves a pinned node alone, and copes with parents in a circle', () => {
  const bodies = [1, 2, 0, 0].map((parent, i) => ({
    x: 300,
    y: -40,
    radius: 5,
    site: 'a',
    place: null,
    parent,
    previous: -1,
    depth: null,
    pinned: i === 3,
  }))
  pageLayout({ layout: 'force', bodies, links: new Int32Array(), fresh: true, heat: 0, moveSites: true }).tick(100)
  expect(bodies[3]).toMatchObject({ x: 300, y: -40 })
  expect(new Set(bodies.map(({ x }) => x).filter(Number.isFinite)).size).toBe(4)
})

test('labels never overlap or leave the picture', async () => {
  await fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(400), fc.nat(100)), { minLength: 30 }), (wishes) => {
      const space = new LabelSpace(400, 100)
      const placed = wishes.map((wish) => space.claim([wish], 60, 12)).filter((at) => at !== null)
      expect(placed.every(([x, y]) => x >= 30 && x <= 370 && y >= 6 && y <= 94)).toBe(true)
      expect(
        placed.every((a, i) =>
          placed.slice(0, i).every((b) => Math.abs(a[0] - b[0]) >= 60 || Math.abs(a[1] - b[1]) >= 12),
        ),
      ).toBe(true)
    }),
    SEEDED,
  )
})

test('a chain of 1,500 pages starts out as a compact picture', () => {
  const bodies = Array.from({ length: 1500 }, (_, i) => ({
    x: 0,
    y: 0,
    radius: 5,
    site: 'a',
    place: null,
    parent: i - 1,
    previous: -1,
    depth: i,
    pinned: false,
  }))
  pageLayout({ layout: 'force', bodies, links: new Int32Array(), fresh: true, heat: 0, moveSites: true })
  expect(Math.max(...bodies.map(({ x, y }) => Math.hypot(x, y)))).toBeLessThan(2000)
})

test('a label takes the side on which it hides no node', () => {
  const crowd = new Crowd(200, 200, [{ x: 100, y: 120, r: 4 }])
  expect(
    crowd.emptiestFirst(
      [
        [100, 120],
        [100, 80],
      ],
      60,
      13,
    )[0],
  ).toEqual([100, 80])
})

test('the whole graph is in view, and none of it under the legend', async () => {
  const point = fc.tuple(fc.integer({ min: -900, max: 900 }), fc.integer({ min: -900, max: 900 }))
  await fc.assert(
    fc.property(fc.array(point, { minLength: 1, maxLength: 60 }), (points) => {
      const { centre, zoom } = framing(points, 800, 500)
      const shown = points.map(([x, y]) => [400 + (x - centre[0]) * zoom, 250 + (y - centre[1]) * zoom])
      expect(shown.filter(([x, y]) => x < 0 || x > 800 || y < 0 || y > 500)).toEqual([])
      expect(shown.filter(([x, y]) => x < LEGEND.width && y > 500 - LEGEND.height)).toEqual([])
    }),
    SEEDED,
  )
})
