import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { byCategory, byNumber, swatchText } from '../../src/shared/map/figure/painters'
import { describeTie, scaleOf } from '../../src/shared/map/figure/scale'
import { pictureName, readSavedLayout } from '../../src/shared/map/layout'

const thing = (colour) =>
  ({ key: '', kind: 'node', count: 1, state: 'fetched', coverage: null, colour, size: null }) as const

test.each([
  ['near the top', (i) => 0.25 - 0.0001 * i],
  ['near 0', (i) => 0.0001 * i],
])('values that crowd %s still take half of the ramp', (_, valueOf) => {
  const crowd = Array.from({ length: 100 }, (__, i) => valueOf(i))
  const positions = crowd.map(scaleOf([0, ...crowd, 0.25]).position)
  expect(Math.max(...positions) - Math.min(...positions)).toBeGreaterThan(0.48)
})

test('a greater value always lies further along the ramp, and ticks neither touch nor repeat', async () => {
  const values = fc.array(fc.integer({ min: 0, max: 9999 }).map((value) => value / 10_000))
  await fc.assert(
    fc.property(values, (some) => {
      const { position, ticks } = scaleOf(some)
      for (const a of some) for (const b of some) expect(Math.sign(position(a) - position(b))).toBe(Math.sign(a - b))
      expect(new Set(ticks.map(({ text }) => text)).size).toBe(ticks.length)
      expect(ticks.every(({ at }, i) => !i || at - ticks[i - 1].at > 0.2)).toBe(true)
    }),
    { seed: 3, numRuns: 50 },
  )
})

test('a large tie is said, but not one of zeros or of counts', () => {
  const tied = (value: number) => [...Array.from({ length: 30 }, () => value), 1, 2]
  expect([0.25, 0, 3].map((value) => describeTie([...tied(value), value === 3 ? 4 : 0.5]))).toEqual([
    '30 of 33 tie at 0.25',
    null,
    null,
  ])
})

test('depth has whole ticks, up to the deepest page of a group', () => {
  const field = { id: 'depth', label: '', subject: '', categories: null, pending: false, caveat: null }
  const { legend } = byNumber([thing(0), thing(1)], { ...field, extent: [0, 3] }, 'light')
  expect(legend.ramp!.ticks.map(({ text }) => text)).toEqual(['0', '1', '2', '3'])
})

test('a category keeps its colour when others are filtered out, and the small ones are counted', () => {
  const categories = ['a', 'b'].map((name, colour) => ({ name, colour }))
  const colourOfB = (values) => byCategory(values.map(thing), categories, 'light').paint(thing('b'))
  expect(colourOfB(['b'])).toEqual(colourOfB(['a', 'a', 'b']))
  const { legend } = byCategory(['a', 'x', 'y', 'y', null].map(thing), categories, 'light')
  expect(legend.swatches!.map(swatchText)).toEqual(['a (1)', '2 others (3)', 'None (1)'])
})

test('the layout that version 0.1 saved opens with its positions and drags', () => {
  const picture = { positions: { 0: [1, 2], 4: [3, 4] }, pinned: ['4'] }
  const saved = readSavedLayout({ colouring: 'holes', layout: 'rings', ...picture })
  expect([saved.colouring, saved.pictures[pictureName(saved)]]).toEqual(['holes', picture])
})
