// The corpus as it stands. The study record only says how each of its sites came in.
import { codeValue, NOTE } from '../../../shared/corpus'
import { count, plural } from '../../../shared/format'
import { decimal } from '../../../shared/network'
import type { Analysis } from '../../analysis/analysis'
import { laterNames, storedNetwork } from '../../analysis/inherited'
import { addressIn } from '../../corpus/prefixes'
import { siteOf } from '../../graph/url'
import { and, some, type Events } from './words'

export function* growth(events: Events): Generator<string> {
  const rounds = events('snowball')
  if (!rounds.length) return
  const thresholds = [...new Set(rounds.map(({ least }) => least))]
  const least = and((thresholds.length > 1 ? rounds.map((round) => round.least) : thresholds).map(count))
  yield `In ${plural(rounds.length, 'snowball round')} we took in sites cited by at least ${least} of the sites already in the corpus${thresholds.length > 1 ? ' respectively' : ''}.`
}

export function* definitions({ graph: { corpus }, sites }: Analysis, events: Events): Generator<string> {
  if (sites.inherited) return
  const isDomain = ([prefix, ...more]: string[]): boolean =>
    !prefix || (!more.length && siteOf(addressIn(prefix)) === prefix)
  const defined = [...corpus.records.values()].filter(({ prefixes }) => !isDomain(prefixes)).length
  const except = defined ? `, except for ${count(defined)} that we defined by address prefixes` : ''
  yield `A site is a registrable domain${events('domains').length ? '' : ' or an account on a platform'}${except}.`
}

/** Each site that the study knows is counted once: as in, by the way it came, or as out, or as undecided. */
export function* membership(analysis: Analysis, events: Events, notes: boolean): Generator<string> {
  const { graph, sites } = analysis
  const { corpus, siteNames } = graph
  const known = [...siteNames.keys()].filter((site) => sites.has[site] || corpus.records.has(siteNames[site]!))
  const { in: taken = [], out = [], undecided = [] } = Object.groupBy(known, (site) => corpus.status(siteNames[site]!))
  const pagesOf = (some: number[]): number => some.reduce((sum, site) => sum + sites.pages[site]!, 0)
  const ways = Map.groupBy(taken, wayIn(analysis, events))
  const parts = Array.from(ways, ([way, members]) => `${count(members.length)} ${way}`)
  const withPages = sites.inherited ? '' : ` with ${plural(pagesOf(taken), 'page')}`
  yield `The corpus has ${plural(taken.length, 'site')}${withPages}${parts.length > 1 ? `: ${and(parts)}` : ''}.`
  if (out.length) {
    const reasons = out.flatMap((site) => codeValue(corpus.codes(siteNames[site]!), NOTE)?.split('; ') ?? [])
    const given = notes && reasons.length ? ` (reasons given: ${some(reasons.map((reason) => `“${reason}”`))})` : ''
    yield `We excluded ${plural(out.length, 'site')}${given}.`
  }
  if (undecided.length) {
    const stored = pagesOf(undecided) ? `, of which ${plural(pagesOf(undecided), 'page is', 'pages are')} stored` : ''
    yield `We made no decision on ${plural(undecided.length, 'further site')}${stored}.`
  }
  const tables = events('table').map(({ source }) => source)
  if (tables.length) yield `Definitions, statuses or codes were read from ${some(tables)}.`
}

/** By the last decision that took the site in, or else by what the study began with. */
function wayIn(
  { graph: { corpus, siteNames }, reader, sites: { pages } }: Analysis,
  events: Events,
): (site: number) => string {
  const now = laterNames(reader)
  const ways = new Map<string, string>()
  const note = (names: readonly string[], way: string): void => names.forEach((name) => ways.set(now(name), way))
  note(storedNetwork(reader)?.nodes.map(([name]) => name) ?? [], 'from the network')
  for (const { sites } of events('snowball')) note(sites, 'from the snowball')
  for (const { sites, status } of events('decide')) if (status === 'in') note(sites, 'by our own judgement')
  const wasImported = reader.meta('note:archives') !== undefined
  const tabled = new Set(events('table').flatMap(({ sites }) => sites.map(now)))
  return (site) => {
    const name = siteNames[site]!
    const isSeed = corpus.seedsOf(name).length > 0
    if (ways.has(name)) return ways.get(name)!
    if (wasImported && (isSeed || pages[site] || !tabled.has(name))) return 'from the archive'
    return isSeed ? 'from the seeds' : 'from tables or our definitions'
  }
}

export function* coding(
  { graph: { corpus, siteNames, pageCodes } }: Analysis,
  events: Events,
  notes: boolean,
): Generator<string> {
  const codes = siteNames.filter((name) => corpus.status(name) !== 'out').map((name) => corpus.codes(name))
  const coded = corpus.codeNames().flatMap((name) => {
    const sites = name === NOTE ? 0 : codes.filter((own) => Object.hasOwn(own, name)).length
    return sites ? `${name} (${plural(sites, 'site')})` : []
  })
  if (coded.length) yield `Sites were coded by ${and(coded)}.`
  const agreed = new Map(events('table').flatMap(({ agreement = [] }) => agreement.map((one) => [one.code, one])))
  const alphas = Array.from(
    agreed.values(),
    ({ code, alpha, sites }) => `${decimal(alpha)} for ${code} (${plural(sites, 'site')})`,
  )
  if (alphas.length)
    yield `Between the codes that the study had and those of a second table, Krippendorff’s alpha was ${and(alphas)}.`
  const how = { researcher: 'coded by', script: 'given codes by a script for', predicted: 'given predicted values for' }
  for (const [origin, group] of Map.groupBy(
    pageCodes.filter(({ name }) => name !== NOTE),
    (code) => code.origin,
  )) {
    const pages = new Set(group.map(({ url }) => url)).size
    yield `${plural(pages, 'page was', 'pages were')} ${how[origin]} ${some(group.map(({ name }) => name))}.`
  }
  const reasons = events('code').flatMap(({ name, note }) => (note ? `${name}: “${note}”` : []))
  if (notes && reasons.length) yield `Notes on the coding: ${some(reasons)}.`
}
