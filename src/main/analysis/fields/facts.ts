// What a page says of itself, and when it was served.
import type { CrawlGraph } from '../crawl-graph'
import type { LiveField, Reader } from './field'

type Fact = 'published' | 'modified' | 'authors' | 'languages'

const DATE = { type: 'date', valueType: 'string' } as const

function fact(column: Fact): { pages: Reader; applies: LiveField['applies'] } {
  return {
    pages:
      ({ graph }) =>
      (id) =>
        graph.isPage[id] ? (graph[column][id] ?? null) : null,
    applies: ({ graph }) => graph[column].some(Boolean),
  }
}

export const published: LiveField = {
  ...DATE,
  ...fact('published'),
  id: 'published',
  label: 'Published',
  about: 'The day on which the page says that it was published.',
}

export const modified: LiveField = {
  ...DATE,
  ...fact('modified'),
  id: 'modified',
  label: 'Modified',
  about: 'The day on which the page says that it was last changed.',
}

export const author: LiveField = {
  ...fact('authors'),
  id: 'author',
  label: 'Author',
  about: 'The author, as the page gives it.',
  type: 'category',
  valueType: 'string',
}

export const language: LiveField = {
  ...fact('languages'),
  id: 'language',
  label: 'Language',
  about: 'The declared language, unless the text is plainly in another. A site has that of most of its pages.',
  type: 'category',
  valueType: 'string',
  sites:
    ({ graph, sites }) =>
    (site) => {
      const pages = new Map<string, number>()
      for (const node of sites.nodesOf(site)) {
        const code = graph.isPage[node] && graph.languages[node]
        if (code) pages.set(code, (pages.get(code) ?? 0) + 1)
      }
      return [...pages].sort(([a, inA], [b, inB]) => inB - inA || (a < b ? -1 : 1))[0]?.[0] ?? null
    },
}

export function capturedOf({ captured }: CrawlGraph, id: number): string | null {
  return captured[id] ? `${new Date(captured[id]).toISOString().slice(0, -5)}Z` : null
}

export const captured: LiveField = {
  ...DATE,
  id: 'captured',
  label: 'Captured',
  about: 'When the reply was served, by the web or to the archive.',
  pages:
    ({ graph }) =>
    (id) =>
      capturedOf(graph, id),
}
