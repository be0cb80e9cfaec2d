// The figures of the site graph, or of a part of it, and what each group in it is like.
import { NOTE } from '../../shared/corpus'
import { coverageGaps } from '../../shared/coverage'
import type { FieldState } from '../../shared/fields'
import { plural } from '../../shared/format'
import type { Job } from '../../shared/job'
import { COMMUNITY, describeDivision, describeLeftOut, describeMixing } from '../../shared/network'
import type { GroupProfile, Mixing, NetworkFigures, Structure } from '../../shared/network'
import type { Analysis } from '../analysis/analysis'
import { coverageOf } from '../analysis/coverage'
import { fieldsOf } from '../analysis/field-set'
import { computeFiltered, matchingSites } from '../analysis/filter'
import { filterOf } from '../analysis/where'
import { mixing, sum } from '../graph/mixing'
import { subnetwork, targetsOf } from '../graph/network'
import { byName, groupField, MOST_GROUPS } from './groups'

const LISTED = 8

type Progress = Pick<Job, 'progress'>

export interface Part {
  /** Leave out the undecided sites. */
  onlyIn?: boolean | undefined
  where?: string[] | undefined
}

/** The sites of a part, in their stable order. */
export async function sitesOfPart(analysis: Analysis, { onlyIn, where }: Part): Promise<number[]> {
  const { sites, graph } = analysis
  const filter = await filterOf(analysis, 'sites', { where })
  if (filter) await computeFiltered(analysis, filter)
  const passes = filter ? matchingSites(analysis, filter) : sites.has
  return sites.stableOrder.filter(
    (site) => passes[site] && (!onlyIn || graph.corpus.status(graph.siteNames[site]!) === 'in'),
  )
}

export async function networkFigures(
  analysis: Analysis,
  { code, ...part }: Part & { code?: string | null | undefined },
  job: Progress,
): Promise<NetworkFigures> {
  const field = code ? await groupField(analysis, code) : null
  const among = await sitesOfPart(analysis, part)
  const structure = await structureAmong(analysis, among, job)
  const tested = field && mixingAmong(analysis, among, field, job)
  const coverage = coverageOf(analysis).counts()
  const findings = [
    describeDivision(structure),
    tested && describeMixing(tested),
    tested && describeLeftOut(tested),
    ...coverageGaps(coverage),
    describeUnknown(analysis, among),
  ].filter((sentence) => sentence !== null)
  return { ...structure, ...tested, coverage, findings }
}

/** Sites that were only cited are most of many a network, and pull its density and reciprocity down. */
function describeUnknown({ sites, graph }: Analysis, among: number[]): string | null {
  const isOnlyCited = (site: number): boolean =>
    !sites.pages[site] && graph.corpus.status(graph.siteNames[site]!) !== 'in'
  const unknown = sites.inherited ? 0 : among.filter(isOnlyCited).length
  if (!unknown) return null
  return `The figures include ${plural(unknown, 'site')} outside the corpus whose own links are not known, which lowers density and reciprocity.`
}

export async function structureAmong({ sites }: Analysis, among: number[], job: Progress): Promise<Structure> {
  const { structureOf } = await import('../graph/structure')
  const onStep = (done: number, all: number): void => job.progress(done, all, 'Comparing with random networks')
  return structureOf(subnetwork(sites, among), sites.lens.resolution, onStep)
}

export function mixingAmong(analysis: Analysis, among: number[], field: FieldState, job: Progress): Mixing {
  const groups = [...membersOf(analysis, among, field)]
  const placeOf = new Map(groups.flatMap(([, members], place) => members.map((site) => [site, place] as const)))
  const coded = among.filter((site) => placeOf.has(site))
  const network = subnetwork(analysis.sites, coded)
  const found = mixing(
    network,
    Int32Array.from(coded, (site) => placeOf.get(site)!),
    (done, all) => job.progress(done, all, 'Shuffling the groups'),
  )
  const edges = subnetwork(analysis.sites, among).targets.length - network.targets.length
  return {
    code: field.code?.name ?? field.id,
    ...found,
    groups: found.groups.map((figures, place) => ({ group: groups[place]![0], ...figures })),
    leftOut: { sites: among.length - coded.length, edges },
  }
}

/** By value, the largest group first. */
function membersOf(analysis: Analysis, among: number[], { id }: FieldState): Map<string, number[]> {
  const valueOf = fieldsOf(analysis).column('sites', id)
  const groups = Map.groupBy(
    among.filter((site) => valueOf(site) !== null),
    (site) => String(valueOf(site)),
  )
  return new Map([...groups].sort(([a, x], [b, y]) => y.length - x.length || byName(a, b)))
}

/** The codes that divide these sites into a few groups, those of the fewest first. */
export function groupingCodes(analysis: Analysis, among: number[]): FieldState[] {
  return fieldsOf(analysis)
    .list('sites')
    .filter(({ code }) => code && code.name !== NOTE)
    .map((field) => ({ field, groups: [...membersOf(analysis, among, field).values()] }))
    .filter(({ groups }) => groups.length > 1 && groups.length <= MOST_GROUPS && groups[0]!.length > 1)
    .sort((a, b) => a.groups.length - b.groups.length)
    .map(({ field }) => field)
}

/** Of the largest groups. Whom they cite is looked for in the whole graph. */
export async function groupProfiles(analysis: Analysis, among: number[], field: FieldState): Promise<GroupProfile[]> {
  const { sites, graph } = analysis
  const fields = fieldsOf(analysis)
  const isCommunity = field.id === COMMUNITY
  await fields.compute('sites', isCommunity ? ['steadiness'] : [])
  const [groupOf, steadiness] = [fields.column('sites', field.id), fields.numbers('sites', 'steadiness')]
  const others = groupingCodes(analysis, among).filter(({ id }) => id !== field.id)
  const most = (counts: Iterable<[site: number, count: number]>): [site: number, count: number][] =>
    [...counts].sort(([a, m], [b, n]) => n - m || byName(graph.siteNames[a]!, graph.siteNames[b]!)).slice(0, LISTED)
  return [...membersOf(analysis, among, field)].slice(0, MOST_GROUPS).map(([group, members]) => {
    const cited = new Map<number, number>()
    for (const target of members.flatMap((site) => [...targetsOf(sites, site)])) {
      if (groupOf(target)?.toString() !== group) cited.set(target, (cited.get(target) ?? 0) + 1)
    }
    const mean = sum(members.map(steadiness)) / members.length
    return {
      group,
      sites: members.length,
      leading: most(members.map((site) => [site, sites.visibility[site]!])).map(([site, n]) => [
        graph.siteNames[site]!,
        n,
      ]),
      cites: most(cited).map(([site, n]) => [graph.siteNames[site]!, n, groupOf(site)?.toString() ?? null]),
      makeUp: others.map((other) => [
        other.label,
        fields.categories('sites', other.id, members).map(({ value, count }) => [String(value ?? 'no value'), count]),
      ]),
      steadiness: isCommunity && !Number.isNaN(mean) ? mean : null,
    }
  })
}
