import type { CatalogueEntry } from '../../../shared/reports/catalogue'
import type { Analysis } from '../../analysis/analysis'
import { mediaTypeOf } from '../../files/decode'
import { label } from '../../readers/links'
import { PAGE } from '../../store/records'
import type { PageText } from '../page-text'
import { pagesOf, pageText, type Selection } from '../selection'
import { isoDate } from './dates'
import { drawKeywords } from './keywords'

/** META names, in the order in which they are trusted. */
const NAMES = {
  description: ['description', 'dc.description', 'dcterms.description', 'og:description'],
  keywords: ['keywords', 'dc.subject', 'dcterms.subject', 'article:tag'],
  author: ['author', 'dc.creator', 'dcterms.creator', 'citation_author', 'article:author'],
  owner: ['owner', 'reply-to', 'dcterms.rightsholder', 'dc.publisher', 'dcterms.publisher', 'publisher', 'copyright'],
  modified: [
    'last-modified',
    'dcterms.modified',
    'dc.date.modified',
    'article:modified_time',
    'revised',
    'dc.date',
    'date',
  ],
}

function metaValues(page: PageText | null, field: keyof typeof NAMES): string[] {
  return NAMES[field].map((name) => label(page?.document.meta.get(name) ?? '')).filter(Boolean)
}

/** The server's word comes first, so `page` is asked for only where it has none. */
export function lastChange({ graph, reader }: Analysis, id: number, page: () => PageText | null): string | null {
  const header = reader.response(graph.response[id]!)?.headers['last-modified']
  return isoDate(header) ?? metaValues(page(), 'modified').map(isoDate).find(Boolean) ?? null
}

/** The media type as which a page was read, whatever its server called it. */
export function formatOf({ graph, reader }: Analysis, id: number): string {
  if (!(graph.flags[id]! & PAGE.html)) return graph.flags[id]! & PAGE.pdf ? 'application/pdf' : 'text/plain'
  const declared = mediaTypeOf(reader.response(graph.response[id]!)!.headers['content-type'])
  return declared === 'application/xhtml+xml' && !(graph.flags[id]! & PAGE.rendered) ? declared : 'text/html'
}

/** `page` is null to leave out what only the stored page can tell. */
export function catalogueEntry(analysis: Analysis, id: number, page: PageText | null): CatalogueEntry {
  const { graph } = analysis
  const values = (field: keyof typeof NAMES): string[] => metaValues(page, field)
  const title = graph.titles[id] ?? null
  const language = graph.langs[graph.lang[id]!] ?? null
  const noindex = !graph.indexed[id]
  const keywords = (values('keywords')[0] ?? '').split(/[,;，、]/).map((keyword) => keyword.trim())
  // The copy lets go of the page that its strings are slices of.
  return structuredClone({
    url: graph.urls[id]!,
    title,
    language,
    modified: lastChange(analysis, id, () => page),
    noindex,
    format: formatOf(analysis, id),
    description: values('description')[0] ?? null,
    keywords: page && [...new Set(keywords.filter(Boolean))],
    author: values('author')[0] ?? null,
    owner: values('owner')[0] ?? null,
    words: page && page.words,
    textKeywords: page && (noindex ? [] : drawKeywords(title ?? '', page.outline.passages, language)),
  })
}

/** An entry for each of the selection's pages, in their order. */
export function* catalogueEntries(selection: Selection, bodies = true): Generator<CatalogueEntry> {
  const { analysis, job } = selection
  const pages = pagesOf(selection)
  for (const [done, id] of pages.entries()) {
    job.progress(done, pages.length, 'Cataloguing')
    yield catalogueEntry(analysis, id, bodies ? pageText(analysis, id) : null)
  }
}
