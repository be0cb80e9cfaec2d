import type { Analysis } from '../analysis/analysis'

export interface NameUse {
  documents: number
  occurrences: number
}

export interface MarkupUse {
  documents: number
  tags: Record<string, NameUse>
  attributes: Record<string, NameUse>
}

/** Adds up the counts that were stored with each HTML page, commonest first. */
export function markupUse({ graph, reader }: Analysis, ids: Iterable<number>): MarkupUse {
  const uses = { tags: new Map<string, NameUse>(), attributes: new Map<string, NameUse>() }
  let documents = 0
  for (const id of ids) {
    const markup = graph.isPage[id] ? reader.markup(graph.response[id]!) : undefined
    if (!markup) continue
    documents++
    for (const kind of ['tags', 'attributes'] as const) {
      for (const [name, occurrences] of Object.entries(markup[kind])) {
        const use = uses[kind].get(name) ?? { documents: 0, occurrences: 0 }
        use.documents++
        use.occurrences += occurrences
        uses[kind].set(name, use)
      }
    }
  }
  const sorted = (map: Map<string, NameUse>): Record<string, NameUse> =>
    Object.fromEntries([...map].sort(([a, x], [b, y]) => y.occurrences - x.occurrences || (a < b ? -1 : 1)))
  return { documents, tags: sorted(uses.tags), attributes: sorted(uses.attributes) }
}
