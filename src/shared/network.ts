// The figures of a network of sites, and what they mean in plain words.
import type { CoverageCounts } from './coverage'
import { count, plural } from './format'

/** A share or an index is null where there is nothing to divide by. */
export interface Structure {
  sites: number
  edges: number
  density: number | null
  /** The share of the edges that are returned. */
  reciprocity: number | null
  isolates: number
  /** Those of two sites or more, in the best division that was found. */
  communities: number
  modularity: number | null
  /** The mean over `rewirings` networks with the same degrees. */
  modularityByChance: number | null
  rewirings: number
  /** `chance`: no clearer than in the rewired networks. */
  division: 'clear' | 'weak' | 'chance' | null
  weighted: boolean
}

export interface EiTest {
  /** Krackhardt and Stern's index: from −1, all inside groups, to 1, all between them. */
  ei: number | null
  /** Its mean when the values are shuffled among the sites. */
  eiExpected: number | null
  /** The share of such shuffles that are as inward. */
  p: number | null
}

/** Its test is of the edges that its sites make. */
export interface GroupFigures extends EiTest {
  group: string
  sites: number
  /** The share of the edges into the group that come from the group. */
  ownShare: number | null
}

export interface Mixing extends EiTest {
  code: string
  assortativity: number | null
  shuffles: number
  /** The largest first. */
  groups: GroupFigures[]
  /** The sites without a value, and the edges that touch them. */
  leftOut: { sites: number; edges: number }
}

export interface NetworkFigures extends Structure, Partial<Mixing> {
  coverage: CoverageCounts
  /** The same in plain words. */
  findings: string[]
}

type Counted = [name: string, count: number]

export interface GroupProfile {
  group: string
  sites: number
  /** Its most cited sites, each with the sites that cite it. */
  leading: Counted[]
  /** The sites outside it that most of its sites cite, each with that number and its own group. */
  cites: [site: string, citing: number, group: string | null][]
  /** For each other code: how many of its sites have each value. */
  makeUp: [code: string, values: Counted[]][]
  /** The mean steadiness of a community's sites. */
  steadiness: number | null
}

export const COMMUNITY = 'community'
const SIGNIFICANT = 0.05

export const decimal = (value: number | null | undefined, digits = 2): string =>
  value === null || value === undefined ? '–' : (Number(value.toFixed(digits)) || 0).toFixed(digits).replace('-', '−')

export function percent(share: number | null): string {
  if (share === null) return '–'
  return share > 0 && share < 0.005 ? '<1%' : share < 1 && share >= 0.995 ? '>99%' : `${Math.round(100 * share)}%`
}

export const showDensity = (density: number | null): string =>
  density && density < 0.01 ? String(Number(density.toPrecision(2))) : decimal(density, 3)

export const showP = (p: number | null): string => (p !== null && p <= 0.001 ? '≤ 0.001' : decimal(p, 3))

export function structureRows(figures: Structure): [name: string, value: string][] {
  return [
    ['Sites', count(figures.sites)],
    ['Edges', count(figures.edges)],
    ['Without edges', count(figures.isolates)],
    ['Density', showDensity(figures.density)],
    ['Reciprocity', decimal(figures.reciprocity)],
    ['Modularity', decimal(figures.modularity)],
    ['Modularity by chance', decimal(figures.modularityByChance)],
  ]
}

export function describeDivision({ division, communities, modularity, modularityByChance }: Structure): string {
  if (!division) return 'No site cites another, so there are no communities.'
  if (communities < 2) return 'The sites do not divide into communities.'
  const [found, scores] = [
    `The division into ${count(communities)} communities`,
    `its modularity is ${decimal(modularity)}, and random networks with the same degrees have ${decimal(modularityByChance)}`,
  ]
  if (division === 'clear') return `${found} is clear: ${scores}.`
  if (division === 'weak') return `${found} is weak, with many edges between them: ${scores}.`
  return `${found} is hardly clearer than chance would make it, and is no finding: ${scores}.`
}

export function describeMixing({ code, ei, eiExpected, p, groups }: Mixing): string {
  if (ei === null) return `No edge joins two sites that have a value for ${code}.`
  if (groups.length < 2)
    return `All the sites that have a value for ${code} have the same one, so nothing can be tested.`
  if (code === COMMUNITY) {
    return `The communities have an E-I index of ${decimal(ei)}. They were found from these same edges, so it is low in any network, and tests nothing.`
  }
  const evidence = `the E-I index is ${decimal(ei)}, against ${decimal(eiExpected)} with the values shuffled (p ${p! <= 0.001 ? '' : '= '}${showP(p)})`
  if (p! > SIGNIFICANT) return `There is no evidence that sites prefer those of their own ${code}: ${evidence}.`
  const still = ei > 0 ? ' Most edges still run between groups.' : ''
  return `Sites cite those of their own ${code} more than chance would have it: ${evidence}.${still}`
}

export function describeLeftOut({ code, leftOut }: Pick<Mixing, 'code' | 'leftOut'>): string | null {
  if (!leftOut.sites) return null
  return `Left out, having no ${code}: ${plural(leftOut.sites, 'site')} with ${plural(leftOut.edges, 'edge')}.`
}
