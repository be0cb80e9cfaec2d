// A study's figures for each year, month or day.
import { plural } from '../../shared/format'
import type { Job } from '../../shared/job'
import { ALL_TIME, periodOf, spanOf, type PeriodUnit, type Span } from '../../shared/period'
import type { Timeline, TimelineRequest, TimelineRow } from '../../shared/timeline'
import type { Analysis } from '../analysis/analysis'
import { fieldsOf } from '../analysis/field-set'
import { matchingPages } from '../analysis/match'
import { SiteGraph } from '../analysis/site-graph'
import { subnetwork } from '../graph/network'
import { structureOf } from '../graph/structure'
import { capturedPeriods } from '../store/captures'
import { ComparedCrawl } from './compared-crawl'
import { edgeChanges, siteNetwork, sitesOfStudy, type SiteNetwork } from './site-network'

type Progress = Pick<Job, 'progress'>

const NO_SERIES = { newEdges: null, lostEdges: null, notObserved: null }

/** It turns the analysis from one period to the next. */
export function timeline(analysis: Analysis, request: TimelineRequest, job: Progress): Promise<Timeline> {
  return (request.by === 'published' ? byPublication : byCapture)(analysis, request, job)
}

async function byCapture(analysis: Analysis, request: TimelineRequest, job: Progress): Promise<Timeline> {
  const within = spanOf(request.at ?? ALL_TIME)!
  const periods = capturedPeriods(analysis.reader, request.every ?? 'year').flatMap(({ period }) => {
    const at = partWithin(period, within)
    return at ? { period, at } : []
  })
  const rows: TimelineRow[] = []
  const observed: string[][] = []
  let earlier: SiteNetwork | undefined
  for (const [done, { period, at }] of periods.entries()) {
    job.progress(done, periods.length, 'Measuring each period')
    analysis.setLens({ at })
    const network = siteNetwork(analysis)
    const changes = earlier && edgeChanges(earlier, network, new ComparedCrawl(analysis, period))
    const row = await measured(analysis, analysis.sites, period, request)
    rows.push({ ...row, ...(changes && { newEdges: changes.new.length, lostEdges: changes.lost.length }) })
    observed.push([...network.observed.keys()])
    earlier = network
  }
  const { size } = sitesOfStudy(analysis, observed)
  for (const row of rows) row.notObserved = size - row.sites
  const isUneven = rows.some(({ sites }) => sites !== rows[0]!.sites)
  const uneven = `The periods did not observe the same sites, so fewer pages or edges may mean only that less was captured.`
  return { rows, warnings: isUneven ? [uneven] : [] }
}

/** A year of which only some months are wanted is measured in those months. */
function partWithin(period: string, within: Span): string | null {
  const whole = spanOf(period)!
  const [from, to] = [Math.max(whole.from, within.from), Math.min(whole.to, within.to)]
  return from < to ? `${periodOf(from, 'day')}..${periodOf(to - 1, 'day')}` : null
}

async function byPublication(analysis: Analysis, request: TimelineRequest, job: Progress): Promise<Timeline> {
  const { graph, sites } = analysis
  const { every = 'year' } = request
  const pages = [...analysis.ids(graph.isPage)].filter((page) => !sites.isOut[graph.site[page]!])
  const dated = Map.groupBy(pages, (page) => periodOfDate(graph.published[page], every))
  const undated = dated.get(null)?.length
  const periods = [...dated.keys()].filter((period) => period !== null).sort()
  const rows: TimelineRow[] = []
  for (const [done, period] of periods.entries()) {
    job.progress(done, periods.length, 'Measuring each period')
    const citing = new Uint8Array(graph.size)
    for (const page of dated.get(period)!) citing[page] = 1
    rows.push(await measured(analysis, new SiteGraph(analysis, citing), period, request, citing))
  }
  const left =
    undated && `Left out: ${undated} of ${plural(pages.length, 'page')}, for giving no ${every} of publication.`
  return { rows, warnings: left ? [left] : [] }
}

/** As the page wrote it, whatever its time zone. Null for a date that is coarser than the unit. */
function periodOfDate(date: string | null | undefined, unit: PeriodUnit): string | null {
  const { length } = periodOf(0, unit)
  return date && date.length >= length ? date.slice(0, length) : null
}

/** `among` marks the pages that belong to the period, if not all do. */
async function measured(
  analysis: Analysis,
  sites: SiteGraph,
  period: string,
  { match, code }: TimelineRequest,
  among?: Uint8Array,
): Promise<TimelineRow> {
  const { graph, lens } = analysis
  const observed = sites.ids.filter((site) => sites.pages[site])
  const pages = observed.reduce((sum, site) => sum + sites.pages[site]!, 0)
  const { edges, modularity, modularityByChance } = structureOf(subnetwork(sites, sites.stableOrder), lens.resolution)
  const row: TimelineRow = {
    period,
    pages,
    sites: observed.length,
    edges,
    ...NO_SERIES,
    modularity,
    modularityByChance,
  }
  if (match) {
    const isCounted = (page: number): boolean => (!among || among[page] === 1) && !sites.isOut[graph.site[page]!]
    row.matching = [...analysis.ids(matchingPages(analysis, match))].filter(isCounted).length
    row.matchingShare = pages ? row.matching / pages : null
  }
  if (code) row.ei = await eiIndex(analysis, sites, code)
  return row
}

/** Over the edges both of whose ends have a value. */
async function eiIndex(analysis: Analysis, sites: SiteGraph, code: string): Promise<number | null> {
  const fields = fieldsOf(analysis)
  const { id } = fields.named('sites', code)
  await fields.compute('sites', [id])
  const valueOf = fields.column('sites', id)
  let [internal, external] = [0, 0]
  for (const { source, target } of sites.edges()) {
    const [from, to] = [valueOf(source), valueOf(target)]
    if (from === null || to === null) continue
    if (from === to) internal++
    else external++
  }
  return internal + external ? (external - internal) / (external + internal) : null
}
