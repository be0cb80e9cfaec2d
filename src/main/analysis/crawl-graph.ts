// A study's nodes and edges in memory, in columns by node id, as one period's captures show them. It can follow a file
// that is being written.
import type { PageCode } from '../../shared/corpus'
import { NODE_STATES, noCounts, type Need, type NodeState, type StateCounts } from '../../shared/model'
import { ALL_TIME, spanOf } from '../../shared/period'
import { Corpus } from '../corpus/corpus'
import { corpusVersion, readCorpus, readPageCodes } from '../corpus/read'
import { nodeOf, withRoom, type Links } from '../graph/links'
import { Captures, isWholeInNodes, NOT_IN_PERIOD, verdictOfCapture } from '../store/captures'
import { NO_CONTENT } from '../store/node-rows'
import type { CrawlReader } from '../store/reader'
import { EXCLUDED_REASON, HIDDEN, PAGE } from '../store/records'
import type { Cause, HoleRecord, NodeContent, NodeFacts, Verdict } from '../store/records'
import { outdatedTest, reread, unwrapped } from '../store/update'
import { EdgePool } from './edge-pool'

/** In the `states` column: dropped from the crawl or unknown in the period, and so left out of every view and export. */
export const ABSENT = 255
const FETCHED = NODE_STATES.indexOf('fetched')
const SKIPPED = NODE_STATES.indexOf('skipped')
const LIMITS: (Cause | null)[] = ['scope', 'depth', 'site-budget', 'pattern']

const BYTE_COLUMNS = [
  ...(['states', 'isPage', 'indexed', 'excluded', 'mayFetch', 'inSitemap', 'flags', 'causeIds'] as const),
  ...(['hidden', 'ownState', 'ownCause'] as const),
]
const INT_COLUMNS = ['site', 'lang', 'hole', 'length', 'response', 'content', 'ownResponse'] as const

export class CrawlGraph {
  readonly urls: string[] = []
  readonly titles: (string | null)[] = []
  readonly published: (string | null)[] = []
  readonly modified: (string | null)[] = []
  readonly authors: (string | null)[] = []
  readonly languages: (string | null)[] = []
  readonly needs = new Map<number, Need>()
  /** By the numbers in `lang`: the rules that pages were indexed by. What a page is written in is in `languages`. */
  readonly langs: (string | null)[] = []
  /** What an earlier release took for pages, and are none. Only its scores still count them. */
  readonly standIns = new Map<number, Verdict>()
  /** An earlier release stored some of the file. */
  isReleased = false
  corpus = new Corpus()
  pageCodes: PageCode[] = []
  seeds: number[] = []
  holes: HoleRecord[] = []
  /** Positions in NODE_STATES. */
  states = new Uint8Array()
  isPage = new Uint8Array()
  /** A page that is not marked `noindex`. */
  indexed = new Uint8Array()
  excluded = new Uint8Array()
  /** Not requested, though it could be. */
  mayFetch = new Uint8Array()
  inSitemap = new Uint8Array()
  /** The PAGE flags. */
  flags = new Uint8Array()
  status = new Uint16Array()
  site = new Int32Array()
  lang = new Int32Array()
  hole = new Int32Array()
  length = new Int32Array()
  /** The id of the capture that is shown, or 0. These ids give the order of the crawl. */
  response = new Int32Array()
  /** The same for two captures of a node that hold the same page. */
  content = new Int32Array()
  /** When the capture was served, or 0. */
  captured = new Float64Array()
  private causeIds = new Uint8Array()
  // What the table `nodes` says, whatever the period.
  private hidden = new Uint8Array()
  private ownState = new Uint8Array()
  private ownCause = new Uint8Array()
  private ownResponse = new Int32Array()
  /** By the number in `content`: its node plus one. */
  private owner = new Int32Array()
  private readonly pool = new EdgePool()
  /** Null while the table `nodes` shows the period by itself. */
  private captures: Captures | null = null
  private corpusVersion: string | undefined
  /** Kept for as long as the definitions stay, so that the sites keep their ids. */
  private sites = this.corpus.sites
  private readonly langIds = new Map<string | null, number>()
  private readonly causes: (Cause | null)[] = [null]
  private readonly causeNumbers = new Map<Cause | null, number>([[null, 0]])

  /** With `corpusFrom`, the sites are those of another file. */
  constructor(
    private at = ALL_TIME,
    private readonly corpusFrom?: CrawlReader,
  ) {}

  get size(): number {
    return this.urls.length
  }

  /** By the numbers in `site`. */
  get siteNames(): readonly string[] {
    return this.sites.names
  }

  /** Reads the new nodes, those that have changed, and the corpus. With `at` it turns to that period. */
  update(reader: CrawlReader, changed: Iterable<number> = [], at = this.at): void {
    const thaw = reader.freeze()
    try {
      this.isReleased = reader.lastReleased() > 0
      this.followCorpus(this.corpusFrom ?? reader)
      const ids = [...changed].filter((id) => id < this.size)
      for (const id of ids) this.takeFacts(reader.factsOf(id))
      for (const facts of reader.facts(this.size)) ids.push(this.takeFacts(facts))
      this.seeds = reader.seeds().map((seed) => seed.node)
      this.holes = reader.holes()
      const hadCaptures = this.captures !== null
      this.at = at
      if (isWholeInNodes(reader, at)) this.captures = null
      else if (ids.length || !this.captures) this.captures = new Captures(reader)
      this.show(reader, this.captures || hadCaptures ? this.urls.keys() : ids)
    } finally {
      thaw()
    }
  }

  has(id: number): boolean {
    return id >= 0 && id < this.size && this.states[id] !== ABSENT
  }

  /** Excluded or dropped, in every period. */
  isHidden(id: number): boolean {
    return this.hidden[id] !== HIDDEN.no
  }

  state(id: number): NodeState {
    return NODE_STATES[this.states[id]!] ?? 'skipped'
  }

  stateCounts(): StateCounts {
    const counts = noCounts()
    for (let id = 0; id < this.size; id++) if (this.states[id] !== ABSENT) counts[this.state(id)]++
    return counts
  }

  /** The rule or error that decided its state. */
  cause(id: number): Cause | null {
    return this.causes[this.causeIds[id]!]!
  }

  verdict(reader: CrawlReader, id: number): Verdict {
    if (this.excluded[id]) return { state: 'skipped', cause: null, reason: EXCLUDED_REASON }
    if (this.cause(id) === 'period') return NOT_IN_PERIOD
    if (this.standIns.has(id)) return this.standIns.get(id)!
    const response = this.response[id]!
    return response && response !== this.ownResponse[id] ? verdictOfCapture(reader, response) : reader.verdict(id)
  }

  siteName(id: number): string {
    return this.siteNames[this.site[id]!]!
  }

  /** The page that shows this response's content, or -1. */
  pageOf(content: number): number {
    const id = (this.owner[content] ?? 0) - 1
    return id >= 0 && this.content[id] === content && (this.isPage[id] || this.standIns.has(id)) ? id : -1
  }

  /** A node's edges are in the order of its stored link details. */
  links(): Links {
    return this.pool.links(this.size, this.standIns.keys())
  }

  /** With those of `standIns`. */
  storedLinks(): Links {
    return this.pool.links(this.size)
  }

  /** For each edge of `links`: its context in the low three bits, and above them a hash of its passage. */
  places(): Uint16Array {
    return this.pool.places(this.size, this.standIns.keys())
  }

  private followCorpus(reader: CrawlReader): void {
    const version = corpusVersion(reader)
    if (version === this.corpusVersion) return
    this.corpusVersion = version
    this.corpus = readCorpus(reader)
    this.pageCodes = readPageCodes(reader)
    if (this.corpus.sites.version !== this.sites.version) {
      this.sites = this.corpus.sites
      this.site = new Int32Array(this.site.length)
      this.urls.forEach((url, id) => (this.site[id] = this.siteOf(url, this.ownResponse[id]!)))
    }
    // A site that was decided on has an id even before any of its addresses is known.
    for (const name of this.corpus.records.keys()) this.sites.named(name)
  }

  private takeFacts({ id, url, state, cause, hole, inSitemap, hidden, response }: NodeFacts): number {
    if (id === this.size) this.append(url, response)
    this.hidden[id] = hidden
    this.ownState[id] = NODE_STATES.indexOf(state)
    this.ownCause[id] = intern(this.causeNumbers, this.causes, cause)
    this.ownResponse[id] = response
    this.excluded[id] = Number(hidden === HIDDEN.excluded)
    this.mayFetch[id] = Number(!hidden && (state === 'queued' || LIMITS.includes(cause)))
    this.inSitemap[id] = Number(inSitemap)
    this.hole[id] = hole
    return id
  }

  /** Gives these nodes the state and the content that they have in the period. */
  private show(reader: CrawlReader, ids: Iterable<number>): void {
    const { captures } = this
    const span = spanOf(this.at)!
    const crawled = spanOf(reader.meta('robotPeriod') ?? reader.scoring().at ?? ALL_TIME)!
    const isCrawled = span.from < crawled.to && crawled.from < span.to
    const unread: number[] = []
    for (const id of ids) {
      const hidden = this.hidden[id]
      const response = hidden ? 0 : captures ? captures.pick(id, span) : this.ownResponse[id]!
      // Without a capture, what the robot says holds for the period that it crawls, and its refusals for any.
      const ownHolds =
        !captures || (!this.ownResponse[id] && (isCrawled || (this.ownState[id] === SKIPPED && !captures.has(id))))
      if (hidden) this.setState(id, hidden === HIDDEN.dropped ? ABSENT : SKIPPED, null)
      else if (captures && response) {
        this.setState(id, NODE_STATES.indexOf(captures.states[response]!), captures.causes[response]!)
      } else if (ownHolds) this.setState(id, this.ownState[id]!, this.causes[this.ownCause[id]!]!)
      else this.setState(id, SKIPPED, 'period')

      const isRead = response === this.response[id] || captures?.content[response] === this.content[id]
      this.response[id] = response
      if (!isRead && response) unread.push(response)
      else if (!isRead) this.takeContent(id, NO_CONTENT)
      else if (captures)
        [this.status[id], this.captured[id]] = [
          captures.status[response]!,
          captures.status[response] ? captures.time[response]! : 0,
        ]
    }
    const isOutdated = outdatedTest(reader)
    reader.contents((id, response, page) => {
      const again = this.isPage[id] && isOutdated(response)
      this.takeContent(
        id,
        again ? { ...page, ...reread(reader, response, page.targets ?? [], (to) => this.urls[to]!) } : page,
      )
    }, unread)
    for (const [id, { state, cause }] of this.standIns) this.setState(id, NODE_STATES.indexOf(state), cause)
    if (captures) this.dropUnknown(captures)
  }

  private setState(id: number, state: number, cause: Cause | null): void {
    this.states[id] = state
    this.causeIds[id] = intern(this.causeNumbers, this.causes, cause)
    this.isPage[id] = Number(state === FETCHED)
    this.indexed[id] = Number(state === FETCHED && !(this.flags[id]! & PAGE.noindex))
  }

  /** An address that only another period's pages name is no part of this one. */
  private dropUnknown(captures: Captures): void {
    const { states, response } = this
    const isKnown = states.map((state, id) =>
      Number(response[id] ? !Number.isNaN(captures.time[response[id]]) : state !== SKIPPED || this.inSitemap[id]),
    )
    for (const seed of this.seeds) isKnown[seed] = 1
    const known = [...this.urls.keys()].filter((id) => isKnown[id])
    for (const id of known) {
      for (const edge of this.pool.of(id)) {
        if (!isKnown[nodeOf(edge)]) known.push(nodeOf(edge))
        isKnown[nodeOf(edge)] = 1
      }
    }
    for (let id = 0; id < this.size; id++) {
      if (isKnown[id] || this.excluded[id]) continue
      states[id] = ABSENT
      if (response[id]) this.takeContent(id, NO_CONTENT)
      response[id] = 0
    }
  }

  private takeContent(id: number, page: NodeContent): void {
    const isPage = this.isPage[id] === 1
    this.indexed[id] = Number(isPage && !(page.flags & PAGE.noindex))
    this.titles[id] = page.title
    this.published[id] = page.published
    this.modified[id] = page.modified
    this.authors[id] = page.author
    this.languages[id] = page.language
    this.flags[id] = page.flags
    this.status[id] = page.status
    this.captured[id] = page.captured
    this.content[id] = page.content
    const needs = this.cause(id) === 'login' ? 'login' : page.needs
    if (needs) this.needs.set(id, needs)
    else this.needs.delete(id)
    if (page.standIn) this.standIns.set(id, page.standIn)
    else this.standIns.delete(id)
    this.length[id] = page.length
    this.lang[id] = isPage ? intern(this.langIds, this.langs, page.lang) : 0
    this.owner = withRoom(this.owner, page.content + 1)
    if (page.content) this.owner[page.content] = id + 1
    this.pool.set(id, page.targets, page.places)
  }

  private append(url: string, response: number): void {
    const id = this.urls.push(url) - 1
    for (const column of [this.titles, this.published, this.modified, this.authors, this.languages]) column.push(null)
    if (id >= this.states.length) {
      for (const name of BYTE_COLUMNS) this[name] = withRoom(this[name], id + 1)
      for (const name of INT_COLUMNS) this[name] = withRoom(this[name], id + 1)
      this.status = withRoom(this.status, id + 1)
      this.captured = withRoom(this.captured, id + 1)
    }
    this.site[id] = this.siteOf(url, response)
  }

  private siteOf(url: string, response: number): number {
    return this.sites.of(this.isReleased && !response ? unwrapped(url) : url)
  }
}

function intern<Name>(ids: Map<Name, number>, names: Name[], name: Name): number {
  let id = ids.get(name)
  if (id === undefined) ids.set(name, (id = names.push(name) - 1))
  return id
}
