// Compares two crawls. A page is called new or gone only on evidence, never because a visit did not get to it.
import { createHash } from 'node:crypto'
import { CHANGE_KINDS, type Change, type ChangeKind, type ChangeSummary, type LinkChanges } from '../../shared/changes'
import { plural } from '../../shared/format'
import type { Analysis } from '../analysis/analysis'
import { edgesOf, nodeOf } from '../graph/links'
import type { Job } from '../../shared/job'
import { PAGE } from '../store/records'
import { storedFates, type Fate } from './lost-pages'
import { linkChanges, targetsOf, wordingOf } from './page'

/** Pages with fewer words may be equal by chance. */
const DISTINCTIVE_WORDS = 20

type Finding = Pick<Change, 'kind' | 'detail'> & { to?: string | null }

export class Comparison {
  /** By kind, then by address. */
  readonly changes: Change[] = []
  readonly summary: ChangeSummary
  /** For each node of one crawl, its id in the other, or -1. */
  readonly laterId: Int32Array
  readonly earlierId: Int32Array
  private readonly fates: Map<string, Fate>

  constructor(
    readonly earlier: Analysis,
    readonly later: Analysis,
    job: Pick<Job, 'progress'>,
  ) {
    this.laterId = new Int32Array(earlier.graph.size).fill(-1)
    this.earlierId = new Int32Array(later.graph.size).fill(-1)
    const ids = new Map<string, number>()
    for (const id of later.ids()) ids.set(later.graph.urls[id]!, id)
    for (const id of earlier.ids()) {
      const other = (this.laterId[id] = ids.get(earlier.graph.urls[id]!) ?? -1)
      if (other >= 0) this.earlierId[other] = id
    }
    this.fates = storedFates(later.reader)
    this.summary = {
      counts: Object.fromEntries(CHANGE_KINDS.map((kind) => [kind, 0])) as ChangeSummary['counts'],
      same: 0,
      linksAdded: 0,
      linksRemoved: 0,
      earlierAt: earlier.reader.period()?.from ?? null,
      laterAt: later.reader.period()?.from ?? null,
    }

    for (const id of earlier.ids()) {
      job.progress(id, earlier.graph.size, 'Comparing')
      this.add(id, this.laterId[id]!, this.fateOf(id, this.laterId[id]!))
    }
    const isNew = this.newNodes()
    for (const id of later.ids()) {
      const old = this.earlierId[id]!
      if (later.graph.isPage[id] && !earlier.graph.isPage[old]) this.add(old, id, this.originOf(old, isNew[id] === 1))
    }
    this.changes = this.withMovesJoined()
    for (const { kind } of this.changes) this.summary.counts[kind]++
    const rank = ({ kind }: Change): number => CHANGE_KINDS.indexOf(kind)
    this.changes.sort((a, b) => rank(a) - rank(b) || (a.url < b.url ? -1 : 1))
  }

  linksOf({ before, after }: Pick<Change, 'before' | 'after'>): LinkChanges {
    const urls = ({ reader, graph }: Analysis, response: number): string[] =>
      targetsOf(reader, response, (id) => graph.urls[id]!)
    return linkChanges(urls(this.earlier, before), urls(this.later, after))
  }

  private add(old: number, id: number, finding: Finding | null): void {
    if (!finding) return
    const [then, now] = [this.earlier.graph, this.later.graph]
    this.changes.push({
      url: now.urls[id] ?? then.urls[old]!,
      title: (finding.kind === 'moved' ? null : now.titles[id]) ?? then.titles[old] ?? null,
      node: id < 0 ? null : id,
      before: then.isPage[old] ? then.response[old]! : 0,
      after: now.isPage[id] ? now.response[id]! : 0,
      kind: finding.kind,
      detail: finding.detail,
      to: finding.to ?? null,
    })
  }

  /** What became of an earlier page or redirect. */
  private fateOf(old: number, id: number): Finding | null {
    const { earlier, later } = this
    const wasPage = earlier.graph.isPage[old] === 1
    if (!wasPage && earlier.graph.state(old) !== 'redirect') return null
    const to = id < 0 ? null : destinationOf(later, id)
    const from = destinationOf(earlier, old)
    if (!wasPage) {
      // Where a visit stopped short of the end of a redirect, that end is not known.
      const hasMoved = to && from && to !== from && hasArrived(earlier, old) && hasArrived(later, id)
      return hasMoved && !later.graph.isPage[id] ? { kind: 'moved', detail: `It led to ${from}`, to } : null
    }
    if (id < 0) return this.fates.get(earlier.graph.urls[old]!) ?? unknown('The later visit did not get to it')
    const state = later.graph.state(id)
    if (to && !from)
      return { kind: 'moved', detail: state === 'fetched' ? 'Refresh' : `HTTP ${later.graph.status[id]}`, to }
    if (state === 'fetched') return this.differences(earlier.graph.response[old]!, later.graph.response[id]!)
    if (state === 'dead') return { kind: 'gone', detail: later.reason(id) ?? '' }
    if (later.reader.verdict(id).cause === 'type') return { kind: 'changed', detail: later.reason(id)! }
    if (state === 'redirect') return to ? { kind: 'moved', detail: 'Redirect', to } : unknown('Now a redirect loop')
    return unknown(`Later visit: ${later.reason(id) ?? 'still queued'}`)
  }

  private originOf(old: number, isNew: boolean): Finding {
    const { earlier } = this
    if (old < 0) return isNew ? { kind: 'new', detail: '' } : unknown('The earlier visit did not get to it')
    if (earlier.graph.state(old) === 'redirect') return { kind: 'new', detail: 'It was a redirect' }
    if (earlier.graph.state(old) === 'dead') return { kind: 'new', detail: `It was dead: ${earlier.reason(old)}` }
    return unknown(`Earlier visit: ${earlier.reason(old) ?? 'still queued'}`)
  }

  /** The addresses that the earlier visit would have found, had they been there. */
  private newNodes(): Uint8Array {
    const { earlier, later, earlierId } = this
    const isNew = new Uint8Array(later.graph.size)
    const hadSitemaps = earlier.reader.settings().sitemaps
    const queue = [...later.ids()].filter((id) => earlierId[id]! >= 0 && isAnswered(earlier, earlierId[id]!))
    const meet = (id: number): void => {
      if (earlierId[id]! >= 0 || isNew[id]) return
      isNew[id] = 1
      queue.push(id)
    }
    later.graph.seeds.forEach(meet)
    for (const id of later.ids()) if (hadSitemaps && later.graph.inSitemap[id]) meet(id)
    for (const id of queue) for (const edge of edgesOf(later.measures.links, id)) meet(nodeOf(edge))
    return isNew
  }

  private differences(before: number, after: number): Finding | null {
    const [then, now] = [this.earlier.reader, this.later.reader]
    const [oldBody, body] = [then.body(before)!, now.body(after)!]
    const aspects: string[] = []
    const isSame = oldBody.equals(body)
    if (!isSame) {
      const [old, fresh] = [wordingOf(then, before, oldBody), wordingOf(now, after, body)]
      if (old.title !== fresh.title) aspects.push('title')
      if (old.blocks.join(' ') !== fresh.blocks.join(' ')) aspects.push('text')
    }
    const { added, removed } = this.linksOf({ before, after })
    if (added.length) aspects.push(`${plural(added.length, 'link')} added`)
    if (removed.length) aspects.push(`${plural(removed.length, 'link')} removed`)
    const [oldPage, page] = [then.page(before)!, now.page(after)!]
    if ((oldPage.flags ^ page.flags) & (PAGE.noindex | PAGE.nofollow)) aspects.push('robots directives')
    if (oldPage.canonical !== page.canonical) aspects.push('canonical address')
    this.summary.linksAdded += added.length
    this.summary.linksRemoved += removed.length
    if (aspects.length) return { kind: 'changed', detail: aspects.join(', ').replace(/^./, (c) => c.toUpperCase()) }
    if (!isSame) return { kind: 'markup', detail: 'Its text and links are as before' }
    this.summary.same++
    return null
  }

  /** A move is one change, not a loss and a gain. Without a redirect it is known by the page's bytes. */
  private withMovesJoined(): Change[] {
    const ofKind = (kind: ChangeKind): Change[] => this.changes.filter((change) => change.kind === kind)
    const fresh = new Map(ofKind('new').map((change) => [change.url, change]))
    const gone = Map.groupBy(fresh.size ? ofKind('gone') : [], ({ before }) => contentOf(this.earlier, before))
    const come = Map.groupBy(gone.size ? fresh.values() : [], ({ after }) => contentOf(this.later, after))
    for (const [content, [change, ...twins]] of gone) {
      const [match, ...rivals] = come.get(content) ?? []
      if (!content || !match || twins.length || rivals.length) continue
      Object.assign(change!, { kind: 'moved', to: match.url, detail: 'The same page, but no redirect leads to it' })
    }
    const joined = new Set<Change>()
    for (const change of ofKind('moved')) {
      const arrival = fresh.get(change.to!)
      change.after = change.before && arrival ? arrival.after : 0
      if (!change.after) continue
      change.node = arrival!.node
      joined.add(arrival!)
    }
    return this.changes.filter((change) => !joined.has(change))
  }
}

const unknown = (detail: string): Finding => ({ kind: 'unknown', detail })

function isAnswered({ graph }: Analysis, id: number): boolean {
  return ['fetched', 'redirect', 'dead'].includes(graph.state(id))
}

const hasArrived = (analysis: Analysis, id: number): boolean => isAnswered(analysis, analysis.measures.destination[id]!)

/** Null for a node that does not redirect, or never arrives. */
function destinationOf({ graph, measures }: Analysis, id: number): string | null {
  const end = measures.destination[id]!
  return end === id ? null : (graph.urls[end] ?? null)
}

function contentOf({ reader }: Analysis, response: number): string {
  const isDistinctive = reader.page(response)!.length >= DISTINCTIVE_WORDS
  return isDistinctive ? createHash('sha256').update(reader.body(response)!).digest('base64') : ''
}
