import { expect, test } from 'vitest'
import { groupMatrix } from '../../src/main/reports/groups'

const grouped = (values: (string | null)[], edges: number[][]) =>
  groupMatrix(
    new Map(values.map((group, id) => [id, { group, isCrawled: id > 0 }])),
    edges.map(([source, target]) => ({ source, target })),
  ).matrix

test('the E-I index counts directed edges between coded sites, and says what it leaves out', () => {
  expect(
    grouped(
      ['x', 'x', 'y', 'y', null],
      [
        [0, 1],
        [1, 0],
        [1, 2],
        [2, 3],
        [3, 4],
        [3, 9],
      ],
    ),
  ).toEqual({
    groups: [
      { name: 'x', sites: 2, uncrawled: 1, ei: -1 / 3 },
      { name: 'y', sites: 2, uncrawled: 0, ei: -1 },
    ],
    cells: [
      [2, 1],
      [0, 1],
    ],
    ei: -0.5,
    expected: 1 / 3,
    leftOut: { sites: 1, edges: 1 },
    others: null,
  })
})

test('groups that share a row still count as different groups', () => {
  const { others, cells, ei } = grouped(
    Array.from({ length: 20 }, (_, i) => `g${i}`),
    [[18, 19]],
  )
  expect([others, cells[15][15], ei]).toEqual(['5 other groups', 1, 1])
})
