// How well each site was read. Every count of that, wherever it is shown, comes from `coverageOf`.
import { COVERAGE_NAMES, isUnknown, OBSTACLE_NAMES } from '../../shared/coverage'
import type { Coverage, CoverageCounts, Obstacle } from '../../shared/coverage'
import { ALL_TIME, periodOf } from '../../shared/period'
import { edgesOf, KIND, kindOf } from '../graph/links'
import { Captures } from '../store/captures'
import type { Cause } from '../store/records'
import type { Analysis } from './analysis'
import { citedEnds } from './cited-ends'
import type { SiteGraph } from './site-graph'

export interface SiteCoverage {
  coverage: Coverage
  obstacle: Obstacle | null
}

export interface StudyCoverage {
  of(site: number): SiteCoverage
  counts(): CoverageCounts
}

const RANKED = Object.keys(OBSTACLE_NAMES) as Obstacle[]
const LIMITS: Obstacle[] = ['queued', 'site-limit', 'depth', 'scope', 'pattern']
/** A site with pages is no less whole for its dead links, its files and its redirects. */
const HARMLESS: Obstacle[] = ['dead', 'parked', 'moved', 'no-page']

/** Why the robot passed an address over. The causes that are not here leave no page unread. */
const SKIPS: Partial<Record<Cause, Obstacle>> = {
  'site-budget': 'site-limit',
  depth: 'depth',
  scope: 'scope',
  pattern: 'pattern',
  script: 'pattern',
  nofollow: 'robots',
  period: 'not-captured',
  'no-capture': 'not-captured',
  type: 'no-page',
  size: 'failed',
}

const known = new WeakMap<SiteGraph, StudyCoverage>()

export function coverageOf(analysis: Analysis): StudyCoverage {
  const { sites } = analysis
  if (known.has(sites)) return known.get(sites)!
  const bySite: SiteCoverage[] = []
  const obstacleAt = obstacles(analysis)
  const of = (site: number): SiteCoverage => (bySite[site] ??= coverageOfSite(analysis, site, obstacleAt))
  known.set(sites, { of, counts: () => countsOf(analysis, of) })
  return known.get(sites)!
}

function coverageOfSite(analysis: Analysis, site: number, obstacleAt: (node: number) => Obstacle | null): SiteCoverage {
  const { graph, sites, lens, measures } = analysis
  if (sites.inherited?.sites.has(site)) return { coverage: 'imported', obstacle: null }
  const nodes = sites.nodesOf(site)
  // Another site's nofollow says nothing of this one.
  const own = sites.pages[site] ? nodes : nodes.filter((node) => graph.cause(node) !== 'nofollow')
  const found = new Set(own.map(obstacleAt))
  const met = RANKED.filter((obstacle) => found.has(obstacle))
  if (sites.pages[site]) {
    const obstacle = met.find((each) => !HARMLESS.includes(each)) ?? null
    const hasLinks = (page: number): boolean => edgesOf(measures.links, page).some((edge) => kindOf(edge) === KIND.link)
    const isShut = (page: number): boolean =>
      graph.needs.get(page) === 'login' || (graph.needs.has(page) && !hasLinks(page))
    if (!obstacle) return { coverage: 'whole', obstacle }
    if (nodes.every((node) => !graph.isPage[node] || isShut(node))) {
      return { coverage: 'unread', obstacle: found.has('login') ? 'login' : 'scripts' }
    }
    return { coverage: LIMITS.includes(obstacle) ? 'cut' : 'partial', obstacle }
  }
  const isIn = graph.corpus.status(graph.siteNames[site]!) === 'in'
  const obstacle = met.find((each) => !LIMITS.includes(each) && each !== 'not-captured')
  // A look at a few links into a site outside the corpus is no attempt to read it.
  const wasOnlyChecked = !isIn && found.has('scope') && (obstacle === 'dead' || obstacle === 'no-page')
  if (obstacle && !wasOnlyChecked && !found.has('queued')) return { coverage: 'unread', obstacle }
  const isMissing = found.has('not-captured') || (lens.at !== ALL_TIME && !found.has('queued'))
  return isIn && isMissing ? { coverage: 'unobserved', obstacle: null } : { coverage: 'untried', obstacle: null }
}

/** What stood in the way at one address. */
function obstacles(analysis: Analysis): (node: number) => Obstacle | null {
  const { graph, measures, reader } = analysis
  const endOf = citedEnds(graph, measures)
  const isImported = reader.origin() === 'imported'
  function standIn(node: number): Obstacle {
    const reason = analysis.reason(node) ?? ''
    if (graph.state(node) === 'dead') return /parked/i.test(reason) ? 'parked' : 'dead'
    return /consent/i.test(reason) ? 'consent-wall' : 'bot-check'
  }
  function redirect(node: number): Obstacle | null {
    const end = measures.destination[node]!
    if (end < 0) return 'failed'
    if (!graph.status[node] || graph.site[end] === graph.site[node]) return null
    if (graph.cause(end) === 'stand-in') return standIn(end)
    if (endOf(node) !== node) return 'moved'
    return /consent|privacy|cookie/i.test(graph.urls[end]!) ? 'consent-wall' : 'login'
  }
  return (node) => {
    const [state, cause] = [graph.state(node), graph.cause(node)]
    if (state === 'fetched') return graph.needs.get(node) ?? null
    if (graph.excluded[node]) return 'pattern'
    if (cause === 'stand-in') return standIn(node)
    // An archive's fault says nothing of the site.
    if (cause === 'archive-error') return 'not-captured'
    if (state === 'redirect') return redirect(node)
    if (state === 'skipped') return isImported && cause === 'scope' ? 'not-captured' : (cause && SKIPS[cause]) || null
    if (cause === 'login' || graph.status[node] === 401) return 'login'
    return state === 'blocked' ? 'robots' : state
  }
}

function countsOf({ graph, sites }: Analysis, of: StudyCoverage['of']): CoverageCounts {
  const corpus = Object.fromEntries(Object.keys(COVERAGE_NAMES).map((name) => [name, 0])) as CoverageCounts['corpus']
  const counts = { sites: 0, corpus, obstacles: {} as CoverageCounts['obstacles'], others: { sites: 0, unknown: 0 } }
  for (const site of sites.ids) {
    const { coverage, obstacle } = of(site)
    if (graph.corpus.status(graph.siteNames[site]!) !== 'in') {
      counts.others.sites++
      counts.others.unknown += Number(isUnknown(coverage))
      continue
    }
    counts.sites++
    corpus[coverage]++
    const why = obstacle && (counts.obstacles[coverage] ??= {})
    if (why) why[obstacle] = (why[obstacle] ?? 0) + 1
  }
  let queued = 0
  for (let id = 0; id < graph.size; id++) queued += Number(graph.state(id) === 'queued')
  const complete = !queued && corpus.whole + corpus.imported === counts.sites
  return { ...counts, queued, shortLinks: sites.shortLinks.size, complete }
}

/** For each year with a page: how many sites of the corpus were observed in it. */
export function observedByYear({ graph, reader }: Analysis): [year: string, sites: number][] {
  const captures = new Captures(reader)
  const isIn = graph.siteNames.map((name) => graph.corpus.status(name) === 'in')
  const years = new Map<string, Set<number>>()
  for (let node = 0; node < graph.size; node++) {
    if (!isIn[graph.site[node]!] || graph.excluded[node]) continue
    for (const capture of captures.of(node)) {
      if (captures.states[capture] !== 'fetched') continue
      const year = periodOf(captures.time[capture]!, 'year')
      years.set(year, (years.get(year) ?? new Set<number>()).add(graph.site[node]!))
    }
  }
  return Array.from(years, ([year, sites]): [string, number] => [year, sites.size]).sort(([a], [b]) =>
    a.localeCompare(b),
  )
}
