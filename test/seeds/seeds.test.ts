import * as fc from 'fast-check'
import { writeOds, writeXlsx } from 'hucre'
import { expect, test } from 'vitest'
import { readSeedFile, readSeeds } from '../../src/main/corpus/seeds'
import { scratch } from '../support/lab'

const urls = (text: string, name = '') => readSeeds(text, name).seeds.map(({ url }) => url)

test.each([
  ['See (http://a.test/x), and “https://b.test/y”.', ['http://a.test/x', 'https://b.test/y']],
  ['- [Spider](http://a.test/Spider_(web)), **http://b.test/**', ['http://a.test/Spider_(web)', 'http://b.test/']],
  ['http://a.test/map/@1,2;z=3', ['http://a.test/map/@1,2;z=3']],
  ['http://a.test/,http://b.test/', ['http://a.test/', 'http://b.test/']],
  ['http://old.test/2020/http://a.test/', ['http://old.test/2020/http://a.test/']],
  [
    'example.org, www.example.com/a and notes.md by me@example.net, v1.2',
    ['https://example.org/', 'https://www.example.com/a'],
  ],
  ['localhost:8080\n10.1.2.3/a\n[::1]:81', ['http://localhost:8080/', 'http://10.1.2.3/a', 'http://[::1]:81/']],
  ['http://a.test/annual report.html', ['http://a.test/annual%20report.html']],
  ['url,weight\nhttp://a.test/a,3\n"http://a.test/b,c",4', ['http://a.test/a', 'http://a.test/b,c']],
  ['=HYPERLINK("http://a.test/";"A")', ['http://a.test/']],
  [
    '<DL><DT><A HREF="http://a.test/?a&amp;b" ICON_URI="http://icons.test/">http://text.test/</A>',
    ['http://a.test/?a&b'],
  ],
  ['{"children":[{"uri":"http:\\/\\/a.test\\/","iconUri":"http://icons.test/"}]}', ['http://a.test/']],
])('%j', (text, expected) => expect(urls(text)).toEqual(expected))

test('every rejected line is named, without its password', () => {
  const { seeds, rejected } = readSeeds(
    '# mine\nhttp://a.test\nftp://me:hunter2@b.test\n\nhttp://[x\nnothing here\nhtp://c.test',
  )
  expect(seeds).toHaveLength(1)
  expect(rejected.map(({ line }) => line)).toEqual([3, 5, 6, 7])
  expect(JSON.stringify(rejected)).not.toContain('hunter2')
})

test('a login is taken apart from its address', () => {
  expect(readSeeds('http://me:p%40ss@a.test/').seeds).toEqual([
    { url: 'http://a.test/', bare: false, login: 'me:p@ss' },
  ])
})

test('a file that is no text, or is not there, is refused with the cause', async () => {
  await expect(readSeedFile(scratch('a.xlsx', 'PK\x03\x04\0\0'))).rejects.toThrow(/neither text nor a workbook/)
  await expect(readSeedFile(scratch('a.pdf', '%PDF-1.7'))).rejects.toThrow(/not a text file/)
  await expect(readSeedFile(scratch('none.txt'))).rejects.toThrow(/does not exist/)
  await expect(readSeedFile(scratch('big.txt', Buffer.alloc(33 << 20, 'a')))).rejects.toThrow(/limit of 32 MiB/)
})

test('any way of saving a list gives the same seeds', async () => {
  const address = fc
    .tuple(
      fc.constantFrom('http://a.test', 'https://www.b.test:8443'),
      fc.stringMatching(/^(\/[a-zș0-9]{1,6}){1,3}(\?a=[0-9]&b=x)?$/),
    )
    .map((parts) => parts.join(''))
  const layouts: Record<string, (address: string) => string> = {
    'plain.txt': (a) => `  ${a}\t`,
    'notes.txt': (a) => `* Read <${a}>, then (${a}).`,
    'commas.csv': (a) => `"Pop, Ana",${a},1.5`,
    'semicolons.csv': (a) => `${a};0,5;;`,
    'tabs.tsv': (a) => `Name\t"${a}"`,
    'bookmarks.html': (a) => `<DT><A HREF="${a.replace('&', '&amp;')}">Name</A>`,
  }
  const encodings = [
    (text: string) => Buffer.from(text),
    (text: string) => Buffer.from(`\ufeff${text}`),
    (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  ]
  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(address, { minLength: 1, maxLength: 5 }),
      fc.constantFrom(...Object.keys(layouts)),
      fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
      fc.constantFrom(...encodings),
      async (addresses, name, newline, encode) => {
        const list = await readSeedFile(scratch(name, encode(addresses.map(layouts[name]).join(newline))))
        expect(list).toEqual({ seeds: addresses.map((a) => ({ url: new URL(a).href, bare: false })), rejected: [] })
      },
    ),
    { seed: 11, numRuns: 150 },
  )
})

test.each([
  ['a named column', 'Name,Camp,Web site\nAna,left,http://a.test/\n"See http://notes.test/",,b.test'],
  [
    'titles',
    'Sites;;\nFrom http://notes.test/;;\n\nName;Camp;URL\nAna;left;http://a.test/\nSee http://notes.test/;;b.test',
  ],
  ['another language', 'Name\tCamp\tAdresă\nAna\tleft\thttp://a.test/\nSee http://notes.test/\t\tb.test'],
  ['a password', 'Name|Camp|URL|Password\nAna|left|http://a.test/|hunter2\nSee http://me:hunter2@notes.test/||b.test|'],
  ['JSON', '[{"Name":"Ana","Camp":"left","url":"http://a.test/"},{"Name":"See http://notes.test/","url":"b.test"}]'],
])('the other columns are codes and no seeds: %s', (_, text) =>
  expect(readSeeds(text).seeds).toEqual([
    { url: 'http://a.test/', bare: false, codes: { Name: 'Ana', Camp: 'left' } },
    { url: 'https://b.test/', bare: true, codes: { Name: 'See http://notes.test/' } },
  ]),
)

test.each([
  ['Address,Site\n5 Mill Lane,a.test', ['https://a.test/']],
  ['from,to\nhttp://a.test/,http://b.test/', ['http://a.test/', 'http://b.test/']],
  ['a.test;website\nb.test;blog', ['https://a.test/', 'https://b.test/']],
  ['http://a.test/\nLinks, more\nhttp://b.test/', ['http://a.test/', 'http://b.test/']],
  ['#,url\n1,http://a.test/\n# 2,http://b.test/', ['http://a.test/']],
])('no address is lost to a header: %j', (text, expected) => expect(urls(text)).toEqual(expected))

test('a row without an address is named', () =>
  expect(readSeeds('name,url,note\nAna,,see http://notes.test/\nIon,a.test,').rejected).toEqual([
    { line: 2, text: 'Ana', problem: 'has nothing under “url”' },
  ]))

test('OPML gives the sites of its feeds, with their folders', () => {
  const feeds = `<opml><head><docs>http://notes.test/</docs></head><body><outline text="News">
    <outline text="http://title.test/" xmlUrl="http://feeds.test/a" htmlUrl="http://a.test/?a&amp;b"/></outline>
    <outline type="link" url="http://b.test/"/></body></opml>`
  expect(readSeeds(feeds).seeds).toEqual([
    { url: 'http://a.test/?a&b', bare: false, codes: { category: 'News' } },
    { url: 'http://b.test/', bare: false },
  ])
})

test.each([writeXlsx, writeOds])('a workbook gives the addresses and links of all its lists', async (write) => {
  const cells = new Map([['2,0', { value: 'Ion’s blog', hyperlink: { target: 'http://b.test/' } }]])
  const sheets = [
    { name: 'About', rows: [['Made in May'], ['After http://notes.test/']] },
    {
      name: 'Blogs',
      rows: [
        ['Link', 'Rank'],
        ['http://a.test/', 1],
        ['Ion’s blog', 0.1 + 0.2],
      ],
      cells,
    },
    { name: 'More', rows: [['Further sites'], ['URL'], ['http://c.test/']] },
  ]
  const { seeds, rejected } = await readSeedFile(scratch('list', await write({ sheets })))
  expect(seeds.map(({ url, codes }) => [url, codes?.Rank])).toEqual([
    ['http://a.test/', '1'],
    ['http://b.test/', '0.3'],
    ['http://c.test/', undefined],
  ])
  expect(rejected).toMatchObject([{ line: 2, problem: expect.stringContaining('sheet About') }])
})

test('UTF-16 is read without its mark', async () => {
  const { seeds } = await readSeedFile(scratch('a.txt', Buffer.from('http://a.test/\r\nhttp://b.test/ș', 'utf16le')))
  expect(seeds.map(({ url }) => url)).toEqual(['http://a.test/', 'http://b.test/%C8%99'])
})
