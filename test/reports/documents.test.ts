// PDFs, rendered pages and redirects that no header gave, from an import through the reports and exports.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { at, file, http, page, record } from '../export/warc-records'
import { pdfFile } from '../readers/pdf-files'
import { anchors, doc } from '../support/server'
import { importOf } from './imported'

const paper = (text: string) => pdfFile([{ lines: [{ text }] }], { info: '/Title (Survey) /Author (The Office)' })
const pdfs = (text: string) => [
  page('/', 'Home', ['/paper', '/paper#page=2', '/torn.pdf']),
  file('/paper', 'application/octet-stream', paper(text)),
  file('/torn.pdf', 'application/pdf', '%PDF-1.7 torn'),
]

const SHELL = doc('App', '<div id="app"></div><script src="app.js"></script>')
const own = (kind: string, path: string, content: object) =>
  record(
    'metadata',
    '',
    JSON.stringify({ response: { method: 'GET', status: 200, headers: { 'content-type': 'text/html' } }, ...content }),
    {
      'Orbweaver-Record': kind,
      'WARC-Target-URI': `urn:orbweaver:${kind}:${at(path)}`,
    },
  )
const rendered = (path: string, html: string) => own('rendered', path, { served: btoa(SHELL), html })
const app = (text: string) => [
  record('response', '/', http(SHELL)),
  rendered('/', doc('Start', `<center>${anchors('#/news', '/away')}`)),
  rendered('/#/news', doc('News', `<p>${text}</p>${anchors('#/')}`)),
  own('outcome', '/away', { verdict: { state: 'redirect', cause: null, reason: null }, location: at('/') }),
]

const changesOf = async (earlier, later) =>
  (await later.run('changes.list', { path: earlier.file, all: true, text: true })).changes

test('PDFs are pages of an import when that is asked for, and of its reports, mirror and changes', async () => {
  expect(await importOf(pdfs('Herons'))).toMatchObject({ pages: 1, assets: 2, unreadPdfs: 2 })
  const crawl = await importOf(pdfs('Herons nest early'), { pdf: true })
  const { nodes, catalogue, linkHealth, graph } = JSON.parse(await crawl.printed('json'))
  expect(nodes.find(({ id }) => id === at('/torn.pdf'))).toMatchObject({
    state: 'failed',
    reason: expect.stringMatching(/broken/),
  })
  expect(catalogue[1]).toMatchObject({ title: 'Survey', author: 'The Office', words: 3, format: 'application/pdf' })
  expect(graph.statistics).toMatchObject({ pages: 2, documents: 1, pdfs: 1, tagDensity: { documents: 1 } })
  expect(linkHealth.counts.fragment).toBe(0)
  expect(readFileSync(join(await crawl.written('mirror'), 'a.test/paper.pdf'))).toEqual(paper('Herons nest early'))

  const edited = await importOf(pdfs('Herons nest late'), { pdf: true })
  expect(await changesOf(crawl, edited)).toMatchObject([
    { change: 'changed', text: [expect.stringContaining('[-early-]{+late+}')] },
  ])
  expect(await changesOf(crawl, await importOf(pdfs('Herons nest late')))).toMatchObject([{ change: 'unknown' }])
})

test('rendered pages are reported, compared, mirrored and archived as their scripts left them', async () => {
  const crawl = await importOf(app('Rain today'))
  const { nodes, edges, catalogue, linkHealth, graph } = JSON.parse(await crawl.printed('json'))
  expect(catalogue).toMatchObject([{ title: 'Start' }, { url: at('/#/news'), title: 'News', words: 3 }])
  expect(linkHealth.findings).toMatchObject([{ kind: 'moved', reason: 'Moved by a script' }])
  // The markup that is judged is the author's, which has no `center`.
  expect(graph.statistics.rendered).toBe(2)
  expect(JSON.stringify(graph.statistics.markupErrors)).not.toContain('center')

  const mirror = await crawl.written('mirror')
  expect(readFileSync(join(mirror, 'a.test/index.html'), 'utf8')).toContain('href="news.html"')
  expect(readFileSync(join(mirror, 'a.test/news.html'), 'utf8')).toContain('Rain today')
  const back = JSON.parse(await (await importOf([readFileSync(await crawl.written('warc'))])).printed('json'))
  expect([back.nodes, back.edges]).toEqual([nodes, edges])

  expect(await changesOf(crawl, await importOf(app('Snow today')))).toMatchObject([
    { change: 'changed', url: at('/#/news') },
  ])
  const unrendered = await importOf(app('').slice(0, 1))
  for (const pair of [
    [crawl, unrendered],
    [unrendered, crawl],
  ]) {
    expect((await changesOf(...pair)).map(({ change }) => change)).toEqual(['unknown', 'unknown'])
  }
})

test('a wrapper address is neither a moved link, a reply nor a capture', async () => {
  const wrapper = `https://www.google.com/url?q=${encodeURIComponent(at('/gone'))}`
  const crawl = await importOf([page('/', 'Home', [wrapper]), record('response', '/gone', http('', '', 404))])
  const { linkHealth, graph } = JSON.parse(await crawl.printed('json'))
  expect(linkHealth.findings).toMatchObject([{ kind: 'dead', referrers: [{ via: wrapper }] }])
  expect(Object.keys(graph.statistics.statusCodes)).toEqual(['200', '404'])
  expect(await crawl.printed('warc')).not.toMatch(/Target-URI: .*google/)
})
