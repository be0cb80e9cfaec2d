import * as fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { seedSplits } from '../../src/main/corpus/authors'
import { codeSeeds, editCorpus, keepSeedCodes } from '../../src/main/corpus/edit'
import { readCorpus, readPageCodes } from '../../src/main/corpus/read'
import { readCorpusTable, readIfCorpusTable } from '../../src/main/corpus/table'
import { siteRecords } from '../../src/main/store/corpus'
import { CrawlWriter } from '../../src/main/store/writer'
import type { CorpusEdit } from '../../src/shared/corpus'
import { scratch } from '../support/lab'

function study(seeds: Record<string, Record<string, string>> = {}) {
  const writer = CrawlWriter.create(scratch('study.orb'), false, 0)
  onTestFinished(() => writer.close())
  Object.keys(seeds).forEach((url, id) => (writer.addNode(id, url, 0), writer.addSeed(id, false)))
  codeSeeds(
    writer,
    Object.entries(seeds).map(([url, codes]) => ({ url, bare: false, codes })),
    0,
  )
  const edit = (change: CorpusEdit) => editCorpus(writer, change, 0)
  return {
    writer,
    edit,
    code: (site: string, value: string, name = 'side') =>
      edit({ kind: 'code', on: 'site', name, values: [[site, value]] }),
    decide: (name: string, status, note?: string) =>
      edit({ kind: 'decide', sites: [{ name, start: [] }], status, note }),
    split: (site: string, ...prefixes: string[]) =>
      edit({ kind: 'split', site, parts: prefixes.map((name) => ({ name, prefixes: [name] })) }),
    table: async (text: string) => edit((await readCorpusTable(scratch('sites.csv', text))).edit),
    at(url: string) {
      const corpus = readCorpus(writer)
      const site = corpus.sites.nameOf(url)
      return { site, status: corpus.status(site), ...corpus.codes(site) }
    },
  }
}

test('a split gives each seed’s status and codes to its own part, and to no other', () => {
  const { split, at } = study({
    'http://host.example/mira/': { side: 'east' },
    'http://host.example/radu/': { side: 'west' },
  })
  expect(at('http://host.example/')).toEqual({ site: 'host.example', status: 'in', side: 'east; west' })
  split('host.example', 'host.example/mira', 'host.example/radu', 'host.example/sanda')
  expect(['mira', 'radu', 'sanda', ''].map((path) => at(`http://host.example/${path}`))).toEqual([
    { site: 'host.example/mira', status: 'in', side: 'east' },
    { site: 'host.example/radu', status: 'in', side: 'west' },
    { site: 'host.example/sanda', status: 'undecided' },
    { site: 'host.example', status: 'undecided' },
  ])
})

test('decisions and codes go through a split, a new name and a merge', () => {
  const { edit, code, decide, split, at } = study()
  decide('a.example', 'out', 'a shop')
  code('a.example', 'east')
  code('b.example', 'west')
  split('a.example', 'a.example/lab')
  edit({ kind: 'define', site: 'a.example/lab', as: { name: 'Lab', prefixes: ['https://www.a.example/lab/'] } })
  expect(at('http://a.example/lab/x')).toEqual({ site: 'Lab', status: 'out', side: 'east', note: 'a shop' })
  edit({ kind: 'merge', sites: ['Lab', 'b.example'], name: 'Both' })
  expect(at('http://blog.b.example/')).toEqual({ site: 'Both', status: 'out', side: 'east; west', note: 'a shop' })
})

test('a site that takes all of another’s addresses takes its codes too, and stays in', () => {
  const { edit, code, decide, at } = study({ 'http://a.example/': {} })
  code('b.example', 'west')
  decide('b.example', 'out')
  edit({ kind: 'define', site: 'a.example', as: { name: 'A', prefixes: ['a.example', 'b.example'] } })
  expect(at('http://b.example/')).toEqual({ site: 'A', status: 'in', side: 'west' })
})

test('a seed’s code can be changed and cleared, and any word can name a code', () => {
  const { code, at } = study({ 'http://a.example/': { side: 'east' } })
  code('a.example', '')
  code('a.example', 'yes', 'constructor')
  expect(Object.entries(at('http://a.example/')).slice(2)).toEqual([['constructor', 'yes']])
})

test('a code and its values are spelt as the study has them, until all that have a value are coded anew', () => {
  const { edit, code, at } = study()
  code('a.example', 'News', 'kind')
  code('b.example', 'news', 'Kind')
  expect(at('http://b.example/')).toEqual({ site: 'b.example', status: 'undecided', kind: 'News' })
  edit({
    kind: 'code',
    on: 'site',
    name: 'KIND',
    values: [
      ['a.example', 'news'],
      ['b.example', 'NEWS'],
    ],
  })
  expect([at('http://a.example/').kind, at('http://b.example/').kind]).toEqual(['news', 'news'])
})

test('a site keeps the codes of a seed that is removed', () => {
  const { writer, at } = study({ 'http://a.example/': { side: 'east' }, 'http://b.example/': {} })
  keepSeedCodes(writer, 'http://a.example/')
  writer.removeSeed(0)
  expect(at('http://a.example/')).toEqual({ site: 'a.example', status: 'undecided', side: 'east' })
})

test('a split holds for authors found later, also under a new name, but not for sections or parts that were left', () => {
  const { edit, at } = study()
  const like = ['host.example/mira', 'host.example/users/radu', 'ana.host.example']
  const parts = like.map((name) => ({ name, prefixes: [name] }))
  edit({ kind: 'split', site: 'host.example', parts, later: { like, except: ['host.example/staff-blog'] } })
  edit({ kind: 'define', site: 'host.example', as: { name: 'Host', prefixes: ['host.example'] } })
  const places =
    'host.example/ion/1 host.example/users/ion www.ion.host.example/a host.example/about host.example/staff-blog/1 help.host.example/'
  expect(places.split(' ').map((place) => at(`http://${place}`).site)).toEqual([
    'host.example/ion',
    'host.example/users/ion',
    'ion.host.example',
    'Host',
    'Host',
    'Host',
  ])
})

test('sites that have only a label can be renamed and merged', () => {
  const { edit, code, writer } = study()
  for (const name of ['River Watch', '17', 'Weir.Org']) code(name, 'east')
  edit({ kind: 'define', site: '17', as: { name: 'Trust', prefixes: [] } })
  edit({ kind: 'merge', sites: ['River Watch', 'Trust'], name: 'Both' })
  expect(siteRecords(writer).map(({ name, prefixes, codes }) => [name, prefixes, codes.side])).toEqual([
    ['Both', [], 'east'],
    ['Weir.Org', [], 'east'],
  ])
})

test('a name that is taken is refused, and nothing is written', () => {
  const { edit, code, writer } = study()
  code('b.example', 'west')
  const before = siteRecords(writer)
  expect(() => edit({ kind: 'define', site: 'a.example', as: { name: 'b.example', prefixes: ['a.example'] } })).toThrow(
    /named b.example already/,
  )
  expect(siteRecords(writer)).toEqual(before)
})

test('undo takes any series of edits back, step by step', async () => {
  const { edit, writer } = study({ 'http://a.example/x/': { side: 'east' } })
  const site = fc.constantFrom('a.example', 'b.example', 'a.example/x', 'Named')
  const prefixes = fc.subarray(['a.example', 'b.example', 'a.example/x', 'c.b.example'], { minLength: 1 })
  const value = fc.constantFrom('', 'east', 'west')
  const edits = fc.oneof(
    fc.tuple(site, fc.constantFrom('in', 'out')).map(([name, status]) => ({
      kind: 'decide',
      sites: [{ name, start: ['http://a.example/x/1'] }],
      status,
      note: 'why',
    })),
    fc
      .tuple(site, value, fc.constantFrom('site', 'page'))
      .map(([target, text, on]) => ({ kind: 'code', on, name: 'side', values: [[target, text]], note: 'why' })),
    fc
      .tuple(site, site, prefixes)
      .map(([from, name, list]) => ({ kind: 'define', site: from, as: { name, prefixes: list } })),
    fc.tuple(site, site, site).map(([a, b, name]) => ({ kind: 'merge', sites: [a, b], name })),
  )
  const state = () => [
    siteRecords(writer),
    readPageCodes(writer).toSorted((a, b) => (a.url + a.name).localeCompare(b.url + b.name)),
  ]
  const property = fc.property(fc.array(edits, { minLength: 3, maxLength: 8 }), (series) => {
    const states = series.flatMap((change) => {
      const before = state()
      try {
        return edit(change as CorpusEdit).entry === null ? [] : [before]
      } catch (error) {
        if (error.name !== 'InputError') throw error
        return []
      }
    })
    for (const before of states.toReversed()) {
      edit({ kind: 'undo' })
      expect(state()).toEqual(before)
    }
  })
  await fc.assert(property, { seed: 13, numRuns: 60 })
  expect(() => edit({ kind: 'undo' })).toThrow(/nothing to undo/)
})

test('a table renames, keeps decisions that it does not mention, and clears nothing by an empty cell', async () => {
  const { table, code, decide, at } = study()
  code('a.example', 'east')
  code('b.example', 'west')
  decide('b.example', 'out')
  await table('Sites of 2031\n\nNAME;Url;side\nFirst;https://a.example/;\nb.example;;\n;www.gov.uk;\n')
  expect(at('http://a.example/')).toEqual({ site: 'First', status: 'undecided', side: 'east' })
  expect(at('http://b.example/')).toEqual({ site: 'b.example', status: 'out', side: 'west' })
  expect([at('http://www.gov.uk/').status, at('http://tax.gov.uk/')]).toEqual([
    'in',
    { site: 'tax.gov.uk', status: 'undecided' },
  ])
})

test('a column in another letter case sets the code that exists, unless the table has both', async () => {
  const { table, code, at } = study()
  code('a.example', 'east')
  await table('URL,SIDE\na.example,west\n')
  expect(at('http://a.example/')).toEqual({ site: 'a.example', status: 'undecided', side: 'west' })
  await table('url,side,Side\na.example,north,south\n')
  expect(at('http://a.example/')).toMatchObject({ side: 'north', Side: 'south' })
})

test('Hyphe’s sites of one name stay apart, and only those that are in are seeded', async () => {
  const path = scratch(
    'web entities.csv',
    `NAME,PREFIXES,PREFIXES AS URL,HOME PAGE,STATUS,Status (TAGS)
Host,s:http|h:example|h:host|p:mira|,http://host.example/mira https://www.host.example/mira,http://host.example/mira/home,IN,active
Host,s:http|h:example|h:host|p:radu|,http://host.example/radu,,DISCOVERED,`,
  )
  const { edit, seeds } = (await readIfCorpusTable(path))!
  expect(edit.rows.map(({ name, status, codes }) => [name, status, codes])).toEqual([
    ['Host', 'in', [['Status', 'active']]],
    ['Host (host.example/radu)', 'undecided', [['Status', '']]],
  ])
  expect(seeds).toEqual([{ url: 'http://host.example/mira/home', bare: false }])
  expect(await readIfCorpusTable(scratch('seeds.csv', 'url,status\na.example,active\n'))).toBeNull()
})

test.each([
  ['name,url,status\nA,a.example,maybe', /line 2: the status “maybe”/],
  ['name,url\nA,a.example\nB,https://www.a.example/', /line 3: the prefix a.example belongs to A already, in line 2/],
  ['name,url\nA,ftp://a.example', /line 2: “ftp:\/\/a.example” is no web address/],
  ['name,url,side\nA,a.example,east\nA,b.example,west', /line 3: A has the side “west” here/],
  ['name,side\nNobody,east', /no prefix for Nobody/],
  ['colour,size\nred,1', /no header row/],
])('the table %j is refused with its cause', async (text, cause) => {
  await expect(study().table(text)).rejects.toThrow(cause)
})

test.each([
  ['http://uni.example/~mira/notes/1.html', 'uni.example/~mira'],
  ['http://uni.example/physics/optics/index.html', 'uni.example/physics/optics'],
  ['http://mira.host.example/2004/05/post.html', 'mira.host.example'],
  ['http://mira.host.example/diary/ http://radu.host.example/', 'mira.host.example radu.host.example'],
  ['http://www.a.example/ http://a.example/team/', ''],
  ['http://a.example/en/', ''],
  ['http://a.example/2004/05/post.html', ''],
])('the seeds %s are offered as the sites “%s”', (seeds, parts) => {
  expect(
    seedSplits(seeds.split(' '))
      .flatMap((split) => split.parts.map(({ name }) => name))
      .join(' '),
  ).toBe(parts)
})
