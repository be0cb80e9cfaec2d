/** What a page says about itself. The fields from `description` on are null where the stored page was not read. */
export interface CatalogueEntry {
  url: string
  title: string | null
  language: string | null
  /** The dates are in ISO 8601, in UTC. */
  published: string | null
  /** As the page gives it, or else its server. */
  modified: string | null
  captured: string | null
  noindex: boolean
  /** Its media type. */
  format: string
  description: string | null
  /** From the META element. */
  keywords: string[] | null
  author: string | null
  owner: string | null
  words: number | null
  /** Drawn from the text, strongest first. */
  textKeywords: string[] | null
}

export const CATALOGUE_FIELDS: (keyof CatalogueEntry)[] = [
  'url',
  'title',
  'language',
  'modified',
  'noindex',
  'description',
  'keywords',
  'author',
  'owner',
  'words',
  'textKeywords',
  'format',
  'published',
  'captured',
]

export interface Catalogue {
  /** More than the length of `entries` where a limit was asked for. */
  pages: number
  entries: (CatalogueEntry & { node: number; inBlackHole: boolean })[]
}

/** Each keyword with the entries that have it, the commonest first. Pages marked `noindex` stay out. */
export function keywordIndex<Entry extends CatalogueEntry>(entries: Iterable<Entry>): [string, Entry[]][] {
  const index = new Map<string, Entry[]>()
  for (const entry of entries) {
    if (entry.noindex) continue
    const keywords = [...(entry.keywords ?? []), ...(entry.textKeywords ?? [])]
    for (const keyword of new Set(keywords.map((word) => word.toLowerCase()))) {
      if (!index.get(keyword)?.push(entry)) index.set(keyword, [entry])
    }
  }
  return [...index].sort(([a, x], [b, y]) => y.length - x.length || (a < b ? -1 : 1))
}
