// Where the pages came from, and when.
import { archiveOf } from '../../../shared/archive'
import { count, plural } from '../../../shared/format'
import { ALL_TIME, periodInWords } from '../../../shared/period'
import type { Settings } from '../../../shared/settings'
import { GENERATOR } from '../../../shared/version'
import type { Analysis } from '../../analysis/analysis'
import { observedByYear } from '../../analysis/coverage'
import { storedNetwork } from '../../analysis/inherited'
import { and, some, type Events } from './words'

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' })

function during(span: { from: number; to: number } | null): string {
  if (!span) return ''
  const [from, to] = [DAY.format(span.from), DAY.format(span.to)]
  return from === to ? ` on ${from}` : ` between ${from} and ${to}`
}

export function* collection(analysis: Analysis, events: Events): Generator<string> {
  const { reader, graph, sites } = analysis
  const tool = (reader.meta('generator') ?? GENERATOR).replace('/', ' ')
  const network = storedNetwork(reader)
  if (network) {
    const observed = network.period ? `, which was observed in ${periodInWords(network.period)}` : ''
    yield `We used ${tool} to open the network of ${plural(network.nodes.length, 'site')} in ${some(network.files)}${observed}.`
    if (sites.inherited) return
  }
  const captured = during(analysis.captured())
  const files = reader.meta('note:archives')
  const runs = events('run').filter(({ phase }) => phase === 'running')
  const used = [...runs.map(({ settings }) => settings), reader.settings()]
  const archives = new Set(used.flatMap(({ archive }) => (archive ? archiveOf(archive).name : [])))
  const later = graph.seeds.length - (events('seeds')[0]?.seeds.length ?? graph.seeds.length)
  const seeds =
    plural(graph.seeds.length - Math.max(0, later), 'seed') + (later > 0 ? `, and ${count(later)} added later` : '')
  const start = network ? 'starting from its sites' : `starting from ${seeds}`
  const wasImported = Array.isArray(files)
  const wasCrawled = !wasImported || runs.length > 0

  if (wasImported) yield `We used ${tool} to read the pages archived in ${some(files.map(String))}.`
  if (archives.size) {
    const periods = [...new Set(used.flatMap(({ at }) => (at ? periodInWords(at) : [])))].sort()
    yield `We crawled the web of ${and(periods)} in ${and(archives)} with ${tool}, ${start}, taking the capture of each address that the archive offered for that period.`
  } else if (wasCrawled) {
    const times = wasImported ? '' : captured
    yield `We ${wasImported ? 'also ' : ''}crawled the web with ${tool}${times}, ${start}.`
  }
  if (analysis.lens.at !== ALL_TIME) {
    yield `These results are of the period ${periodInWords(analysis.lens.at)}, with the last good capture of each address in it.`
  }
  if (captured && (wasImported || archives.size)) yield `The pages were captured${captured}.`
  yield* years(analysis)
  if (typeof reader.meta('note:earlier') === 'string')
    yield 'It was a second visit to an earlier crawl, whose corpus it kept.'
  if (wasCrawled) yield* robot(analysis, used)
}

function* years(analysis: Analysis): Generator<string> {
  const { from = 0, to = 0 } = analysis.reader.period() ?? {}
  const observed = new Date(from).getUTCFullYear() === new Date(to).getUTCFullYear() ? [] : observedByYear(analysis)
  if (observed.length < 2) return
  const each = observed.map(([year, sites], i) => `${i ? count(sites) : plural(sites, 'site')} in ${year}`)
  yield `Of the corpus, the study has pages from ${and(each)}; a site without one was not observed, which says nothing of its links.`
  if (analysis.lens.at === ALL_TIME)
    yield 'These results join all those years, with the last good capture of each address.'
}

function* robot({ reader }: Analysis, settings: Settings[]): Generator<string> {
  const used = settings.map(limits)
  const [initial, last] = [used[0]!, used.at(-1)!]
  yield `The robot ${and(initial)}.`
  const changed = [...new Set(used.flat())].filter((limit) => !initial.includes(limit))
  if (changed.length) yield `In later runs it ${and(changed)}.`
  else if (initial.some((limit) => !last.includes(limit))) yield `In later runs it only ${and(last)}.`
  const exclusions = reader.meta('exclusions') ?? []
  if (exclusions.length) yield `We left out ${some(exclusions)}, and what was reached only through them.`
}

const SCOPES: Record<Settings['scope'], string> = {
  path: 'kept to the folders of its seeds',
  host: 'kept to the hosts of its seeds',
  site: 'kept to the sites of the corpus',
  web: 'followed links to any site',
}

/** What shapes the result. The pace does not, but a paper is expected to state it. */
function limits(settings: Settings): string[] {
  const { scope, outside, depth, maxPages, maxPagesPerSite, order, delay, include, exclude, render } = settings
  return [
    !settings.archive && 'obeyed robots.txt',
    SCOPES[scope] + (outside && scope !== 'web' ? ` and ${plural(outside, 'click')} beyond` : ''),
    depth !== null && `went at most ${plural(depth, 'click')} deep`,
    maxPagesPerSite > 0 && `took at most ${plural(maxPagesPerSite, 'page')} from a site`,
    maxPages > 0 && `was limited to ${plural(maxPages, 'page')} in all`,
    order !== 'bfs' && `went ${order === 'dfs' ? 'depth' : 'best'} first`,
    include.length > 0 && `followed only addresses matching ${some(include)}`,
    exclude.length > 0 && `skipped addresses matching ${some(exclude)}`,
    settings.shortLinks && 'followed short links',
    settings.sitemaps && 'read sitemaps',
    settings.pdf && 'read PDFs',
    settings.forms && 'filled in search forms',
    { never: 'ran no scripts', auto: 'rendered pages that need scripts', always: 'rendered every page' }[render],
    delay > 0 && !settings.archive && `waited at least ${count(delay)} ms between requests to a host`,
  ].filter((limit) => typeof limit === 'string')
}
