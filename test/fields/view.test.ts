import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Analysis } from '../../src/main/analysis/analysis'
import { fieldsOf } from '../../src/main/analysis/field-set'
import { FIELDS } from '../../src/main/analysis/fields'
import { bestOfSite } from '../../src/main/analysis/fields/field'
import { OpenCrawl } from '../../src/main/api/desktop'
import { CrawlReader } from '../../src/main/store/reader'
import { DEFAULT_FILTER } from '../../src/shared/filter'
import { anchors } from '../support/server'
import { code, imported } from './web'

const WEB = {
  'http://host.test/mira/': anchors('/radu/', 'http://far.test/'),
  'http://host.test/radu/': `lanterns ${anchors('http://far.test/')}`,
  'http://far.test/': 'End',
}

async function opened(file: string) {
  const openCrawl = await OpenCrawl.open(file, () => {})
  onTestFinished(() => openCrawl.close())
  const rows = async (level, key: string, ...more: string[]) => {
    const listing = { level, filter: DEFAULT_FILTER, sort: { key, descending: true }, offset: 0, limit: 10 }
    return (await openCrawl.ask('view.rows', { ...listing, fields: [key, ...more] })).rows.map(({ values }) => values)
  }
  return { openCrawl, rows }
}
const soon = (check: () => Promise<unknown>) => vi.waitFor(check, 30_000)

test('one more line in the list of fields is enough for the filters and the exports, at both levels', async () => {
  FIELDS.push({
    id: 'letters',
    label: 'Letters',
    about: 'The length of the address.',
    type: 'number',
    valueType: 'int',
    pages:
      ({ graph }) =>
      (id) =>
        graph.urls[id].length,
    sites: bestOfSite,
  })
  onTestFinished(() => void FIELDS.pop())
  const web = await imported(WEB)
  expect((await web.json({ where: ['letters<=20'] })).nodes).toMatchObject([{ id: 'http://far.test/', letters: 16 }])
  expect((await web.write('gexf', { sites: true }))()).toContain('for="letters" value="22"')
})

test('a costly field is worked out when it is read, and again only when the links change', async () => {
  const web = await imported(WEB)
  const reader = CrawlReader.open(web.file)
  onTestFinished(() => reader.close())
  const analysis = new Analysis(reader)
  const fields = fieldsOf(analysis)
  const measure = vi.fn((field, { network, resolution }) => field.measure(network, resolution))
  fields.background = { measure, onChange() {} }
  async function afterEdit(...edits) {
    web.edit(...edits)
    analysis.update([])
    const read = () => fields.column('sites', 'pagerank')(analysis.graph.siteNames.indexOf('far.test'))
    const first = read()
    await fields.compute('sites', ['pagerank'])
    return { first, later: read(), runs: measure.mock.calls.length }
  }
  const { later: before, ...start } = await afterEdit()
  expect(start).toEqual({ first: null, runs: 1 })
  expect(await afterEdit(code('site', 'kind', { 'far.test': 'shop' }))).toEqual({
    first: before,
    later: before,
    runs: 1,
  })
  const split = await afterEdit({
    kind: 'split',
    site: 'host.test',
    parts: [{ name: 'Radu', prefixes: ['host.test/radu'] }],
  })
  expect(split).toEqual({ first: before, later: expect.not.closeTo(before as number), runs: 2 })
})

test('the table sorts by a costly field, and follows a redefinition with its sites and scores', async () => {
  const { openCrawl, rows } = await opened((await imported(WEB)).file)
  await soon(async () => expect((await rows('pages', 'pagerank', 'url'))[0].url).toBe('http://far.test/'))
  openCrawl.setScoring({ query: 'lanterns', fIn: 0, fOut: 0.5, k: 1 })
  await soon(async () => expect((await rows('pages', 'hyperinfo'))[0].hyperinfo).toBe(0))

  await openCrawl.steering.call('crawl.editCorpus', {
    kind: 'split',
    site: 'host.test',
    parts: [{ name: 'Radu', prefixes: ['host.test/radu'] }],
  })
  await soon(async () => expect((await rows('pages', 'hyperinfo'))[0].hyperinfo).toBe(0.5))
  expect(await rows('sites', 'visibility', 'site')).toEqual([
    { site: 'far.test', visibility: 2 },
    { site: 'Radu', visibility: 1 },
    { site: 'host.test', visibility: 0 },
  ])
})

test('a query that is tried leaves the file as it is, until it is kept', async () => {
  const web = await imported(WEB)
  const before = readFileSync(web.file)
  async function tryQuery(keeps: boolean) {
    const openCrawl = await OpenCrawl.open(web.file, () => {})
    openCrawl.setScoring({ ...openCrawl.scoring, query: 'lanterns' })
    if (keeps) await openCrawl.keepScoring()
    await openCrawl.close()
  }
  await tryQuery(false)
  expect(readFileSync(web.file).equals(before)).toBe(true)
  await tryQuery(true)
  expect((await web.json()).graph.scoring.query).toBe('lanterns')
})
