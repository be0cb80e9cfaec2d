// The changes as the `diff` command prints them.
import type { ListingRequest } from '../../shared/api/archives'
import { isNotable, type Change, type LinkChanges } from '../../shared/changes'
import { plainLine } from '../../shared/format'
import { csvRows } from '../files/csv-rows'
import type { Comparison } from './compare'
import { wordingOf } from './page'
import { passages } from './text-diff'

type Row = Pick<Change, 'url' | 'title' | 'detail' | 'to'> & { change: string }

const MARKS = { same: ['', ''], added: ['{+', '+}'], removed: ['[-', '-]'] } as const
const NO_LINKS: LinkChanges = { added: [], removed: [] }

export function* listing(comparison: Comparison, { format, all, text }: ListingRequest): Generator<string> {
  const changes = comparison.changes.filter(({ kind }) => all || isNotable(kind))
  const linksOf = (change: Change): LinkChanges => (change.kind === 'changed' ? comparison.linksOf(change) : NO_LINKS)
  const rowOf = ({ kind, url, title, detail, to }: Change): Row => ({ change: kind, url, title, detail, to })
  const textOf = (change: Change): string[] => (text ? markedText(comparison, change) : [])

  if (format === 'csv') {
    const rows = changes.values().flatMap((change) => {
      const links = Object.entries(linksOf(change)) as [string, string[]][]
      const linkRows = links.flatMap(([how, urls]) =>
        urls.map((to) => ({ ...rowOf(change), change: `link-${how}`, detail: '', to })),
      )
      return [rowOf(change), ...linkRows]
    })
    yield* csvRows<Row>(['change', 'url', 'to', 'title', 'detail'], rows)
  } else if (format === 'json') {
    const { earlierAt, laterAt, ...totals } = comparison.summary
    const [earlier, later] = [earlierAt, laterAt].map((at) => (at === null ? null : new Date(at).toISOString()))
    yield `{"summary":${JSON.stringify({ earlier, later, ...totals })},\n"changes":[`
    for (const [i, change] of changes.entries()) {
      const entry = { ...rowOf(change), links: linksOf(change), ...(text && { text: textOf(change) }) }
      yield `${i ? ',' : ''}\n${JSON.stringify(entry)}`
    }
    yield '\n]}\n'
  } else {
    for (const change of changes) {
      const { kind, url, to, detail } = change
      const { added, removed } = linksOf(change)
      yield `${kind.padEnd(9)}${plainLine(`${url}${to ? ` -> ${to}` : ''}${detail && ` (${detail})`}`)}\n`
      for (const target of added) yield `  + link ${plainLine(target)}\n`
      for (const target of removed) yield `  - link ${plainLine(target)}\n`
      for (const passage of textOf(change)) yield `  ~ ${passage}\n`
    }
  }
}

function markedText({ earlier, later }: Comparison, { before, after }: Change): string[] {
  if (!before || !after) return []
  return passages(wordingOf(earlier.reader, before), wordingOf(later.reader, after)).map((parts) =>
    plainLine(parts.map(({ kind, text }) => MARKS[kind].join(text)).join('')),
  )
}
