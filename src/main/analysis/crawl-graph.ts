// A crawl's nodes and edges in memory, in columns by node id. It can follow a file that is being written.
import type { PageCode } from '../../shared/corpus'
import { NODE_STATES, type Need, type NodeState } from '../../shared/model'
import { Corpus } from '../corpus/corpus'
import { corpusVersion, readCorpus, readPageCodes } from '../corpus/read'
import { withRoom, type Links } from '../graph/links'
import { NO_CONTENT } from '../store/node-rows'
import type { CrawlReader } from '../store/reader'
import { HIDDEN, PAGE, type HoleRecord, type NodeContent, type NodeFacts, type NodeRecord } from '../store/records'

/** In the `states` column: dropped from the crawl, and so from every view and export. */
export const ABSENT = 255
const FETCHED = NODE_STATES.indexOf('fetched')
const SKIPPED = NODE_STATES.indexOf('skipped')
const LIMITS = ['scope', 'depth', 'site-budget', 'pattern']

export class CrawlGraph {
  readonly urls: string[] = []
  readonly titles: (string | null)[] = []
  readonly needs = new Map<number, Need>()
  readonly langs: (string | null)[] = []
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
  /** The id of the latest response, or 0. These ids give the order of the crawl. */
  response = new Int32Array()
  /** By response id: its node plus one. */
  private owner = new Int32Array()
  private pool = new Int32Array()
  private poolSize = 0
  private linkStart = new Int32Array()
  private linkCount = new Int32Array()
  private corpusVersion: string | undefined
  /** Kept for as long as the definitions stay, so that the sites keep their ids. */
  private sites = this.corpus.sites
  private readonly langIds = new Map<string | null, number>()

  get size(): number {
    return this.urls.length
  }

  /** By the numbers in `site`. */
  get siteNames(): readonly string[] {
    return this.sites.names
  }

  /** Reads the new nodes, those that have changed, and the corpus. */
  update(reader: CrawlReader, changed: Iterable<number> = []): void {
    const thaw = reader.freeze()
    try {
      this.followCorpus(reader)
      if (this.size === 0) this.load(reader)
      for (const id of changed) if (id < this.size) this.take(reader.node(id))
      for (const node of reader.nodes(this.size)) this.take(node)
      this.seeds = reader.seeds().map((seed) => seed.node)
      this.holes = reader.holes()
    } finally {
      thaw()
    }
  }

  has(id: number): boolean {
    return id >= 0 && id < this.size && this.states[id] !== ABSENT
  }

  state(id: number): NodeState {
    return NODE_STATES[this.states[id]!] ?? 'skipped'
  }

  siteName(id: number): string {
    return this.siteNames[this.site[id]!]!
  }

  /** The page whose current content is this response, or -1. */
  pageOf(response: number): number {
    const id = (this.owner[response] ?? 0) - 1
    return id >= 0 && this.response[id] === response && this.isPage[id] ? id : -1
  }

  /** A node's edges are in the order of its stored link details. */
  links(): Links {
    const { size, pool, linkStart, linkCount } = this
    const offsets = new Int32Array(size + 1)
    for (let id = 0; id < size; id++) offsets[id + 1] = offsets[id]! + linkCount[id]!
    const edges = new Int32Array(offsets[size]!)
    for (let id = 0; id < size; id++) {
      for (let i = 0, from = linkStart[id]!, to = offsets[id]!; i < linkCount[id]!; i++) edges[to + i] = pool[from + i]!
    }
    return { size, offsets, edges }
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
      this.urls.forEach((url, id) => (this.site[id] = this.sites.of(url)))
    }
    // A site that was decided on has an id even before any of its addresses is known.
    for (const name of this.corpus.records.keys()) this.sites.named(name)
  }

  private load(reader: CrawlReader): void {
    for (const facts of reader.facts()) this.takeFacts(facts)
    reader.contents((id, response, content) => this.response[id] === response && this.takeContent(id, content))
  }

  private take(node: NodeRecord): void {
    this.takeFacts(node)
    this.takeContent(node.id, node.hidden ? NO_CONTENT : node)
  }

  private takeFacts(node: NodeFacts): void {
    const { id, hidden } = node
    if (id === this.size) this.append(node.url)
    const state = hidden === HIDDEN.dropped ? ABSENT : hidden ? SKIPPED : NODE_STATES.indexOf(node.state)
    this.states[id] = state
    this.isPage[id] = Number(state === FETCHED)
    this.excluded[id] = Number(hidden === HIDDEN.excluded)
    this.mayFetch[id] = Number(!hidden && (node.state === 'queued' || LIMITS.includes(node.cause ?? '')))
    this.inSitemap[id] = Number(node.inSitemap)
    this.hole[id] = node.hole
    this.response[id] = hidden ? 0 : node.response
    this.owner = withRoom(this.owner, node.response + 1)
    if (node.response) this.owner[node.response] = id + 1
  }

  private takeContent(id: number, { status, title, lang, flags, length, needs, targets }: NodeContent): void {
    const isPage = this.isPage[id] === 1
    this.indexed[id] = Number(isPage && !(flags & PAGE.noindex))
    this.titles[id] = title
    this.flags[id] = flags
    this.status[id] = status
    if (needs && isPage) this.needs.set(id, needs)
    else this.needs.delete(id)
    this.length[id] = length
    this.lang[id] = isPage ? intern(this.langIds, this.langs, lang) : 0

    const count = targets?.length ?? 0
    const pool = (this.pool = withRoom(this.pool, this.poolSize + count))
    this.linkStart[id] = this.poolSize
    this.linkCount[id] = count
    for (let i = 0; i < count; i++) pool[this.poolSize++] = targets![i]!
  }

  private append(url: string): void {
    const id = this.urls.push(url) - 1
    this.titles.push(null)
    if (id >= this.states.length) {
      for (const name of ['states', 'isPage', 'indexed', 'excluded', 'mayFetch', 'inSitemap', 'flags'] as const) {
        this[name] = withRoom(this[name], id + 1)
      }
      for (const name of ['site', 'lang', 'hole', 'length', 'response', 'linkStart', 'linkCount'] as const) {
        this[name] = withRoom(this[name], id + 1)
      }
      this.status = withRoom(this.status, id + 1)
    }
    this.site[id] = this.sites.of(url)
  }
}

function intern<Name>(ids: Map<Name, number>, names: Name[], name: Name): number {
  let id = ids.get(name)
  if (id === undefined) ids.set(name, (id = names.push(name) - 1))
  return id
}
