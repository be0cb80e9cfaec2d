// A sitemap as sitemaps.org defines it. Past its limits the output is an index, with numbered parts beside it.
import { basename, extname } from 'node:path'
import { InputError } from '../../../shared/errors'
import { count, plural } from '../../../shared/format'
import { writeAllWhole, writeWhole } from '../../files/write-whole'
import { originOf } from '../../graph/url'
import { lastChange } from '../../reports/catalogue'
import { pagesOf, pageText } from '../../reports/selection'
import { affordable } from '../../reports/survey'
import type { Export } from '../export'
import { provenance } from '../provenance'
import { splitAtLimits } from '../sitemap/split'
import { strictUri } from '../strict-uri'
import { escapeXml } from '../xml'

const LONGEST_ADDRESS = 2047
const A_DATE = '2000-01-01T00:00:00Z'

const location = (url: string): string => `<loc>${escapeXml(strictUri(url))}</loc>`
const entry = (url: string, modified: string | null): string =>
  `<url>${location(url)}${modified ? `<lastmod>${modified}</lastmod>` : ''}</url>\n`

export default function writeSitemap(source: Export): Promise<void> {
  const { analysis, job, request } = source
  const { graph, measures } = analysis
  const url = (id: number): string => graph.urls[id]!
  const listed = pagesOf(source).filter((id) => graph.indexed[id] && measures.destination[id] === id)
  const pages = listed.filter((id) => strictUri(url(id)).length <= LONGEST_ADDRESS)
  pages.sort((a, b) => (url(a) < url(b) ? -1 : 1))

  const origins = new Set(pages.values().map((id) => originOf(url(id)))).size
  if (!pages.length) source.warn('The sitemap is empty: there is no page that may be indexed.')
  if (origins > 1)
    source.warn(`The sitemap has pages of ${count(origins)} hosts. Search engines expect one for each host.`)
  if (pages.length < listed.length) {
    source.warn(`Left out: ${plural(listed.length - pages.length, 'address', 'addresses')} too long for a sitemap.`)
  }

  const { bodyMeasures } = affordable(source, request.full)
  // A comment cannot hold two hyphens in a row, and JSON has another way to write one.
  const about = JSON.stringify({ ...provenance(source), holds: { bodyMeasures } }).replace(
    /-(?=-)|[<>\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
  function* file(root: string, lines: Iterable<string>): Generator<string> {
    yield `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n`
    yield* lines
    yield `</${root}>\n<!-- ${about} -->\n`
  }
  let done = 0
  const urlset = (ids: number[]): Iterable<string> =>
    file(
      'urlset',
      ids.values().map((id) => {
        job.progress(done++, pages.length, 'Writing the sitemap')
        return entry(
          url(id),
          lastChange(analysis, id, () => (bodyMeasures ? pageText(analysis, id) : null)),
        )
      }),
    )

  const frame = Buffer.byteLength([...file('urlset', [])].join(''))
  const parts = splitAtLimits(pages, (id) => entry(url(id), A_DATE).length, frame)
  if (parts.length === 1) return writeWhole(request.output, urlset(pages), job.signal)
  if (request.output === '-') throw new InputError(`This sitemap needs ${parts.length} files. Give -o a file name.`)

  const stem = request.output.slice(0, request.output.length - extname(request.output).length)
  const paths = parts.map((_, i) => `${stem}-${i + 1}.xml`)
  const home = `${originOf(url(pages[0]!))}/`
  const index = paths.map((path) => `<sitemap>${location(home + encodeURIComponent(basename(path)))}</sitemap>\n`)
  source.warn(`The sitemap is an index of ${parts.length} files beside it, which it expects at ${home}`)
  return writeAllWhole(
    [
      ...parts.map((ids, i): [string, Iterable<string>] => [paths[i]!, urlset(ids)]),
      [request.output, file('sitemapindex', index)],
    ],
    job.signal,
  )
}
