// The costly fields of one level: each is worked out when it is asked for, and kept until the links change.
import type { Level } from '../../shared/fields'
import { isSameNetwork, subnetwork, type Measured, type Network } from '../graph/network'
import type { Analysis } from './analysis'
import type { Column, CostlyField } from './fields/field'

export type Measurer = (field: CostlyField, subject: Subject, level: Level) => Promise<Measured>

export const measureHere: Measurer = (field, { network, resolution }) => field.measure(network, resolution)

export interface Subject {
  /** It stays the same object for as long as the values would stay the same. */
  network: Network
  resolution: number
  /** The node id or the site name of each of the network's nodes. A site's id changes with the definitions. */
  keys: (number | string)[]
}

interface Result extends Subject, Measured {}

export class CostlyColumns {
  private current: (Subject & { source: object }) | undefined
  private readonly results = new Map<string, Result>()
  private readonly running = new Map<string, Promise<void>>()

  constructor(
    private readonly analysis: Analysis,
    private readonly level: Level,
  ) {}

  isPending({ id }: CostlyField): boolean {
    return this.running.has(id)
  }

  hasValues({ id }: CostlyField): boolean {
    return this.results.has(id)
  }

  caveat({ id }: CostlyField): string | null {
    return this.results.get(id)?.caveat ?? null
  }

  isCurrent({ id }: CostlyField): boolean {
    return this.results.get(id)?.network === this.subject().network
  }

  /** A run that is under way is not given up, or a growing crawl would never get a value. */
  async compute(field: CostlyField, measure: Measurer): Promise<void> {
    if (this.running.has(field.id) || this.isCurrent(field)) return this.running.get(field.id)
    const subject = this.subject()
    const run = (
      subject.network.size ? measure(field, subject, this.level) : Promise.resolve({ values: new Float64Array() })
    )
      // A failure is kept like a result, so that it is said with the field and is not tried again and again.
      .catch((error: Error) => ({ values: new Float64Array(), caveat: `Not measured: ${error.message}` }))
      .then((measured) => {
        this.results.set(field.id, { ...subject, ...measured })
        this.running.delete(field.id)
      })
    this.running.set(field.id, run)
    return run
  }

  /** The latest values, which may be those of an earlier graph. */
  column({ id }: CostlyField): Column {
    const { graph } = this.analysis
    const values = new Float64Array(this.level === 'pages' ? graph.size : graph.siteNames.length).fill(NaN)
    const sites =
      this.level === 'sites' && new Map(this.analysis.sites.ids.map((site) => [graph.siteNames[site], site]))
    const result = this.results.get(id)
    result?.values.forEach((value, at) => {
      const key = result.keys[at]!
      values[sites ? (sites.get(key as string) ?? -1) : (key as number)] = value
    })
    return (at) => (values[at]! >= 0 ? values[at]! : null)
  }

  private subject(): Subject {
    const source = this.level === 'sites' ? this.analysis.sites : this.analysis.measures
    const before = this.current
    if (before?.source === source) return before
    const now = this.level === 'sites' ? siteSubject(this.analysis) : pageSubject(this.analysis)
    const isSame =
      before?.resolution === now.resolution &&
      isSameNetwork(before.network, now.network) &&
      now.keys.every((key, i) => key === before.keys[i])
    this.current = { ...now, source, network: isSame ? before.network : now.network }
    return this.current
  }
}

// Both are in the order of addresses, so that no measure depends on the order of the crawl.

function siteSubject({ graph, sites }: Analysis): Subject {
  const order = sites.stableOrder
  const keys = order.map((site) => graph.siteNames[site]!)
  return { network: subnetwork(sites, order), resolution: sites.lens.resolution, keys }
}

function pageSubject(analysis: Analysis): Subject {
  const { graph, measures, sites } = analysis
  const pages = [...analysis.ids(graph.isPage)].filter((page) => !sites.isOut[graph.site[page]!])
  pages.sort((a, b) => (graph.urls[a]! < graph.urls[b]! ? -1 : 1))
  return { network: subnetwork(measures.reading, pages), resolution: 1, keys: pages }
}
