import { writeXlsx } from 'hucre'
import { expect, test } from 'vitest'
import { readSeedFile } from '../../src/main/corpus/seeds'
import { readCorpusTable } from '../../src/main/corpus/table'
import { formulaLinks } from '../../src/main/files/formula-links'
import { readSheets } from '../../src/main/files/table-sheets'
import { scratch } from '../support/lab'

const workbook = async (rows: unknown[][], cells = {}) =>
  scratch('book.xlsx', await writeXlsx({ sheets: [{ name: 'Sites', rows, cells: new Map(Object.entries(cells)) }] }))

test('a link wins over its label, and a formula gives a whole address or none', async () => {
  const path = await workbook(
    [
      ['url', 'slug'],
      ['Weir.org', ''],
      ['', 'mira'],
      ['', 'radu'],
    ],
    {
      '1,0': { value: 'Weir.org', hyperlink: { target: 'https://north.weir.example/' } },
      '2,0': { formula: 'HYPERLINK("https://host.example/"&B3,"Mira")', formulaResult: 'Mira' },
      '3,0': { formula: 'HYPERLINK("https://host.example/"&UPPER(B4),"Radu")', formulaResult: 'Radu' },
    },
  )
  const { seeds, rejected } = await readSeedFile(path)
  expect(seeds.map(({ url }) => url)).toEqual(['https://north.weir.example/', 'https://host.example/mira'])
  expect(rejected).toMatchObject([{ line: 4, text: 'Radu' }])
})

test('a linked name gives a site its name and its prefix', async () => {
  const path = await workbook([['name'], ['Weir Trust']], {
    '1,0': { value: 'Weir Trust', hyperlink: { target: 'https://weir.example/trust' } },
  })
  expect((await readCorpusTable(path)).edit.rows).toMatchObject([
    { name: 'Weir Trust', prefixes: ['https://weir.example/trust'] },
  ])
})

test('a formula that was filled down follows its row', () => {
  const cells = new Map([
    ['0,0', { formula: 'HYPERLINK(CONCATENATE($C$1,"/",B1))', formulaSharedIndex: 0 }],
    ['1,0', { formula: '', formulaSharedIndex: 0 }],
  ])
  const linkAt = formulaLinks({
    rows: [
      ['', 'mira', 'http://host.example'],
      ['', 'radu'],
    ],
    cells,
  })
  expect([linkAt(0, 0), linkAt(1, 0), linkAt(1, 1)]).toEqual([
    'http://host.example/mira',
    'http://host.example/radu',
    undefined,
  ])
})

test('a time stays a time, and a cell that only has a colour adds no rows', async () => {
  const path = await workbook(
    [
      ['url', 'seen'],
      ['a.example', 0.4375],
    ],
    {
      '1,1': { value: 0.4375, style: { numFmt: 'hh:mm' } },
      '60000,400': { value: null, style: { font: { bold: true } } },
    },
  )
  expect(await readSheets(path, 2 ** 25)).toEqual([{ name: 'Sites', text: 'url\tseen\na.example\t10:30' }])
})

test('the limit holds for what a workbook unpacks to', async () => {
  const path = await workbook(Array.from({ length: 100 }, (_, i) => [`${i}${'a'.repeat(20_000)}`]))
  await expect(readSheets(path, 2 ** 20)).rejects.toThrow(/unpacks to more than the limit of 1 MiB/)
})
