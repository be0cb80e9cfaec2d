import { expect, test, vi } from 'vitest'
import { compare, diff } from '../../src/main/api/changes'
import { timeline } from '../../src/main/api/timeline'
import { cli, scratch } from '../support/lab'
import { doc, nonsense } from '../support/server'

const HERE = { blocking: true, onWarning() {} }
const at = (name: string) => `http://${name.replace(/\/|$/, '.test/')}`
const filler = (seed: string) => Array.from({ length: 25 }, (_, i) => nonsense(seed.charCodeAt(0) * 100 + i)).join(' ')
const citing = (...names: string[]) =>
  doc(
    'Page',
    `<main><p>${filler('a')} ${names.map((name) => `<a href="${at(name)}">${name}</a>`).join(' and ')}</main>`,
  )

type Served = string | { status: number; headers?: string; body?: string }

/** `years` has, for each year, what was served at `site` or `site/path`. */
async function study(years: Record<string, Record<string, Served>>) {
  const records = Object.entries(years).flatMap(([year, pages]) =>
    Object.entries(pages).map(([name, served]) => {
      const { status, headers = '', body = '' } = typeof served === 'string' ? { status: 200, body: served } : served
      const block = `HTTP/1.1 ${status} X\r\nContent-Type: text/html\r\n${headers}\r\n${body}`
      const head = `WARC-Type: response\r\nWARC-Target-URI: ${at(name)}\r\nWARC-Date: ${year}-06-01T00:00:00Z`
      const type = 'Content-Type: application/http; msgtype=response'
      return `WARC/1.0\r\n${head}\r\n${type}\r\nContent-Length: ${Buffer.byteLength(block)}\r\n\r\n${block}\r\n\r\n`
    }),
  )
  const file = scratch('study.orb')
  await cli('import', scratch('years.warc', records.join('')), '-o', file)
  return file
}

async function compared(files: string[], options = {}) {
  const found = await diff(files.at(-2) ?? null, files.at(-1)!, { all: true, ...options, ...HERE })
  const short = (site: string) => site.replace('.test', '')
  const edges = (kind: string) =>
    found.sites.edges.flatMap(({ change, source, target }) =>
      change === kind ? short(`${short(source)}>${target}`) : [],
    )
  const sites = (wanted: string) =>
    found.sites.sites.flatMap(({ site, findings }) => (findings.some(({ kind }) => kind === wanted) ? short(site) : []))
  return { summary: found.sites.summary, pages: found.changes, edges, sites }
}

async function table(...args: unknown[]) {
  const [head, ...rows] = (await cli(...args)).stdout
    .trim()
    .split('\n')
    .map((line) => line.split(','))
  return rows.map((row) => Object.fromEntries(head.map((name, i) => [name, row[i]])))
}

const BOT_CHECK = { status: 403, headers: 'cf-mitigated: challenge\r\n', body: doc('Just a moment...') }
const moved = (name: string) => ({ status: 301, headers: `Location: ${at(name)}\r\n` })

test('an edge is lost only when every page that carried it was seen again, and new only from a site seen twice', async () => {
  const file = await study({
    2005: {
      a: citing('x', 'y', 'hop/1'),
      'a/old': citing('y'),
      'hop/1': moved('z'),
      dead: citing('a'),
      guarded: citing('a'),
      missed: citing('a'),
      moving: citing('a'),
    },
    2010: {
      a: citing('fresh', 'hop/1'),
      dead: { status: 404 },
      guarded: BOT_CHECK,
      moving: moved('moving/elsewhere'),
      late: citing('a'),
    },
  })
  const { edges, sites, summary, pages } = await compared([file])
  expect(edges('lost')).toEqual(['a>x', 'dead>a'])
  expect(edges('new')).toContain('a>fresh')
  expect(edges('unobserved')).toEqual(['a>y', 'a>z', 'guarded>a', 'late>a', 'missed>a', 'moving>a'])
  expect(sites('went')).toEqual(['dead', 'x'])
  expect(sites('came')).toContain('fresh')
  expect(sites('unobserved')).toEqual(expect.arrayContaining(['guarded', 'late', 'missed', 'moving']))
  expect(sites('fell')).toEqual([])
  expect([summary.earlier.observed, summary.later.observed, summary.observedInBoth]).toEqual([5, 2, 1])
  expect(pages.find(({ url }) => url === at('guarded'))!.change).toBe('unknown')
  expect(pages.find(({ url }) => url === at('a'))).toMatchObject({ change: 'changed', site: 'a.test' })

  const [, later] = await timeline(file, HERE)
  expect([later.newEdges, later.lostEdges]).toEqual([edges('new').length, 2])
  const both = await compared([file], { observedInBoth: true })
  expect([both.edges('lost'), both.pages.map(({ site }) => site)]).toEqual([[], ['a.test', 'a.test']])
})

test('a site that changes sides is found, in one file as in two', async () => {
  const camp = (letter: string) => [1, 2, 3, 4, 5, 6].map((n) => letter + n)
  const web = (...camps: string[][]) =>
    Object.fromEntries(
      camps.flatMap((names) => names.map((name) => [name, citing(...names.filter((it) => it !== name))])),
    )
  const years = {
    2005: web([...camp('n'), 'turncoat'], camp('s')),
    2010: web(camp('n'), [...camp('s'), 'turncoat']),
  }
  years[2010].n1 = citing('n2', 'n3', 'n4', 'n5', 'n6', 's1')
  years[2010].n2 = citing('n1', 'n3', 'n4', 'n5', 'n6', 's1')
  const [joined, ...apart] = [
    await study(years),
    await study({ 2005: years[2005] }),
    await study({ 2010: years[2010] }),
  ]
  for (const { sites, summary } of [await compared([joined]), await compared(apart)]) {
    expect([sites('regrouped'), sites('rose'), summary.caveats]).toEqual([['turncoat'], ['s1'], []])
    expect(summary.edges).toEqual({ new: 14, lost: 12, kept: 60, unobserved: 0 })
  }
  // A site that was renamed after the first visit has not gone.
  await cli('sites', apart[1], '--corpus', scratch('names.csv', 'site,prefixes\nSouth,s1.test\n'))
  expect((await compared(apart)).sites('rose')).toEqual(['South'])
  const { stdout, stderr } = await cli('diff', joined, '--from', 2005, '--to', 2010)
  expect(stdout).toMatch(/^regrouped +turncoat.test \(From the community of n\d.test to that of s\d.test\)$/m)
  expect(stderr).toContain('In 2005: 13 sites observed')
})

test('the timeline counts matches and the E-I index, by capture or by publication', async () => {
  const dated = (day: string, words: string, ...names: string[]) =>
    citing(...names).replace('<main><p>', `<meta property="article:published_time" content="${day}"><main><p>${words} `)
  const file = await study({
    2005: { a: dated('2003-02-01', 'flood', 'b', 'c'), b: dated('2004-12-31', 'drought', 'a'), c: citing('a') },
    2010: { a: dated('2003-02-01', 'flood', 'b'), b: dated('2009-03-01', 'flood', 'a') },
  })
  await cli('sites', file, '--corpus', scratch('camps.csv', 'url,camp\na.test,up\nb.test,up\nc.test,down\n'))
  const pick = (rows, ...columns: string[]) => rows.map((row) => columns.map((column) => row[column]).join(' '))
  const rows = await table('timeline', file, '--every', 'year', '--match', 'flood', '--code', 'camp')
  expect(pick(rows, 'period', 'sites', 'notObserved', 'matching', 'ei')).toEqual(['2005 3 0 1 0', '2010 2 1 2 -1'])
  expect(pick(await timeline(file, { every: 'month', at: '2006..2010', ...HERE }), 'period')).toEqual(['2010-06'])
  const onWarning = vi.fn()
  const published = await timeline(file, { by: 'published', at: 2005, ...HERE, onWarning })
  expect(pick(published, 'period', 'pages', 'edges')).toEqual(['2003 1 2', '2004 1 1'])
  expect(onWarning).toHaveBeenCalledWith(expect.stringContaining('1 of 3 pages'))

  const refusals = [
    [timeline, { every: 'week' }, /every must be/],
    [timeline, { code: 'kamp' }, /no field "kamp"/],
    [timeline, { at: 2007 }, /2005, 2010/],
    [compare, { from: 2007 }, /2005, 2010/],
    [compare, { to: 2005 }, /no period before 2005/],
    [compare, { from: 'all', to: 2010 }, /overlap/],
  ] as const
  for (const [method, options, message] of refusals)
    await expect(method(file, { ...options, ...HERE } as never)).rejects.toThrow(message)
})
