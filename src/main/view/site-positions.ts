// Where each site lies on the map of sites.
import { setTimeout as rest } from 'node:timers/promises'
import { GOLDEN_ANGLE, type Point } from '../../shared/map/geometry'
import type { SceneSummary } from '../../shared/scene'
import type { Analysis } from '../analysis/analysis'
import type { SiteGraph } from '../analysis/site-graph'
import { isSameNetwork, subnetwork, type Network } from '../graph/network'
import { siteLayout } from '../../shared/map/layouts/sites'

/** So few sites are laid out in less time than a thread takes to start. */
const FEW = 60
/** While a crawl runs, its map is renewed no more often than this, and takes at most a quarter of a core. */
const REST = { leastMs: 2000, times: 3 }
const BESIDE = 30

/** Lays out elsewhere, and is told when a map is ready. */
export interface Background {
  layOut(network: Network): Promise<Float32Array>
  onChange(): void
  onError(error: unknown): void
}

interface Subject {
  network: Network
  names: string[]
}

export interface Places {
  state: SceneSummary['places']
  /** By name. */
  points: ReadonlyMap<string, Point>
}

const MISSING: Places = { state: 'missing', points: new Map() }

export class SitePlaces {
  private wanted: (Subject & { sites: SiteGraph }) | undefined
  private made: (Subject & Pick<Places, 'points'>) | undefined
  private places = MISSING
  private running: Promise<void> | null = null
  /** Ends the rest after a run. */
  private waking = new AbortController()

  constructor(
    private readonly analysis: Analysis,
    private readonly background?: Background,
  ) {}

  /** The same object until something changes. Without a background they are always ready. */
  current(growing = false): Places {
    if (!growing) this.waking.abort()
    const subject = this.subject()
    if (this.made?.network === subject.network) return this.places
    if (this.background && subject.network.size > FEW) this.running ??= this.run(subject, this.background, growing)
    else this.take(subject, siteLayout(subject.network))
    return this.places
  }

  /** While a crawl grows, no map stays current, and the latest will do. */
  async whenReady(growing: boolean): Promise<void> {
    while (growing ? this.current(true).state === 'missing' : this.current().state !== 'ready') await this.running
  }

  private async run(
    subject: Subject,
    { layOut: elsewhere, onChange, onError }: Background,
    growing: boolean,
  ): Promise<void> {
    const started = performance.now()
    const positions = await elsewhere(subject.network).catch((error: unknown) => {
      onError(error)
      return siteLayout(subject.network)
    })
    this.take(subject, positions)
    onChange()
    if (growing) {
      const { signal } = (this.waking = new AbortController())
      const pause = Math.max(REST.leastMs, REST.times * (performance.now() - started))
      await rest(pause, null, { signal }).catch(() => {})
    }
    this.running = null
    if (this.subject().network !== subject.network) onChange()
  }

  private take({ network, names }: Subject, positions: Float32Array): void {
    const round = (value: number): number => Math.round(value * 10) / 10
    const points = new Map(
      names.map((name, i): [string, Point] => [name, [round(positions[2 * i]!), round(positions[2 * i + 1]!)]]),
    )
    this.made = { network, names, points }
    this.places = this.subject().network === network ? { state: 'ready', points } : this.meanwhile()
  }

  /** The last map, with each new site beside one that cites it. */
  private meanwhile(): Places {
    if (!this.made) return MISSING
    const { network, names } = this.wanted!
    const points = new Map(this.made.points)
    names.forEach((name, site) => {
      const [x, y] = points.get(name) ?? [0, 0]
      points.set(name, [x, y])
      for (let i = network.offsets[site]!; this.made!.points.has(name) && i < network.offsets[site + 1]!; i++) {
        const [cited, turn] = [names[network.targets[i]!]!, (i - network.offsets[site]!) * GOLDEN_ANGLE]
        if (!this.made!.points.has(cited)) points.set(cited, [x + BESIDE * Math.cos(turn), y + BESIDE * Math.sin(turn)])
      }
    })
    return { state: 'stale', points }
  }

  /** In the order of names, so that the map does not depend on the order of the crawl. */
  private subject(): Subject {
    const { sites, graph } = this.analysis
    const before = this.wanted
    if (before?.sites === sites) return before
    const network = subnetwork(sites, sites.ids)
    const names = sites.ids.map((site) => graph.siteNames[site]!)
    const isSame =
      before && isSameNetwork(before.network, network) && names.every((name, i) => name === before.names[i])
    this.wanted = { sites, names, network: isSame ? before.network : network }
    if (!isSame) this.places = this.meanwhile()
    return this.wanted
  }
}
