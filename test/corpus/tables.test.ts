import { readFileSync } from 'node:fs'
import { parse } from 'csv-parse/sync'
import { stringify } from 'csv-stringify/sync'
import { describe, expect, test } from 'vitest'
import { agreement } from '../../src/main/api/agreement'
import { importArchives } from '../../src/main/api/import'
import { record, sites } from '../../src/main/api/sites'
import { codeTypeOf } from '../../src/main/corpus/code-types'
import { editCorpus, previewTable } from '../../src/main/corpus/edit'
import { readCorpusTable } from '../../src/main/corpus/table'
import { siteOf } from '../../src/main/graph/url'
import { withReader } from '../../src/main/store/reader'
import { CrawlWriter } from '../../src/main/store/writer'
import { finish, newCrawl } from '../support/engine'
import { scratch, site } from '../support/lab'
import { doc } from '../support/server'

const blocking = true
const CITED = [
  'http://b.example/',
  'http://c.example/x',
  'http://d.example/',
  'https://twitter.com/mira',
  'https://x.com/search',
]

/** One page that cites sites which are never requested. */
async function study(cited = CITED) {
  const links = cited.map((url) => `<a href="${url}">this report</a>`).join(' and ')
  const server = await site({
    '/': doc('Home', `<p>The whole story of the weir is told at some length in ${links}.</p>`),
  })
  const crawl = await newCrawl([server.url('/')])
  await finish(crawl)
  await crawl.close()
  const said: string[] = []
  const options = { blocking, onStored: (text) => said.push(text), onWarning: (text) => said.push(text) }
  const rowsOf = async (more = {}) =>
    Object.fromEntries((await sites(crawl.path, { ...options, ...more })).map((row) => [row.site, row]))
  return {
    file: crawl.path,
    said,
    rows: rowsOf,
    take: (text: string) => rowsOf({ corpus: scratch('in.csv', text) }),
    edit(...edits) {
      const writer = CrawlWriter.open(crawl.path)
      for (const edit of edits) editCorpus(writer, edit, 0)
      writer.commit()
      writer.close()
    },
    /** Exports the table, and returns a way to edit cells of that export. */
    async written() {
      const output = scratch('out.csv')
      await rowsOf({ output })
      const rows = parse(readFileSync(output), { columns: true, bom: true }) as Record<string, string>[]
      return (cells: Record<string, Record<string, string>> = {}) =>
        stringify(
          rows.map((row) => ({ ...row, ...cells[row.site] })),
          { header: true },
        )
    },
  }
}

describe('a table that the study wrote', () => {
  test('changes only its edited cells, whatever was decided, merged and renamed since', async () => {
    const { take, written, edit, file } = await study()
    await take('url,side,size\nb.example,east,1.50\nc.example,east,\nd.example,west,\n')
    const old = await written()
    edit(
      { kind: 'decide', status: 'out', sites: [{ name: 'x.com/mira', start: [] }] },
      { kind: 'merge', sites: ['c.example', 'd.example'], name: 'Both' },
      { kind: 'code', on: 'site', name: 'size', values: [['b.example', '2']] },
      { kind: 'define', site: 'b.example', as: { name: 'Bee', prefixes: ['b.example'] } },
    )
    const edited = old({ 'b.example': { side: 'north', size: '1.5' } })
    const table = await readCorpusTable(scratch('edited.csv', edited), [{ id: 'pages', isText: false }])
    table.edit.rows.forEach((row) => (row.codes = row.codes.filter(([name]) => name === 'side')))
    expect(withReader(file, (reader) => previewTable(reader, table.edit)).changes).toEqual([
      { site: 'Bee', column: 'code:side', from: 'east', to: 'north' },
    ])
    const now = await take(edited)
    expect(Object.keys(now).toSorted()).toEqual(['127.0.0.1', 'Bee', 'Both', 'x.com', 'x.com/mira'])
    expect([now.Bee.codes, now.Both.codes, now['x.com/mira'].status]).toEqual([
      { side: 'north', size: '2' },
      { side: 'east; west' },
      'out',
    ])
  })

  test('renames, takes in and clears', async () => {
    const { take, written } = await study()
    await take('url,side\nb.example,east\nd.example,west\n')
    const now = await take(
      (await written())({ 'b.example': { site: 'Bee' }, 'c.example': { status: 'in' }, 'd.example': { side: '' } }),
    )
    expect(now.Bee).toMatchObject({ status: 'undecided', codes: { side: 'east' } })
    expect(now['c.example']).toMatchObject({ status: 'in', start: ['http://c.example/x'] })
    expect(now['d.example'].codes).toEqual({})
  })

  test('keeps the starts that its cell had no room for', async () => {
    const { take, written, edit } = await study()
    const start = Array.from({ length: 40 }, (_, i) => `http://b.example/${i}/${'a'.repeat(1000)}`)
    edit({ kind: 'decide', status: 'in', sites: [{ name: 'b.example', start }] })
    const now = await take((await written())().replace(start[0], 'http://b.example/new'))
    expect(now['b.example'].start).toEqual(['http://b.example/new', ...start.slice(1)])
  })

  test('applies whole to another study, and joins no accounts there', async () => {
    const [first, second] = [await study(), await study()]
    await first.take('url,status,side\nb.example,out,east\n')
    const now = await second.take((await first.written())())
    expect(now['b.example']).toMatchObject({ status: 'out', codes: { side: 'east' } })
    expect(now['x.com/mira'].visibility).toBe(1)
  })
})

describe('a table from elsewhere', () => {
  test('without statuses takes in only the sites that are new', async () => {
    const now = await (await study()).take('name,url\nBee,b.example\n,e.example\n,https://twitter.com/Mira\n')
    expect(['Bee', 'e.example', 'x.com/mira'].map((name) => now[name].status)).toEqual(['undecided', 'in', 'undecided'])
  })

  test('keeps words under a measure’s name, and says what it passes over', async () => {
    const { take, said, file } = await study()
    const now = await take(
      'url,Authority,language,PageRank,Kennwort\nhttp://ana:hush1@b.example/,ministry,Welsh,0.2,hush2\n',
    )
    expect(now['b.example'].codes).toEqual({ Authority: 'ministry', language: 'Welsh' })
    expect(said.join()).toMatch(/“Kennwort”.*“PageRank”/)
    expect(readFileSync(file, 'latin1') + said.join()).not.toMatch(/hush/)
  })

  test('opens by itself, with its undecided sites too', async () => {
    const output = scratch('table.orb')
    await importArchives([scratch('alone.csv', 'url,status\na.example,in\nb.example,undecided\n')], {
      output,
      blocking,
    })
    expect((await sites(output, { blocking })).map((row) => [row.site, row.status])).toEqual([
      ['a.example', 'in'],
      ['b.example', 'undecided'],
    ])
  })

  test('from Hyphe brings its tags, and not its bookkeeping', async () => {
    const now = await (
      await study()
    ).take(
      'ID,NAME,PREFIXES AS URL,INDEGREE,CRAWLING STATUS,CREATION DATE,kind (TAGS),side\n4,Bee,http://b.example,3,FINISHED,2020,blog,east\n',
    )
    expect(now.Bee.codes).toEqual({ kind: 'blog', side: 'east' })
  })

  test('joins a platform’s accounts by its domain', async () => {
    const now = await (await study()).take('url,status\ntwitter.com,undecided\n')
    expect(Object.keys(now).filter((name) => /^(x|twitter)/.test(name))).toEqual(['twitter.com'])
  })
})

test('joining the accounts gives a site graph of registrable domains, and can be undone', async () => {
  const cited = [
    'https://twitter.com/mira',
    'https://x.com/radu',
    'http://ana.wordpress.com/',
    'http://ana.blogspot.fr/',
    'http://ion.blogspot.com/',
    'https://bit.ly/a1',
    'https://toots.example/@ana',
    'https://docs.google.com/a',
  ]
  const { rows, edit } = await study(cited)
  const before = await rows()
  const joined = Object.values(await rows({ joinAccounts: true })).filter(({ visibility }) => visibility)
  expect(joined.map((row) => [row.site, row.status]).toSorted()).toEqual(
    cited.map((url) => [siteOf(url), 'undecided']).toSorted(),
  )
  edit({ kind: 'undo' })
  expect(await rows()).toEqual(before)
})

describe('two coders', () => {
  test('a disagreement is settled either way, an empty cell says nothing, and the record keeps both values', async () => {
    const { take, edit, rows, file } = await study()
    await take('url,side\nb.example,east\nc.example,east\nd.example,west\nx.com/mira,west\n')
    const second = await readCorpusTable(
      scratch('second.csv', 'url,Side\nb.example,west\nc.example,north\nd.example,WEST\nx.com/mira,\n'),
    )
    edit({ ...second.edit, keep: [['c.example', 'side']] })
    const now = await rows()
    expect(['b.example', 'c.example', 'd.example', 'x.com/mira'].map((name) => now[name].codes.side)).toEqual([
      'west',
      'east',
      'west',
      'west',
    ])
    expect(
      (await record(file, { blocking })).entries.findLast(({ event }) => event.kind === 'table')!.event,
    ).toMatchObject({
      agreement: [{ code: 'side', sites: 3, agreed: 1 }],
      disagreements: [
        { site: 'b.example', study: 'east', table: 'west', settled: 'table' },
        { site: 'c.example', study: 'east', table: 'north', settled: 'study' },
      ],
    })
  })

  test('alpha is that of the coincidence matrix, however the sites are spelt', async () => {
    // Of 8 values 3 are a and 5 are b, and one pair differs: 1 − (2/8) / (30/56).
    const tables = [
      scratch(
        '1.csv',
        'url,kind,all\np.example,a,x\nq.example,a,x\nr.example,b,x\ntwitter.com/Mira,b,x\nt.example,a,\n',
      ),
      scratch(
        '2.csv',
        'Name;URL;Kind;all\nP;https://www.p.example/;A;x\nQ;q.example;b;x\nR;r.example;b;x\nM;x.com/mira;b;x\n',
      ),
    ]
    const warnings: string[] = []
    const [kind, all] = await agreement({ tables, blocking, onWarning: (text) => warnings.push(text) })
    expect(kind).toEqual({ code: 'kind', alpha: expect.closeTo(8 / 15, 9), sites: 4, agreed: 3 })
    expect([all.alpha, warnings.length]).toEqual([null, 1])
  })
})

test.each([
  [['1998', '-3'], 'number', [1998, -3]],
  [['1,200', '15'], 'number', [1200, 15]],
  [['0,5', '1.200,25'], 'number', [0.5, 1200.25]],
  [['2009-05-01', '2011'], 'date', ['2009-05-01', '2011']],
  [['31 Jan 2024', 'May 1, 2009'], 'date', ['2024-01-31', '2009-05-01']],
  [['１２', '−1'], 'number', [12, -1]],
  [['1.5.2009'], 'date', ['2009-05-01']],
  [['03/04/2009', '25/04/2009'], 'date', ['2009-04-03', '2009-04-25']],
  [['03/04/2009'], 'category', ['03/04/2009']],
  [['01234', '20095'], 'category', ['01234', '20095']],
  [['1998', 'unknown'], 'category', ['1998', 'unknown']],
])('the values %j make a %s', (values, type, read) => {
  const found = codeTypeOf(values)
  expect([found.type, values.map(found.read)]).toEqual([type, read])
})

test('a last row of sums is no site, but hosts of one word are', async () => {
  const read = async (text: string) => {
    const { edit, notes } = await readCorpusTable(scratch('in.csv', `url,status,budget\n${text}`))
    return { names: edit.rows.map(({ name }) => name), notes }
  }
  for (const word of ['Total', 'Grand total:', '合計']) {
    expect(await read(`a.example,in,1\nb.example,,2\n${word},,3\n`)).toEqual({
      names: ['a.example', 'b.example'],
      notes: [expect.stringContaining('Line 4 is left out')],
    })
  }
  expect((await read('wiki,,1\nintranet,,2\n')).names).toEqual(['wiki', 'intranet'])
  expect((await read('a.example,in,1\nintranet,in,2\n')).names).toEqual(['a.example', 'intranet'])
})
