// A paragraph for a paper, from the study record. Edits that were undone are no part of it.
import { NOTE } from '../../shared/corpus'
import { count, plural } from '../../shared/format'
import type { Settings } from '../../shared/settings'
import type { StudyEvent } from '../../shared/study'
import type { Analysis } from '../analysis/analysis'
import { addressIn } from '../corpus/prefixes'
import { readPageCodes } from '../corpus/read'
import { siteOf } from '../graph/url'
import { studyLog } from '../store/study-log'

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' })
const AND = new Intl.ListFormat('en-GB')
const NAMED = 4

type EventOf<Kind> = StudyEvent & { kind: Kind }
type Events = <Kind extends StudyEvent['kind']>(kind: Kind) => EventOf<Kind>[]

function some(names: Iterable<string>): string {
  const all = [...new Set(names)]
  return AND.format(all.length > NAMED ? [...all.slice(0, NAMED - 1), `${count(all.length - NAMED + 1)} others`] : all)
}

export function methodParagraph(analysis: Analysis): string {
  const standing = studyLog(analysis.reader).flatMap(({ event, undone }) => (undone ? [] : [event]))
  const events: Events = (kind) => standing.filter((event) => event.kind === kind) as EventOf<typeof kind>[]
  return [
    ...collection(analysis, events),
    ...growth(events),
    ...definitions(analysis, events),
    ...decisions(events),
    ...outcome(analysis),
    ...coding(analysis, events),
    ...network(analysis),
  ].join(' ')
}

function* collection({ reader, graph }: Analysis, events: Events): Generator<string> {
  const period = reader.period()
  const [from, to] = period ? [DAY.format(period.from), DAY.format(period.to)] : []
  const when = from === undefined ? '' : from === to ? ` on ${from}` : ` between ${from} and ${to}`
  const tool = reader.meta('generator')?.replace('/', ' ') ?? 'Orbweaver'
  const archives = reader.meta('note:archives')
  const runs = events('run').filter(({ phase }) => phase === 'running')
  if (Array.isArray(archives)) {
    yield `We used ${tool} to read pages archived${when} from ${some(archives.map(String))}.`
    if (!runs.length) return
  }
  const first = events('seeds')[0]?.seeds.length ?? graph.seeds.length
  const later = graph.seeds.length - first
  const seeds =
    later > 0 ? `${plural(first, 'seed')}, and ${count(later)} added later` : plural(graph.seeds.length, 'seed')
  yield `We crawled the web with ${tool}${when}, starting from ${seeds}.`
  const earlier = reader.meta('note:earlier')
  if (typeof earlier === 'string') yield 'It was a second visit to an earlier crawl, whose corpus it kept.'
  const used = [...runs.map(({ settings }) => settings), reader.settings()].map(limits)
  const [initial, last] = [used[0]!, used.at(-1)!]
  yield `The robot ${AND.format(['obeyed robots.txt', ...initial])}.`
  const changed = [...new Set(used.flat())].filter((limit) => !initial.includes(limit))
  const lifted = initial.some((limit) => !last.includes(limit))
  if (changed.length) yield `In later runs it ${AND.format(changed)}.`
  else if (lifted) yield `In later runs it only ${AND.format(last)}.`
  const exclusions = reader.meta('exclusions') ?? []
  if (exclusions.length) yield `We excluded ${some(exclusions)}, and what was reached only through them.`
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
    SCOPES[scope] + (outside && scope !== 'web' ? ` and ${plural(outside, 'click')} beyond` : ''),
    depth !== null && `went at most ${plural(depth, 'click')} deep`,
    maxPagesPerSite > 0 && `took at most ${plural(maxPagesPerSite, 'page')} from a site`,
    maxPages > 0 && `was limited to ${plural(maxPages, 'page')} in all`,
    order !== 'bfs' && `went ${order === 'dfs' ? 'depth' : 'best'} first`,
    include.length > 0 && `followed only addresses matching ${some(include)}`,
    exclude.length > 0 && `skipped addresses matching ${some(exclude)}`,
    settings.sitemaps && 'read sitemaps',
    settings.pdf && 'read PDFs',
    settings.forms && 'filled in search forms',
    { never: 'ran no scripts', auto: 'rendered pages that need scripts', always: 'rendered every page' }[render],
    delay > 0 && `waited at least ${count(delay)} ms between requests to a host`,
  ].filter((limit) => typeof limit === 'string')
}

function* growth(events: Events): Generator<string> {
  const rounds = events('snowball')
  if (!rounds.length) return
  const thresholds = [...new Set(rounds.map(({ least }) => least))]
  const least = AND.format((thresholds.length > 1 ? rounds.map((round) => round.least) : thresholds).map(count))
  const added = AND.format(rounds.map(({ sites }) => count(sites.length)))
  yield `In ${plural(rounds.length, 'snowball round')} we took in the sites cited by at least ${least} of the sites already in the corpus${thresholds.length > 1 ? ' respectively' : ''}, which added ${added} ${added === '1' ? 'site' : 'sites'}.`
  const passedOver = new Set(rounds.flatMap((round) => round.passedOver))
  if (passedOver.size) yield `We passed over ${plural(passedOver.size, 'site')} that met the threshold.`
}

function* definitions({ graph: { corpus } }: Analysis, events: Events): Generator<string> {
  const isDomain = ([prefix, ...more]: string[]): boolean =>
    !prefix || (!more.length && siteOf(addressIn(prefix)) === prefix)
  const defined = [...corpus.records.values()].filter(({ prefixes }) => !isDomain(prefixes)).length
  const [splits, merges] = [events('split'), events('merge')]
  const how = [
    splits.length > 0 &&
      `we split ${plural(splits.flatMap(({ parts }) => parts).length, 'site')} from ${some(splits.map(({ site }) => site))}`,
    merges.length > 0 &&
      `we merged ${plural(merges.flatMap(({ sites }) => sites).length, 'site')} into ${count(merges.length)}`,
  ].filter((part) => typeof part === 'string')
  const except = defined
    ? `, except for ${count(defined)} that we defined by address prefixes${how.length ? ` (${how.join('; ')})` : ''}`
    : ''
  yield `A site is a registrable domain${except}.`
}

function* decisions(events: Events): Generator<string> {
  const last = new Map(events('decide').flatMap((event) => event.sites.map((site) => [site, event] as const)))
  for (const [status, verb] of [
    ['in', 'included'],
    ['out', 'excluded'],
  ]) {
    const decided = [...last.values()].filter((event) => event.status === status)
    const reasons = decided.flatMap(({ note }) => (note ? `“${note}”` : []))
    if (decided.length)
      yield `By our own judgement we ${verb} ${plural(decided.length, 'site')}${reasons.length ? ` (reasons given: ${some(reasons)})` : ''}.`
  }
  const tables = events('table').map(({ source }) => source)
  const takenIn = events('table').reduce((total, table) => total + table.takenIn, 0)
  if (tables.length)
    yield `Definitions, statuses or codes were also read from ${some(tables)}${takenIn ? `, which added ${plural(takenIn, 'site')}` : ''}.`
}

function* outcome({ graph, sites }: Analysis): Generator<string> {
  const { corpus, siteNames } = graph
  const statuses = siteNames.map((name) => corpus.status(name))
  const crawled = new Set<number>()
  const tally = { pages: 0, elsewhere: 0, dead: 0, failed: 0, blocked: 0, queued: 0 }
  for (let id = 0; id < graph.size; id++) {
    const [status, state] = [statuses[graph.site[id]!], graph.has(id) && graph.state(id)]
    if (status === 'out') continue
    if (state === 'fetched') {
      tally[status === 'in' ? 'pages' : 'elsewhere']++
      crawled.add(graph.site[id]!)
    } else if (state && state in tally) tally[state as keyof typeof tally]++
  }
  const taken = statuses.flatMap((status, site) => (status === 'in' && sites.has[site] ? [site] : []))
  const empty = taken.filter((site) => !crawled.has(site)).length
  const elsewhere = tally.elsewhere ? `, and ${plural(tally.elsewhere, 'page')} of other sites were stored` : ''
  yield `The corpus has ${plural(taken.length, 'site')} with ${plural(tally.pages, 'page')}${elsewhere}.`
  if (empty) yield `From ${count(empty)} of its sites no page was obtained.`
  const holes = graph.holes.filter(({ allowed }) => !allowed).length
  const gaps = [
    tally.dead > 0 && `${count(tally.dead)} dead`,
    tally.failed > 0 && `${count(tally.failed)} failing`,
    tally.blocked > 0 && `${count(tally.blocked)} barred by robots.txt`,
    tally.queued > 0 && `${count(tally.queued)} still queued`,
  ].filter((gap) => typeof gap === 'string')
  if (gaps.length) yield `Addresses that gave no page: ${AND.format(gaps)}.`
  if (holes) yield `${plural(holes, 'crawler trap was', 'crawler traps were')} cut off.`
}

function* coding({ graph: { corpus, siteNames }, reader }: Analysis, events: Events): Generator<string> {
  const codes = siteNames.filter((name) => corpus.status(name) !== 'out').map((name) => corpus.codes(name))
  const ofSites = corpus.codeNames().filter((name) => name !== NOTE)
  const coded = ofSites.map(
    (name) => `${name} (${plural(codes.filter((own) => Object.hasOwn(own, name)).length, 'site')})`,
  )
  if (coded.length) yield `Sites were coded by ${AND.format(coded)}.`
  const pageCodes = readPageCodes(reader).filter(({ name }) => name !== NOTE)
  const how = { researcher: 'coded by', script: 'given codes by a script for', predicted: 'given predicted values for' }
  for (const [origin, group] of Map.groupBy(pageCodes, (code) => code.origin)) {
    const pages = new Set(group.map(({ url }) => url)).size
    yield `${plural(pages, 'page was', 'pages were')} ${how[origin]} ${some(group.map(({ name }) => name))}.`
  }
  const reasons = events('code').flatMap(({ name, note }) => (note ? `${name}: “${note}”` : []))
  if (reasons.length) yield `Notes on the coding: ${some(reasons)}.`
}

function* network({ sites, graph }: Analysis): Generator<string> {
  const isIn = sites.has.map((has, site) => Number(has && graph.corpus.status(graph.siteNames[site]!) === 'in'))
  const undecided = sites.ids.filter((site) => !isIn[site]).length
  const edges = (among: Uint8Array): string =>
    plural(
      sites.edges(among).reduce((sum) => sum + 1, 0),
      'edge',
    )
  yield `In the directed network of sites, an edge runs from A to B if a link on a page of A ends, after redirects, in B; embedded files do not count. It has ${edges(isIn)} within the corpus.`
  if (undecided)
    yield `With the ${plural(undecided, 'further site')} on which we made no decision it has ${edges(sites.has)}, and communities (Louvain) and centralities refer to that whole network.`
}
