// Usage: node scripts/run.js bench/reading.ts FOLDER
// How well main text, links in the text and dates agree with labelled pages. FOLDER has pages.jsonl.gz, with `url`,
// `html`, `text`, `type` and `date` on each line. The pages are imported, so no host is requested. A third of the sites,
// chosen by a checksum of their name, is held out: do not look at those pages when you change the rules.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { crc32, gunzipSync } from 'node:zlib'
import { parse } from 'csv-parse/sync'
import { Parser } from 'htmlparser2'
import { getDomain } from 'tldts'
import { measure, orbweaver, printTable, SCRATCH } from './measure.ts'

interface Labelled {
  url: string
  html: string
  text: string
  type: string
  date: string | null
}

const [folder] = process.argv.slice(2)
if (!folder) {
  console.error('Usage: node scripts/run.js bench/reading.ts FOLDER')
  process.exit(2)
}

const jsonLines = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []
const siteOf = (url: string) => getDomain(url, { allowPrivateDomains: true })
const mean = (values: number[]) => values.reduce((a, b) => a + b, 0) / values.length
const run = async (...args: string[]) => (await measure(orbweaver(...args))).output

/** Over the two texts as bags of words. */
function f1(wanted: string[], got: string[]) {
  const have = Map.groupBy(got, String)
  let common = 0
  for (const [word, { length }] of Map.groupBy(wanted, String)) common += Math.min(length, have.get(word)?.length ?? 0)
  return (2 * common) / (wanted.length + got.length)
}

/**
 * Whether each other site is linked from the labelled text. A word of the page is in that text if it lies in five words
 * in a row that the text has too. A site is left out if a link to it only touches the text.
 */
function labelledLinks({ url, html, text }: Labelled) {
  const words: string[] = []
  const links: { site: string | null; from: number; to: number }[] = []
  const open: string[] = []
  let link: (typeof links)[number] | undefined
  const parser = new Parser({
    onopentag(tag, { href }) {
      if (['script', 'style', 'template', 'title', 'svg', 'textarea'].includes(tag)) open.push(tag)
      const target = tag === 'a' && href && !open.length ? URL.parse(href, url) : null
      if (target?.protocol.startsWith('http'))
        links.push((link = { site: siteOf(target.href), from: words.length, to: words.length }))
    },
    onclosetag(tag) {
      if (tag === open.at(-1)) open.pop()
      if (tag === 'a') link = undefined
    },
    ontext(part) {
      if (!open.length) for (const word of wordsOf(part)) words.push(word)
      if (link) link.to = words.length
    },
  })
  parser.end(html)
  const fives = (list: string[]) => list.slice(4).map((_, i) => list.slice(i, i + 5).join(' '))
  const labelled = new Set(fives(wordsOf(text)))
  const isIn = words.map(() => false)
  fives(words).forEach((five, i) => labelled.has(five) && isIn.fill(true, i, i + 5))
  const countIn = (from: number, to: number) => isIn.slice(Math.max(0, from), to).filter(Boolean).length
  if (!text || countIn(0, words.length) < 0.8 * wordsOf(text).length) return []
  return [...Map.groupBy(links, ({ site }) => site)].flatMap(([site, some]) => {
    if (!site || site === siteOf(url)) return []
    if (some.some(({ from, to }) => to > from && countIn(from, to) === to - from)) return [{ site, isInText: true }]
    const touches = ({ from, to }: (typeof links)[number]) =>
      to === from ? countIn(from - 1, to + 1) === 2 : countIn(from, to) > 0 || countIn(from - 8, to + 8) >= 12
    return some.some(touches) ? [] : [{ site, isInText: false }]
  })
}

// A number in place of the query keeps each address as it is through the import.
const pages: Labelled[] = jsonLines(gunzipSync(readFileSync(join(folder, 'pages.jsonl.gz'))).toString()).map(
  (page, i) => {
    const { origin, pathname } = new URL(page.url)
    return { ...page, text: page.text ?? '', url: `${origin}${pathname.replaceAll('%', '_')}?n=${i}` }
  },
)
const records = pages.map(({ url, html }, i) => {
  const reply = `HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=utf-8\r\n\r\n${html}`
  const fields = ['WARC/1.1', 'WARC-Type: response', `WARC-Record-ID: <urn:page:${i}>`, `WARC-Target-URI: ${url}`]
  fields.push(
    'WARC-Date: 2026-04-01T00:00:00Z',
    'Content-Type: application/http',
    `Content-Length: ${Buffer.byteLength(reply)}`,
  )
  return `${fields.join('\r\n')}\r\n\r\n${reply}\r\n\r\n`
})
const [archive, file, texts, graph] = ['pages.warc', 'pages.orb', 'text.jsonl', 'graph.json'].map((name) =>
  join(SCRATCH, name),
)
writeFileSync(archive, records.join(''))
await run('import', archive, '-o', file, '--force')
await run('export', file, '--format', 'text', '-o', texts)
await run('export', file, '--format', 'json', '--k', '1', '-o', graph)
const read = new Map(jsonLines(readFileSync(texts, 'utf8')).map((line) => [line.url, line]))
const { edges } = JSON.parse(readFileSync(graph, 'utf8'))
const inText = new Set(
  edges.flatMap(({ source, target, context }) => (context === 'text' ? `${source} ${siteOf(target)}` : [])),
)

const results = pages.map((page) => ({
  ...page,
  isHeldOut: crc32(siteOf(page.url) ?? '') % 3 === 0,
  f1: f1(wordsOf(page.text), wordsOf(read.get(page.url)?.text ?? '')),
  links: labelledLinks(page).map((link) => ({ ...link, isFound: inText.has(`${page.url} ${link.site}`) })),
  daysOff: Math.abs(Date.parse(read.get(page.url)?.published) - Date.parse(page.date?.slice(0, 10) ?? '')) / 86_400_000,
}))

function figures(name: string, some: typeof results) {
  const links = some.flatMap((page) => page.links)
  const dated = some.filter(({ date }) => /^\d{4}-\d\d-\d\d/.test(date ?? ''))
  const isRight = ({ daysOff }: (typeof results)[number]) => Number(daysOff <= 1)
  return {
    Pages: `${name} (${some.length})`,
    'Text F1': mean(some.filter(({ text }) => text).map((page) => page.f1)),
    'Link precision': mean(links.filter(({ isFound }) => isFound).map(({ isInText }) => Number(isInText))),
    'Link recall': mean(links.filter(({ isInText }) => isInText).map(({ isFound }) => Number(isFound))),
    'Dates found': mean(dated.map(isRight)),
    'Dates right': mean(dated.filter(({ daysOff }) => daysOff >= 0).map(isRight)),
    'Taken for stand-ins': some.filter(({ url }) => !read.has(url)).length,
  }
}

printTable('Agreement with the labels', [
  figures('All', results),
  figures(
    'Tuned on',
    results.filter(({ isHeldOut }) => !isHeldOut),
  ),
  figures(
    'Held out',
    results.filter(({ isHeldOut }) => isHeldOut),
  ),
])
printTable(
  'Main text by kind of page',
  Array.from(
    Map.groupBy(
      results.filter(({ text }) => text),
      ({ type }) => type,
    ),
    ([Kind, some]) => ({ Kind, Pages: some.length, F1: mean(some.map((page) => page.f1)) }),
  ),
)
for (const links of ['text,template', 'text']) {
  const sites: Record<string, string>[] = parse(await run('sites', file, '--links', links), {
    columns: true,
    bom: true,
  })
  const top = sites.toSorted((a, b) => Number(b.visibility) - Number(a.visibility)).slice(0, 20)
  console.log(
    `\nMost cited under --links ${links}: ${top.map(({ site, visibility }) => `${site} ${visibility}`).join(', ')}`,
  )
}
