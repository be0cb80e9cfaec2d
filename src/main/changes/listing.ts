// The changes as the `diff` command prints them.
import type { ListingOptions, ListingRequest } from '../../shared/api/changes'
import { isNotable, type Change, type ListedChange } from '../../shared/changes'
import { plainLine } from '../../shared/format'
import { formatCsv } from '../files/csv-rows'
import type { Comparison } from './compare'
import { passages } from './text-diff'

type Row = Omit<ListedChange, 'change' | 'links'> & { change: string }

const MARKS = { same: ['', ''], added: ['{+', '+}'], removed: ['[-', '-]'] } as const

/** The changes, each with its links and, if `text` asks for them, the passages that differ. */
export function* listedChanges(comparison: Comparison, { all, text }: ListingOptions): Generator<ListedChange> {
  for (const change of comparison.changes) {
    const { kind, url, title, detail, to } = change
    if (!all && !isNotable(kind)) continue
    const links = comparison.linksOf(change)
    yield { change: kind, url, title, detail, to, links, ...(text && { text: markedText(comparison, change) }) }
  }
}

export function* listing(comparison: Comparison, request: ListingRequest): Generator<string> {
  const changes = listedChanges(comparison, request)
  if (request.format === 'csv') {
    const rows = changes.flatMap((change) => {
      const linkRows = (['added', 'removed'] as const).flatMap((how) =>
        change.links[how].map((to) => ({ ...change, change: `link-${how}`, detail: '', to })),
      )
      return [change, ...linkRows]
    })
    yield* formatCsv<Row>(['change', 'url', 'to', 'title', 'detail'], rows)
  } else if (request.format === 'json') {
    const { earlierAt, laterAt, ...totals } = comparison.summary
    const [earlier, later] = [earlierAt, laterAt].map((at) => (at === null ? null : new Date(at).toISOString()))
    yield `{"summary":${JSON.stringify({ earlier, later, ...totals })},\n"changes":[`
    yield* changes.map((change, i) => `${i ? ',' : ''}\n${JSON.stringify(change)}`)
    yield '\n]}\n'
  } else {
    for (const { change, url, to, detail, links, text = [] } of changes) {
      yield `${change.padEnd(9)}${plainLine(`${url}${to ? ` -> ${to}` : ''}${detail && ` (${detail})`}`)}\n`
      for (const target of links.added) yield `  + link ${plainLine(target)}\n`
      for (const target of links.removed) yield `  - link ${plainLine(target)}\n`
      for (const passage of text) yield `  ~ ${passage}\n`
    }
  }
}

function markedText(comparison: Comparison, change: Change): string[] {
  const [before, after] = comparison.snapshotsOf(change)
  if (!before || !after) return []
  return passages(before, after).map((parts) =>
    plainLine(parts.map(({ kind, text }) => MARKS[kind].join(text)).join('')),
  )
}
