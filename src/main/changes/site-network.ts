// The site graph of one period or visit, by name, with the pages that carry each edge. It outlives its analysis.
import type { Analysis } from '../analysis/analysis'
import { edgesOf, nodeOf } from '../graph/links'
import type { ComparedCrawl } from './compared-crawl'

/** A page that cites another site. */
interface Carrier {
  url: string
  /** The address in its link, if that led to the site only through redirects. */
  via: string | null
  neededScripts: boolean
}

export interface NamedEdge {
  source: string
  target: string
  /** None in an imported network. */
  carriers: Carrier[]
}

export interface SiteNetwork {
  /** The sites that were observed, with their numbers of pages. An imported network observed its nodes, with none. */
  observed: Map<string, number>
  edges: Map<string, NamedEdge>
}

export interface EdgeChanges {
  new: NamedEdge[]
  lost: NamedEdge[]
  kept: NamedEdge[]
  unobserved: NamedEdge[]
}

const keyOf = (source: string, target: string): string => `${source}\n${target}`

export function siteNetwork({ graph, measures, sites }: Analysis): SiteNetwork {
  const network: SiteNetwork = { observed: new Map(), edges: new Map() }
  const names = graph.siteNames
  for (const edge of sites.edges()) {
    const [source, target] = [names[edge.source]!, names[edge.target]!]
    network.edges.set(keyOf(source, target), { source, target, carriers: [] })
  }
  for (const site of sites.ids) {
    if (!sites.pages[site] && !sites.inherited) continue
    network.observed.set(names[site]!, sites.pages[site]!)
    sites.citations(site, (page, position, end) => {
      const named = nodeOf(edgesOf(measures.links, page)[position]!)
      network.edges.get(keyOf(names[site]!, graph.siteName(end)))?.carriers.push({
        url: graph.urls[page]!,
        via: graph.site[named] === graph.site[end] ? null : graph.urls[named]!,
        neededScripts: graph.needs.get(page) === 'scripts',
      })
    })
  }
  return network
}

/** An edge is new if its source was observed both times, and lost if every page that carried it was seen again. */
export function edgeChanges(earlier: SiteNetwork, later: SiteNetwork, seen: ComparedCrawl): EdgeChanges {
  const changes: EdgeChanges = { new: [], lost: [], kept: [], unobserved: [] }
  const isDropped = ({ url, via, neededScripts }: Carrier): boolean =>
    seen.showsLinksOf(url, neededScripts) &&
    // The link may still be there, and lead through a redirect that was not seen this time.
    (!via || seen.isAnswered(seen.idOf(via)) || !seen.linksFrom(url).includes(via))
  const isLost = ({ source, carriers }: NamedEdge): boolean =>
    carriers.length ? carriers.every(isDropped) : seen.hasAllOf(source)
  for (const [key, edge] of later.edges) {
    changes[earlier.edges.has(key) ? 'kept' : earlier.observed.has(edge.source) ? 'new' : 'unobserved'].push(edge)
  }
  for (const [key, edge] of earlier.edges) {
    if (!later.edges.has(key)) changes[isLost(edge) ? 'lost' : 'unobserved'].push(edge)
  }
  return changes
}

/** The sites that a period could have observed: those that are `in`, and those that one of these did observe. */
export function sitesOfStudy({ graph, sites }: Analysis, observed: Iterable<string>[]): Set<string> {
  const taken = sites.ids.map((site) => graph.siteNames[site]!).filter((name) => graph.corpus.status(name) === 'in')
  return new Set([...taken, ...observed.flatMap((names) => [...names])])
}
