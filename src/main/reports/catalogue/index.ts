import type { CatalogueEntry } from '../../../shared/reports/catalogue'
import type { Analysis } from '../../analysis/analysis'
import { capturedOf } from '../../analysis/fields/facts'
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
  owner: ['owner', 'reply-to', 'dcterms.rightsholder', 'dc.publisher', 'dcterms.publisher', 'publisher', 'copyright'],
}

function metaValues(page: PageText | null, field: keyof typeof NAMES): string[] {
  return NAMES[field].map((name) => label(page?.document.meta.get(name) ?? '')).filter(Boolean)
}

/** The page's own word comes first, since many servers give the time of the request. */
export function lastChange({ graph, reader }: Analysis, id: number, page: () => PageText | null): string | null {
  const header = reader.response(graph.response[id]!)?.headers['last-modified']
  return isoDate(graph.modified[id] ?? header) ?? isoDate(page()?.document.facts.modified ?? undefined)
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
  const facts = page?.document.facts
  const noindex = !graph.indexed[id]
  const keywords = (values('keywords')[0] ?? '').split(/[,;，、]/).map((keyword) => keyword.trim())
  // The copy lets go of the page that its strings are slices of.
  return structuredClone({
    url: graph.urls[id]!,
    title,
    language: graph.languages[id] ?? facts?.language ?? null,
    published: graph.published[id] ?? facts?.published ?? null,
    modified: lastChange(analysis, id, () => page),
    captured: capturedOf(graph, id),
    noindex,
    format: formatOf(analysis, id),
    description: values('description')[0] ?? null,
    keywords: page && [...new Set(keywords.filter(Boolean))],
    author: graph.authors[id] ?? facts?.author ?? null,
    owner: values('owner')[0] ?? null,
    words: page && page.words,
    textKeywords: page && (noindex ? [] : drawKeywords(page.document)),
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
