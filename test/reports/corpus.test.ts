// The reports of a crawl with subjects, defined sites and codes.
import { DomUtils, parseDocument } from 'htmlparser2'
import { Parser } from 'n3'
import { expect, test } from 'vitest'
import { DEFAULT_FILTER } from '../../src/shared/filter'
import { find } from '../../src/shared/find'
import { http, record } from '../export/warc-records'
import { cli, scratch } from '../support/lab'
import { anchors, doc, nonsense } from '../support/server'
import { importOf } from './imported'

const TOPICS = {
  bread: ['flour', 'oven', 'yeast', 'crust', 'dough', 'rye'],
  stars: ['comet', 'orbit', 'nebula', 'planet', 'lens', 'eclipse'],
  boats: ['keel', 'sail', 'harbour', 'anchor', 'mast', 'rudder'],
}
const page = (path: string, title: string, body: string) => record('response', path, http(doc(title, body)))

/** Two authors write on every topic, and neither title nor address gives the topic away. */
const essays = Object.values(TOPICS).flatMap((words, topic) =>
  Array.from({ length: 12 }, (_, n) => {
    const text = `Welcome reader. ${words.toSpliced(n % 6, 1).join(' ')} ${nonsense(n * 3 + topic)}`
    return page(
      `/${n % 2 ? 'eva' : 'max'}/${n * 3 + topic}`,
      'Note',
      `<p>${text}</p>${n % 2 ? anchors('/max/0', '/eva/gone') : ''}`,
    )
  }),
)
const topicOf = ({ url }) => Object.keys(TOPICS)[Number(url.split('/').at(-1)) % 3]

async function twoAuthors() {
  const crawl = await importOf([...essays, record('response', '/eva/gone', http('', '', 404))])
  const table = scratch('corpus.csv', 'name,prefixes,camp\nEva,a.test/eva,east\nMax,a.test/max,west\n')
  await cli('sites', crawl.file, '--corpus', table)
  return crawl
}

test('subjects gather the pages that share words, and are named by those, in any order of the crawl', async () => {
  const hidden = page('/hidden', 'Note', '<meta name=robots content=noindex>flour oven yeast crust')
  const records = [...essays, hidden, page('/blank', 'Untold', '')]
  const [found, reversed] = await Promise.all(
    [records, records.toReversed()].map(async (some) => (await importOf(some)).run('reports.subjects', { site: null })),
  )
  expect(found).toMatchObject({ code: null, unsuited: 1, omitted: 0 })
  expect(found.subjects.pop()).toMatchObject({ namedBy: 'other', pages: [{ title: 'Untold' }] })
  expect(found.subjects).toHaveLength(3)
  for (const { name, pages } of found.subjects) {
    const topic = topicOf(pages[0])
    expect(pages.map(topicOf)).toEqual(Array(12).fill(topic))
    expect(TOPICS[topic]).toEqual(expect.arrayContaining(name.split(/,? /)))
  }
  const urls = ({ subjects }) => subjects.slice(0, 3).map(({ pages }) => pages.map(({ url }) => url))
  expect(urls(reversed)).toEqual(urls(found))
})

test('a code names the subjects where there is one, and a report keeps to a defined site', async () => {
  const { run, printed } = await twoAuthors()
  const named = async (args) => (await run('reports.subjects', { site: null, ...args })).subjects
  expect(await named({})).toMatchObject(
    ['east', 'west'].map((name) => ({ name, namedBy: 'code', pages: { length: 18 } })),
  )
  expect((await named({ code: null })).map(({ namedBy }) => namedBy)).toEqual(Array(3).fill('words'))
  await expect(named({ code: 'side' })).rejects.toThrow(/code "side"/)

  for (const site of ['Eva', 'eva', 'http://a.test/eva/3']) {
    const { statistics } = await run('reports.statistics', { site, bodies: false })
    expect(statistics).toMatchObject({ pages: 18, links: { inner: { occurrences: 18 }, outer: { occurrences: 18 } } })
  }
  await expect(run('reports.links', { site: 'a.test', bodies: false })).rejects.toThrow(
    /no site "a.test". It has Eva, Max/,
  )

  const report = parseDocument(await printed('report', { filter: { ...DEFAULT_FILTER, site: 'Max' } }))
  const text = (id: string) => DomUtils.textContent(DomUtils.getElementById(id, report)!)
  expect(DomUtils.textContent(DomUtils.getElementsByTagName('header', report))).toMatch(/^Crawl of Max[^]*site Max/)
  expect(text('method')).toMatch(/2 that we defined by address prefixes/)
  expect(text('sites')).toMatch(/Sites that cite it[^]*Eva[^]*east[^]*Sites that it citesNone/)
  expect(text('findings')).toContain('Dead links: 0')
  for (const id of ['findings', 'subjects', 'site-map'])
    expect(DomUtils.getOuterHTML(DomUtils.getElementById(id, report)!)).not.toContain('/eva/')

  const said = new Parser().parse(await printed('rdf')).filter(({ subject }) => subject.value === 'http://a.test/max/0')
  const fields = Object.fromEntries(
    said.map(({ predicate, object }) => [predicate.value.split(':').at(-1), object.value]),
  )
  expect(fields).toMatchObject({ site: 'Max', camp: 'west', visibility: '18', pagerank: expect.any(String) })
})

test('a list is searched without regard to case or diacritics', () => {
  const towns = ['Zürich', 'Zu\u0308rich', 'Łódź', 'Gießen', 'Zug']
  const found = (typed: string) => find(towns, typed, (town) => [town])
  expect(['zurich', 'ZÜRICH'].map(found)).toEqual([towns.slice(0, 2), towns.slice(0, 2)])
  expect(['lodz', ' giessen ', 'zu g'].flatMap(found)).toEqual(towns.slice(2))
})
