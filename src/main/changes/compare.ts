// Compares two visits or periods. A page is called new or gone only on evidence, never because one did not get to it.
import {
  CHANGE_KINDS,
  LAST_GOOD_COPY,
  type Change,
  type ChangeKind,
  type ChangeSummary,
  type LinkChanges,
} from '../../shared/changes'
import { plural } from '../../shared/format'
import type { Job } from '../../shared/job'
import { PAGE } from '../store/records'
import { linkChanges, type Snapshot } from './snapshot'
import type { ComparedCrawl, Gap } from './compared-crawl'

/** Pages with fewer words may be equal by chance. */
const DISTINCTIVE_WORDS = 20

type Finding = Pick<Change, 'kind' | 'detail'> & { to?: string | null }

const NO_LINKS: LinkChanges = { added: [], removed: [] }

/** Where a text is cut into passages depends on the release that read it. */
const lettersOf = ({ blocks }: Snapshot): string => blocks.join('').replaceAll(' ', '')

const unknown = (detail: string): Finding => ({ kind: 'unknown', detail })

export class Comparison {
  /** By kind, then by address. */
  readonly changes: Change[] = []
  readonly summary: ChangeSummary
  private readonly gaps: Map<string, Gap>

  /** With `onlySites`, the pages of other sites are left out. */
  constructor(
    readonly earlier: ComparedCrawl,
    readonly later: ComparedCrawl,
    job: Pick<Job, 'progress'>,
    readonly onlySites?: Set<string>,
  ) {
    this.gaps = this.later.gapsSince(this.earlier)
    this.summary = {
      counts: Object.fromEntries(CHANGE_KINDS.map((kind) => [kind, 0])) as ChangeSummary['counts'],
      same: 0,
      linksAdded: 0,
      linksRemoved: 0,
      silentSites: this.silentSites(),
      earlierAt: earlier.analysis.captured()?.from ?? null,
      laterAt: later.analysis.captured()?.from ?? null,
    }

    const known = [...earlier.known()].filter((url) => this.isWanted(url))
    for (const [done, url] of known.entries()) {
      job.progress(done, known.length, 'Comparing')
      const before = this.earlier.lastGood(url)
      this.add(url, before ? this.fateOfPage(url, before) : this.fateOfRedirect(url))
    }
    const unseen = this.unseenAddresses()
    for (const id of later.analysis.ids(later.analysis.graph.isPage)) {
      const url = later.analysis.graph.urls[id]!
      const wasPage = earlier.copied.has(url) || earlier.analysis.graph.isPage[earlier.idOf(url)]
      if (!wasPage && this.isWanted(url)) this.add(url, this.originOf(url, unseen.has(url)))
    }
    this.changes = this.withMovesJoined()
    for (const { kind } of this.changes) this.summary.counts[kind]++
    const rank = ({ kind }: Change): number => CHANGE_KINDS.indexOf(kind)
    this.changes.sort((a, b) => rank(a) - rank(b) || (a.url < b.url ? -1 : 1))
  }

  /** The two states of a changed page. */
  snapshotsOf({ url, to, before, after }: Change): [Snapshot | null, Snapshot | null] {
    return [before ? this.earlier.lastGood(url) : null, after ? this.later.page(to ?? url) : null]
  }

  linksOf(change: Change): LinkChanges {
    return change.kind === 'changed' ? linkChanges(...this.snapshotsOf(change)) : NO_LINKS
  }

  /** By the earlier visit's own pages and not its copies, so that a silence is news only once. */
  private silentSites(): string[] {
    const { analysis } = this.earlier
    if (analysis.reader === this.later.analysis.reader) return []
    const pages = Array.from(analysis.ids(analysis.graph.isPage), (id) => analysis.graph.urls[id]!)
    const isSilent = (urls: string[]): boolean =>
      2 * urls.filter((url) => this.gaps.get(url)?.mayClose).length > urls.length
    return [...Map.groupBy(pages, (url) => this.siteOf(url))]
      .flatMap(([site, urls]) => (isSilent(urls) ? site : []))
      .sort()
  }

  private siteOf(url: string): string {
    return this.later.analysis.graph.corpus.sites.nameOf(url)
  }

  private isWanted(url: string): boolean {
    return !this.onlySites || this.onlySites.has(this.siteOf(url))
  }

  private add(url: string, finding: Finding | null): void {
    if (!finding) return
    const { kind, detail, to = null } = finding
    const [old, id] = [this.earlier.idOf(url), this.later.idOf(url)]
    const [then, now] = [this.earlier.analysis.graph, this.later.analysis.graph]
    const isCopy = this.earlier.copied.has(url)
    const isRead = now.isPage[id] && !this.gaps.has(url) && kind !== 'moved'
    const title = (isRead ? now.titles[id] : null) ?? this.earlier.lastGood(url)?.title ?? null
    const before = isCopy ? LAST_GOOD_COPY : then.isPage[old] ? then.response[old]! : 0
    this.changes.push({
      kind,
      url,
      site: this.siteOf(url),
      title,
      detail,
      to,
      node: id < 0 ? null : id,
      before,
      after: isRead ? now.response[id]! : 0,
    })
  }

  private fateOfPage(url: string, before: Snapshot): Finding | null {
    const { earlier, later } = this
    const id = later.idOf(url)
    const [gap, fate] = [this.gaps.get(url), later.fates.get(url)]
    // Behind a page that was not read, a link may remain and a redirect may lead to a sign-in. Only a 404 is evidence.
    if (id < 0 && fate?.kind === 'gone') return fate
    if (gap) return unknown(`In ${later.name}: ${gap.detail}`)
    if (id < 0 && fate?.kind === 'unlinked' && before.isUnlinked)
      return unknown('It still answers and is still unlinked, so it was not read')
    if (id < 0) return fate ?? unknown(`It was not observed in ${later.name}`)

    const { graph } = later.analysis
    const state = graph.state(id)
    const to = later.destinationOf(url)
    const wasRefresh = !earlier.copied.has(url) && earlier.destinationOf(url) !== null
    if (to && !wasRefresh)
      return {
        kind: 'moved',
        detail: state === 'fetched' ? 'Refresh' : graph.status[id]! < 300 ? 'Script' : `HTTP ${graph.status[id]}`,
        to,
      }
    if (state === 'fetched') return this.differences(url, before, later.page(url)!)
    if (state === 'redirect') return { kind: 'moved', detail: 'Redirect', to }
    return { kind: state === 'dead' ? 'gone' : 'changed', detail: later.analysis.reason(id) ?? '' }
  }

  private fateOfRedirect(url: string): Finding | null {
    const { earlier, later } = this
    const [from, to] = [earlier.destinationOf(url), later.destinationOf(url)]
    if (!from || !to || from === to || later.analysis.graph.isPage[later.idOf(url)]) return null
    // Where a visit stopped short of the end of a redirect, that end is not known.
    const haveArrived = earlier.isAnswered(earlier.idOf(from)) && later.isAnswered(later.idOf(to))
    return haveArrived && !later.gapAt(later.idOf(url), earlier.lastGood(from))
      ? { kind: 'moved', detail: `It led to ${from}`, to }
      : null
  }

  private originOf(url: string, isUnseen: boolean): Finding {
    const { analysis, name } = this.earlier
    const old = this.earlier.idOf(url)
    if (old < 0) return isUnseen ? { kind: 'new', detail: '' } : unknown(`It was not observed in ${name}`)
    if (!this.earlier.isAnswered(old)) return unknown(`In ${name}: ${analysis.reason(old) ?? 'Still queued'}`)
    const wasDead = analysis.graph.state(old) === 'dead'
    return { kind: 'new', detail: wasDead ? `It was dead: ${analysis.reason(old)}` : 'It was a redirect' }
  }

  /** The addresses that the earlier visit would have found, had they been there. */
  private unseenAddresses(): Set<string> {
    const { earlier, later, gaps } = this
    const { graph } = later.analysis
    const unseen = new Set<string>()
    const open: string[] = []
    const meet = (url: string): void => {
      if (earlier.idOf(url) >= 0 || earlier.copied.has(url) || unseen.has(url)) return
      unseen.add(url)
      open.push(url)
    }
    const { sitemaps: hadSitemaps, forms: hadForms } = earlier.analysis.reader.settings()
    for (const id of graph.seeds) meet(graph.urls[id]!)
    for (const id of hadSitemaps ? later.analysis.ids(graph.inSitemap) : []) meet(graph.urls[id]!)
    for (const id of later.analysis.ids()) {
      const url = graph.urls[id]!
      const isCopy = earlier.copied.has(url)
      if (!(isCopy || earlier.isAnswered(earlier.idOf(url))) || gaps.has(url) || this.obstacleTo(url)) continue
      // The links of a copy are no nodes of the earlier visit, though they were there.
      const had = new Set(isCopy ? earlier.lastGood(url)!.links : [])
      for (const target of later.linksFrom(url, hadForms)) if (!had.has(target)) meet(target)
    }
    for (const url of open) later.linksFrom(url, hadForms).forEach(meet)
    return unseen
  }

  /** Why two states of a page cannot be compared, although both visits got it. */
  private obstacleTo(url: string): string | null {
    const [before, after] = [this.earlier.lastGood(url), this.later.page(url)]
    if (!before || !after) return null
    if (before.needs === 'login' && after.needs !== 'login') return `It was a sign-in page in ${this.earlier.name}`
    return (before.flags ^ after.flags) & PAGE.rendered ? 'Its scripts were run only one of the two times' : null
  }

  /** Two periods of one file share a page that has not changed, which saves reading it. */
  private isStoredOnce(url: string): boolean {
    const [then, now, id] = [this.earlier.analysis, this.later.analysis, this.later.idOf(url)]
    return then.reader === now.reader && then.graph.content[id] === now.graph.content[id]
  }

  private differences(url: string, before: Snapshot, after: Snapshot): Finding | null {
    const obstacle = this.obstacleTo(url)
    if (obstacle) return unknown(obstacle)
    const aspects: string[] = []
    const isSame = this.isStoredOnce(url) || before.hash === after.hash
    if (!isSame && before.title !== after.title) aspects.push('title')
    if (!isSame && lettersOf(before) !== lettersOf(after)) aspects.push('text')
    const { added, removed } = isSame ? NO_LINKS : linkChanges(before, after)
    if (added.length) aspects.push(`${plural(added.length, 'link')} added`)
    if (removed.length) aspects.push(`${plural(removed.length, 'link')} removed`)
    if ((before.flags ^ after.flags) & (PAGE.noindex | PAGE.nofollow)) aspects.push('robots directives')
    if (before.canonical !== after.canonical) aspects.push('canonical address')
    this.summary.linksAdded += added.length
    this.summary.linksRemoved += removed.length
    if (aspects.length) {
      const since = this.earlier.copied.has(url) ? `, since ${new Date(before.at).toISOString().slice(0, 10)}` : ''
      return { kind: 'changed', detail: aspects.join(', ').replace(/^./, (c) => c.toUpperCase()) + since }
    }
    if (!isSame) return { kind: 'markup', detail: 'Its text and links are as before' }
    this.summary.same++
    return null
  }

  /** A move is one change, not a loss and a gain. Without a redirect it is known by the page's bytes. */
  private withMovesJoined(): Change[] {
    const ofKind = (kind: ChangeKind): Change[] => this.changes.filter((change) => change.kind === kind)
    const contentOf = (page: Snapshot | null): string => (page && page.length >= DISTINCTIVE_WORDS ? page.hash : '')
    const fresh = new Map(ofKind('new').map((change) => [change.url, change]))
    const gone = Map.groupBy(fresh.size ? ofKind('gone') : [], ({ url }) => contentOf(this.earlier.lastGood(url)))
    const come = Map.groupBy(gone.size ? fresh.values() : [], ({ url }) => contentOf(this.later.page(url)))
    for (const [content, [change, ...twins]] of gone) {
      const [match, ...rivals] = come.get(content) ?? []
      if (!content || !match || twins.length || rivals.length) continue
      Object.assign(change!, { kind: 'moved', to: match.url, detail: 'The same page, but no redirect leads to it' })
    }
    const joined = new Set<Change>()
    for (const change of ofKind('moved')) {
      const arrival = change.before ? fresh.get(change.to!) : undefined
      if (!arrival) continue
      Object.assign(change, { after: arrival.after, node: arrival.node })
      joined.add(arrival)
    }
    return this.changes.filter((change) => !joined.has(change))
  }
}
