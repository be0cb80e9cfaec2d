// The network that the map of sites is laid out from: one period's, or that of all periods together.
import type { Analysis } from '../analysis/analysis'
import { subnetwork, targetsOf, type Network } from '../graph/network'

export interface NamedNetwork {
  network: Network
  names: string[]
  /** One address of each site, or -1. */
  nodes: number[]
  /** For the network of several periods: the most citations that a site has in any one. */
  mostCited?: number
}

export function shownNetwork({ sites, graph }: Analysis): NamedNetwork {
  const order = sites.stableOrder
  const { size, offsets, targets } = subnetwork(sites, order)
  return {
    network: { size, offsets, targets },
    names: order.map((site) => graph.siteNames[site]!),
    nodes: order.map((site) => sites.nodesOf(site)[0] ?? -1),
  }
}

const known = new WeakMap<Analysis['reader'], { key: string; whole: NamedNetwork }>()

/** Every site and edge that any of these periods has. `basis` names the captures and the links that count. */
export function networkOfAll(study: Analysis, periods: string[], basis: string): NamedNetwork {
  const { reader, graph } = study
  const statuses = Array.from(graph.corpus.records.values(), ({ name, status }) => name + status)
  const key = [basis, graph.corpus.sites.version, ...statuses].join(' ')
  if (known.get(reader)?.key !== key) known.set(reader, { key, whole: joined(study, periods) })
  return known.get(reader)!.whole
}

function joined(study: Analysis, periods: string[]): NamedNetwork {
  const analysis = study.through({ at: periods[0]! })
  let mostCited = 0
  const sites = new Map<string, { node: number; cites: Set<string> }>()
  for (const at of periods) {
    analysis.setLens({ at })
    const { network, names, nodes } = shownNetwork(analysis)
    mostCited = analysis.sites.visibility.reduce((a, b) => Math.max(a, b), mostCited)
    names.forEach((name, i) => {
      const site = sites.get(name) ?? sites.set(name, { node: nodes[i]!, cites: new Set() }).get(name)!
      for (const target of targetsOf(network, i)) site.cites.add(names[target]!)
    })
  }
  const names = [...sites.keys()]
  const numbers = new Map(names.map((name, i) => [name, i]))
  const lists = [...sites.values()].map(({ cites }) => Array.from(cites, (name) => numbers.get(name)!))
  const offsets = new Int32Array(names.length + 1)
  lists.forEach(({ length }, i) => (offsets[i + 1] = offsets[i]! + length))
  const network = { size: names.length, offsets, targets: Int32Array.from(lists.flat()) }
  return { network, names, nodes: Array.from(sites.values(), ({ node }) => node), mostCited }
}
