import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { withAnalysis } from '../../src/main/analysis/analysis'
import { readingOf } from '../../src/main/text/page-reading'
import { scratch } from '../support/lab'
import { doc } from '../support/server'
import { ROOT, studyOf } from './web'

const STORY = 'The ferry left at dawn, although the fog was thick and the pilot had warned against it.'
const WEB = {
  '/story': `<html><head><title>Ferry</title><meta name="author" content="The desk"></head><body>
    <nav><a href="/shop">Shop</a></nav><div class="sidebar">Most read today</div>
    <article><time datetime="2020-02-02">Sunday</time>${`<p>${STORY}</p>`.repeat(5)}</article><footer>Imprint</footer></body></html>`,
  '/list': doc(
    'Times',
    '<h1>Time<b>table</b></h1><ul><li><a href="story#top">First ferry</a> leaves<li hidden>Draft</ul><table><tr><td>7<td>8</table><pre>a\n  b</pre><script>x()</script>',
  ),
  '/deep': doc('Deep', `${'<div>'.repeat(20_000)}bottom`),
}

async function exported(options = {}) {
  const { study, warnings } = await studyOf(WEB)
  const output = scratch('text.jsonl')
  await study.export({ format: 'text', output, ...options })
  const lines = readFileSync(output, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  return { warnings, ...Object.fromEntries(lines.map((line) => [line.url.slice(ROOT.length + 1), line])) }
}

test('an article loses its surroundings, and a list keeps its entries', async () => {
  const { story, list, deep } = await exported()
  expect(story).toMatchObject({ title: 'Ferry', site: 'site.localhost', codes: {}, isArticle: true })
  expect(story).toMatchObject({
    author: 'The desk',
    published: '2020-02-02',
    language: 'en',
    captured: '2020-02-02T00:00:00Z',
  })
  expect(story.text.replace('Sunday\n\n', '')).toBe(Array(5).fill(STORY).join('\n\n'))
  expect(list).toMatchObject({ isArticle: false, text: 'Timetable\n\nFirst ferry leaves\n\n7\n\n8\n\na\n  b' })
  expect(deep.text).toBe('bottom')
})

test('selectors add columns, and one that finds nothing is reported', async () => {
  const select = [
    'by=meta[name=author]',
    'author=.sidebar',
    'day=time@datetime',
    'cells=td',
    'menu=nav a',
    'price=.price',
  ]
  const { story, list, deep, warnings } = await exported({ select, match: 'ferry' })
  expect(story).toMatchObject({
    by: 'The desk',
    author: 'Most read today',
    day: '2020-02-02',
    cells: null,
    menu: 'Shop',
  })
  expect([list.cells, deep]).toEqual(['7\n8', undefined])
  expect(warnings.at(-1)).toContain('“price” is empty')
})

test.each([
  ['h1', 'not NAME=CSS'],
  ['meta[name=author]', 'not NAME=CSS'],
  ['text=p', 'there already'],
  ['a=p[', 'no CSS selector'],
])('the selection %s is refused', (selection, cause) =>
  expect(exported({ select: [selection] })).rejects.toThrow(cause),
)

test('the reader marks a phrase across a link, and gives links the addresses of their nodes', async () => {
  const { file } = await studyOf({ '/list': WEB['/list'] })
  const read = (match: string, query: string) =>
    withAnalysis({ file }, (analysis) => readingOf(analysis, 0, match, query)!.passages[1].runs)
  expect(await read('"ferry leaves"', 'first')).toEqual([
    { text: 'First ', href: `${ROOT}/story`, isMatch: false },
    { text: 'ferry', href: `${ROOT}/story`, isMatch: true },
    { text: ' leaves', isMatch: true },
  ])
  expect((await read('', 'the ferries')).filter((run) => run.isMatch)).toMatchObject([{ text: 'ferry' }])
})

test('the reader is told when something that was asked for stands only outside the main text', async () => {
  const { file } = await studyOf({ '/story': WEB['/story'] })
  const isOutside = (match: string) =>
    withAnalysis({ file }, (analysis) => readingOf(analysis, 0, match, '')!.isMatchOutside)
  expect([await isOutside('ferry'), await isOutside('ferry imprint'), await isOutside('ferry -shop')]).toEqual([
    false,
    true,
    false,
  ])
})
