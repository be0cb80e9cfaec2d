import { fieldsOf } from '../../analysis/field-set'
import type { SiteIndex } from './site-index'

export interface Candidate {
  site: number
  citedByIn: number
}

/** The undecided sites that at least so many sites of the corpus cite, the most cited first. */
export function candidates(index: SiteIndex, least: number): Candidate[] {
  const citedByIn = fieldsOf(index.analysis).numbers('sites', 'citedByIn')
  const isExcluded = (site: number): boolean => index.network.nodesOf(site).every((node) => index.graph.excluded[node])
  return index.network.ids
    .map((site) => ({ site, citedByIn: citedByIn(site) }))
    .filter(({ site, citedByIn: cited }) => cited >= least && index.statuses[site] === 'undecided' && !isExcluded(site))
    .sort((a, b) => b.citedByIn - a.citedByIn)
}

/** A site with the addresses from which it would be crawled. */
export function entranceOf(index: SiteIndex, site: number): { name: string; start: string[] } {
  const cited = index.citedAddresses(site)
  return { name: index.nameOf(site), start: cited.length ? cited : index.prefixesOf(site).slice(0, 1) }
}
