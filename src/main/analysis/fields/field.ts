import { momentOf, type FieldInfo, type FieldValue, type Level } from '../../../shared/fields'
import type { Measured, Network } from '../../graph/network'
import type { Analysis } from '../analysis'

/** By node id, or by a site's place in `graph.siteNames`. */
export type Column = (id: number) => FieldValue

/** Called when the field is first read, and again once the graph, the corpus or the scores have changed. */
export type Reader = (analysis: Analysis, field: LiveField) => Column

/** It exists at each level that it has a reader for. */
export interface LiveField extends FieldInfo, Partial<Record<Level, Reader>> {
  /** False where it can have no values, so that the window does not offer it. It is asked often, so keep it quick. */
  applies?(analysis: Analysis): boolean
}

/** A measure of the links alone, for pages and for sites. The window works it out on a thread of its own. */
export interface CostlyField extends FieldInfo {
  /** It is quick enough for every export of pages, whatever the size of the crawl. */
  quick?: boolean
  only?: Level
  /** `resolution` is that of communities. */
  measure(network: Network, resolution: number): Promise<Measured>
}

export type Field = LiveField | CostlyField

export const isCostly = (field: Field): field is CostlyField => 'measure' in field

/** NaN where there is no number. A date counts in milliseconds since 1970. */
export function numbersOf(column: Column): (id: number) => number {
  return (id) => {
    const value = column(id)
    return typeof value === 'number' ? value : typeof value === 'string' ? momentOf(value) : NaN
  }
}

/** Gives a site the best value among its nodes. */
export const bestOfSite: Reader = (analysis, field) => {
  const { sites } = analysis
  const valueOf = numbersOf(field.pages!(analysis, field))
  const sign = field.lowIsBest ? -1 : 1
  const best = Array.from({ length: sites.size }, (_, site) => {
    let top = -Infinity
    for (const node of sites.nodesOf(site)) if (sign * valueOf(node) > top) top = sign * valueOf(node)
    return top === -Infinity ? null : sign * top
  })
  return (site) => best[site] ?? null
}
