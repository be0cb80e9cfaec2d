// Where each site lies on the map of sites. One map serves all periods, and a small edit leaves it as it is.
import { setTimeout as rest } from 'node:timers/promises'
import type { Point } from '../../shared/map/geometry'
import { siteLayout } from '../../shared/map/layouts/sites'
import type { SiteMap } from '../../shared/map/memory'
import type { SceneSummary } from '../../shared/scene'
import type { Analysis } from '../analysis/analysis'
import type { SiteGraph } from '../analysis/site-graph'
import { isSameNetwork, type Network } from '../graph/network'
import { periodsOf } from './periods'
import { changeSince, completed, newMap, outlineOf, renamed } from './site-map'
import { networkOfAll, shownNetwork, type NamedNetwork } from './site-network'

/** So few sites are laid out in less time than a thread takes to start. */
const FEW = 60
/** While a crawl runs, its map is renewed no more often than this, and takes at most a quarter of a core. */
const REST = { leastMs: 2000, times: 3 }

/** Lays out elsewhere, and is told when a map is ready. */
export interface Background {
  layOut(network: Network, previous: Float32Array): Promise<Float32Array>
  onChange(): void
  onError(error: unknown): void
}

export interface Positions {
  state: SceneSummary['places']
  /** By name. */
  points: ReadonlyMap<string, Point>
  /** The name that a site had before, by its name now. */
  formerNames: ReadonlyMap<string, string>
  /** Sites or edges have changed since it was laid out. */
  isEdited: boolean
  /** What the maps of several periods share, so that neither the frame nor the scale of sizes moves. */
  acrossPeriods?: { outline: Point[]; mostCited: number }
}

interface Subject {
  sites: SiteGraph
  growing: boolean
  basis: string
  shown: NamedNetwork
  /** What is laid out. */
  whole: NamedNetwork
}

export const NO_POSITIONS: Positions = { state: 'missing', points: new Map(), formerNames: new Map(), isEdited: false }

export class SitePositions {
  private subject: Subject | undefined
  /** What `map` was laid out from, if that was done since the study was opened. */
  private laidOut: Network | undefined
  private positions = NO_POSITIONS
  private wantsAnew = false
  private running: Promise<void> | null = null
  /** Ends the rest after a run. */
  private waking = new AbortController()

  constructor(
    private readonly analysis: Analysis,
    public map: SiteMap | null,
    private readonly background?: Background,
  ) {}

  /** The same object until something changes. Without a background they are always ready. */
  current(growing = false): Positions {
    if (!growing) this.waking.abort()
    const subject = this.follow(growing)
    if (this.positions.state === 'ready') return this.positions
    const { network } = subject.whole
    if (this.background && network.size > FEW) this.running ??= this.run(subject, this.background)
    else this.take(subject, siteLayout(network, this.previous(subject)))
    return this.positions
  }

  /** While a crawl grows, no map stays current, and the latest will do. */
  async whenReady(growing: boolean): Promise<void> {
    while (growing ? this.current(true).state === 'missing' : this.current().state !== 'ready') await this.running
  }

  /** Gives up positions that were kept through edits. */
  layOutAgain(): void {
    this.wantsAnew = this.positions.isEdited
    if (this.wantsAnew) this.positions = { ...this.positions, state: 'stale' }
  }

  private async run(subject: Subject, { layOut, onChange, onError }: Background): Promise<void> {
    const started = performance.now()
    const [network, previous] = [subject.whole.network, this.previous(subject)]
    const positions = await layOut(network, previous).catch((error: unknown) => {
      onError(error)
      return siteLayout(network, previous)
    })
    this.take(subject, positions)
    onChange()
    if (subject.growing) {
      const { signal } = (this.waking = new AbortController())
      const pause = Math.max(REST.leastMs, REST.times * (performance.now() - started))
      await rest(pause, null, { signal }).catch(() => {})
    }
    this.running = null
    if (this.positions.state !== 'ready') onChange()
  }

  private previous({ whole }: Subject): Float32Array {
    return Float32Array.from(whole.names.flatMap((name) => this.positions.points.get(name) ?? [NaN, NaN]))
  }

  private take({ whole, basis }: Subject, positions: Float32Array): void {
    this.map = newMap(whole, basis, positions)
    this.laidOut = whole.network
    this.wantsAnew = false
    this.fit(this.subject!)
  }

  private follow(growing: boolean): Subject {
    const { analysis, subject: before } = this
    const { sites, lens } = analysis
    if (before?.sites === sites && before.growing === growing) return before
    const { periods, lastResponse } = periodsOf(analysis)
    const basis = [lens.links, lens.minLinks, lastResponse].join(' ')
    const shown = shownNetwork(analysis)
    const names = periods.map(({ period }) => period)
    // Going through all periods is too much work for every step of a running crawl.
    const whole = names.length > 1 && !growing ? networkOfAll(analysis, names, basis) : shown
    this.subject = { sites, growing, shown, whole, basis: growing ? `${basis} growing` : basis }
    this.fit(this.subject)
    return this.subject
  }

  /** Until a new map is there, the last one stands in, with each new site beside its neighbours. */
  private fit({ whole, shown, basis }: Subject): void {
    if (!this.map) return
    const { graph } = this.analysis
    this.map = renamed(this.map, whole, (node) => graph.siteNames[graph.site[node] ?? -1])
    const change = changeSince(this.map, whole)
    const isSameBasis = this.map.basis === basis
    // Equal degrees do not prove equal edges, so under other links the networks themselves are compared.
    const isSame = change === 'none' && (isSameBasis || (!!this.laidOut && isSameNetwork(this.laidOut, whole.network)))
    const holds = !this.wantsAnew && (isSame || (isSameBasis && change === 'small'))
    if (holds) this.map = { ...completed(this.map, whole), basis }
    const { sites } = completed(this.map, shown)
    this.positions = {
      state: holds ? 'ready' : 'stale',
      points: new Map(sites.map(({ name, point }) => [name, point])),
      formerNames: new Map(sites.flatMap(({ name, former }) => (former ? [[name, former]] : []))),
      isEdited: !isSame,
      acrossPeriods:
        whole.mostCited === undefined ? undefined : { outline: outlineOf(this.map, whole), mostCited: whole.mostCited },
    }
  }
}
