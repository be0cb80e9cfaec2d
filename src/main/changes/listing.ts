// The changes as the `diff` command prints them.
import type { Words } from '../../shared/api/answers'
import type { ListingRequest, WritingRequest } from '../../shared/api/changes'
import { isNotable, type Change, type ListedChange } from '../../shared/changes'
import { plainLine } from '../../shared/format'
import type { SiteChanges } from '../../shared/site-changes'
import { formatCsv } from '../files/csv-rows'
import type { Comparison } from './compare'
import { passages } from './text-diff'

type PageRow = Omit<ListedChange, 'change' | 'links'> & { change: string }
type SiteRow = Record<'change' | 'site' | 'to' | 'detail', string>

const MARKS = { same: ['', ''], added: ['{+', '+}'], removed: ['[-', '-]'] } as const

/** The changes, each with its links and, if `text` asks for them, the passages that differ. */
export function* listedChanges(comparison: Comparison, { all, text }: ListingRequest): Generator<ListedChange> {
  for (const change of comparison.changes) {
    const { kind, url, site, title, detail, to } = change
    if (!all && !isNotable(kind)) continue
    const links = comparison.linksOf(change)
    yield { change: kind, url, site, title, detail, to, links, ...(text && { text: markedText(comparison, change) }) }
  }
}

/** Sites that were not observed are always listed, but their edges only with `all`. */
export function listedSites({ summary, sites, edges }: SiteChanges, { all }: ListingRequest): SiteChanges {
  return { summary, sites, edges: edges.filter(({ change }) => all || change !== 'unobserved') }
}

export function* listing(
  comparison: Comparison,
  bySite: SiteChanges,
  words: Words | undefined,
  request: WritingRequest,
): Generator<string> {
  const [changes, sites] = [listedChanges(comparison, request), listedSites(bySite, request)]
  if (request.format === 'json') {
    const { earlierAt, laterAt, ...totals } = comparison.summary
    const [earlier, later] = [earlierAt, laterAt].map((at) => (at === null ? null : new Date(at).toISOString()))
    yield `{"summary":${JSON.stringify({ earlier, later, ...totals })},\n"sites":${JSON.stringify(sites)},\n`
    if (words) yield `"words":${JSON.stringify(words)},\n`
    yield '"changes":['
    yield* changes.map((change, i) => `${i ? ',' : ''}\n${JSON.stringify(change)}`)
    yield '\n]}\n'
  } else if (request.level === 'sites') {
    if (request.format === 'csv') yield* formatCsv<SiteRow>(['change', 'site', 'to', 'detail'], siteRows(sites, words))
    else yield* siteRows(sites, words).map(({ change, site, to, detail }) => line(change.padEnd(16), site, to, detail))
  } else if (request.format === 'csv') {
    yield* formatCsv<PageRow>(['change', 'url', 'to', 'title', 'detail', 'site'], changes.flatMap(pageRows))
  } else {
    for (const { change, url, to, detail, links, text = [] } of changes) {
      yield line(change.padEnd(9), url, to, detail)
      for (const target of links.added) yield `  + link ${plainLine(target)}\n`
      for (const target of links.removed) yield `  - link ${plainLine(target)}\n`
      for (const passage of text) yield `  ~ ${passage}\n`
    }
  }
}

function line(change: string, subject: string, to: string | null, detail: string): string {
  return `${change}${plainLine(`${subject}${to ? ` -> ${to}` : ''}${detail && ` (${detail})`}`)}\n`
}

function* siteRows({ sites, edges }: SiteChanges, words?: Words): Generator<SiteRow> {
  for (const { group, terms } of words?.groups ?? [])
    yield { change: 'words', site: group, to: '', detail: terms.map(({ term }) => term).join(', ') }
  for (const { site, findings } of sites)
    for (const { kind, detail } of findings) yield { change: kind, site, to: '', detail }
  for (const { change, source, target } of edges)
    yield { change: `edge-${change}`, site: source, to: target, detail: '' }
}

function pageRows(change: ListedChange): PageRow[] {
  const linkRows = (['added', 'removed'] as const).flatMap((how) =>
    change.links[how].map((to) => ({ ...change, change: `link-${how}`, detail: '', to })),
  )
  return [change, ...linkRows]
}

function markedText(comparison: Comparison, change: Change): string[] {
  const [before, after] = comparison.snapshotsOf(change)
  if (!before || !after) return []
  return passages(before, after).map((parts) =>
    plainLine(parts.map(({ kind, text }) => MARKS[kind].join(text)).join('')),
  )
}
