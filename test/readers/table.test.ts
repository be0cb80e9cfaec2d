import { writeXlsx } from 'hucre'
import { expect, test } from 'vitest'
import { formatCsv } from '../../src/main/files/csv-rows'
import { readTable } from '../../src/main/files/table'
import { scratch } from '../support/lab'

const ROWS = [
  ['Genève', '-1; 2, "3"'],
  ['@ana', ''],
]

async function read(content: string | Uint8Array) {
  const table = await readTable(scratch('table', content), ['site', 'home page'])
  return table.rows.map(({ cells }) => [cells[table.column('name', 'site')], cells[table.column('Home page')]])
}

test.each([
  [
    'our own export',
    [
      ...formatCsv(
        ['site', 'homePage'],
        ROWS.map(([site, homePage]) => ({ site, homePage })),
      ),
    ].join(''),
  ],
  ['titles and semicolons', 'sep=;\r\nSite;;\r\n;;\r\n;HOME_PAGE;Site\r\n;"-1; 2, ""3""";Genève\r\n;;\r\n;;@ana\r\n'],
  ['a legacy encoding', Buffer.from('Site , Home page\nGenève , "-1; 2, ""3"""\n# later\n@ana', 'latin1')],
  ['UTF-16 with tabs', Buffer.from('\ufeffsite\thome page\nGenève\t-1; 2, "3"\nsite\thome page\n@ana\t', 'utf16le')],
  ['Markdown', '| Site | Home page |\n| --- | --- |\n| Genève | -1; 2, "3" |\n| @ana | |'],
])('%s', async (_, content) => expect(await read(content)).toEqual(ROWS))

test('a workbook is read from the sheet with the header, and its rows keep their numbers', async () => {
  const rows = [['Study'], ['Site', 'Note'], ['a', 'two\nlines'], ['b', new Date('2020-05-01')]]
  const path = scratch(
    'a.xlsx',
    await writeXlsx({
      sheets: [
        { name: 'A', rows: [['Hello']] },
        { name: 'B', rows },
      ],
    }),
  )
  expect((await readTable(path, ['site'])).rows).toEqual([
    { line: 3, cells: ['a', 'two\nlines'] },
    { line: 4, cells: ['b', '2020-05-01'] },
  ])
})

test.each([
  ['a,b\n1,2', /no header row with a column named “site” or “home page”/],
  ['site,b\n1,2\n1,2,3', /line 3: there are more fields/],
  ['site,b\n"1,2', /never closed/],
])('%j is refused', (text, message) => expect(read(text)).rejects.toThrow(message))
