// What groups of pages are about, from their main text.
import { createHash } from 'node:crypto'
import { setImmediate } from 'node:timers/promises'
import { isSignificant, type KeyTerm } from '../../shared/api/answers'
import type { Job } from '../../shared/job'
import type { Document } from '../readers'
import { keyTerms, nameFrom, TERMS_FOR_A_NAME, type Text } from '../score/keyness'
import { languageOf, type Language } from '../score/language/languages'
import { Vocabulary } from '../score/language/vocabulary'
import type { Analysis } from './analysis'
import { searchedPages } from './match'
import { documentOf } from './stored-pages'

/** A very long page has nearly every word, so only so many characters of one are read. */
const MOST_CHARACTERS = 30_000
/** A larger study is sampled, down to so many pages of each site in each group. */
const MOST_BYTES = 40_000_000
const LEAST_PAGES = 20
const SLICE_MS = 20

export interface PageGroup {
  analysis: Analysis
  pages: number[]
}

export interface GroupWords {
  /** Those with main text that were read. */
  sites: number
  pages: number
  /** The pages that the sample passed over. */
  unread: number
  terms: KeyTerm[]
  /** All its text is from one site, which no other group has. */
  isOneSite: boolean
}

export interface WordsOptions {
  top: number
  /** Reads every page, however large the study is. */
  all?: boolean
  job?: Pick<Job, 'progress'>
}

/** Pages that speak for their site: none that is `noindex`, in a black hole or on a site that is `out`. */
export function speakingPages(analysis: Analysis): number[] {
  const { graph } = analysis
  const isTrapped = (page: number): boolean => graph.holes[graph.hole[page]! - 1]?.allowed === false
  return [...searchedPages(analysis, graph.indexed)].filter((page) => !isTrapped(page))
}

/** The terms that set each group apart from the others. It lets the thread's other work through meanwhile. */
export async function wordsOfGroups(groups: PageGroup[], { top, all, job }: WordsOptions): Promise<GroupWords[]> {
  if (!groups.length) return []
  const memory = memoryOf(groups[0]!.analysis)
  const samples = all ? groups.map(({ pages }) => pages) : sampled(groups)
  const total = samples.reduce((sum, pages) => sum + pages.length, 0)
  const sites = new Vocabulary()
  const texts = groups.map((): Text[] => [])
  let [done, rested] = [0, performance.now()]
  for (const [i, { analysis }] of groups.entries()) {
    for (const page of samples[i]!) {
      job?.progress(done++, total, 'Reading pages')
      const words = wordsOfPage(analysis, page, memory)
      if (words.length > 1) texts[i]!.push({ site: sites.idOf(analysis.graph.siteName(page)), words })
      if (performance.now() - rested > SLICE_MS) rested = await setImmediate().then(() => performance.now())
    }
  }

  const sitesOf = texts.map((own) => [...new Set(own.map(({ site }) => site))])
  const groupsOfSite = Map.groupBy(sitesOf.flat(), (site) => site)
  return keyTerms(texts, memory.vocabulary, top).map((terms, i) => {
    const [first, second] = sitesOf[i]!
    const isOneSite = second === undefined && groupsOfSite.get(first!)?.length === 1
    const unread = groups[i]!.pages.length - samples[i]!.length
    return { sites: sitesOf[i]!.length, pages: texts[i]!.length, unread, terms: isOneSite ? [] : terms, isOneSite }
  })
}

/**
 * The automatic name of each group of sites, such as a community: up to three of its significant words, or else its most cited site.
 * The pages are read once, so asking again for other groups is quick.
 */
export async function groupNames(analysis: Analysis, groups: number[][], job?: WordsOptions['job']): Promise<string[]> {
  const { graph, sites } = analysis
  const names = graph.siteNames
  const leaders = groups.map((members) => {
    const [leader] = members.toSorted(
      (a, b) => sites.visibility[b]! - sites.visibility[a]! || (names[a]! < names[b]! ? -1 : 1),
    )
    return members.length > 1 ? `around ${names[leader!]}` : (names[leader!] ?? '')
  })
  const pagesOf = Map.groupBy(speakingPages(analysis), (page) => graph.site[page]!)
  const pages = groups.map((members) => ({ analysis, pages: members.flatMap((site) => pagesOf.get(site) ?? []) }))
  const words = await wordsOfGroups(pages, { top: TERMS_FOR_A_NAME, job })
  return words.map(({ terms }, i) => nameFrom(terms.filter(isSignificant)) ?? leaders[i]!)
}

/** As many pages of each site as fit, drawn by a hash of the address, so that the order of the crawl has no say. */
function sampled(groups: PageGroup[]): number[][] {
  const drawn = groups.map(({ analysis: { graph, reader }, pages }) =>
    Array.from(Map.groupBy(pages, (page) => graph.site[page]).values(), (own) =>
      own
        .map((page) => ({ page, lot: createHash('sha1').update(graph.urls[page]!.replace(ORIGIN, '')).digest('hex') }))
        .sort((a, b) => (a.lot < b.lot ? -1 : 1))
        .map(({ page }) => ({ page, bytes: () => reader.page(graph.response[page]!)?.bytes ?? 0 })),
    ),
  )
  let [taken, bytes] = [0, 0]
  for (let rest = drawn.flat(); rest.length && (taken < LEAST_PAGES || bytes < MOST_BYTES); taken++) {
    for (const own of rest) bytes += own[taken]!.bytes()
    rest = rest.filter((own) => own.length > taken + 1)
  }
  return drawn.map((sites) => sites.flatMap((own) => own.slice(0, taken).map(({ page }) => page)))
}

const ORIGIN = /^\w+:\/\/[^/]*/

interface Memory {
  vocabulary: Vocabulary
  /** By response. */
  words: Map<number, Int32Array>
}

const memories = new WeakMap<Analysis['reader'], Memory>()

function memoryOf({ reader }: Analysis): Memory {
  if (!memories.has(reader)) memories.set(reader, { vocabulary: new Vocabulary(), words: new Map() })
  return memories.get(reader)!
}

function wordsOfPage(analysis: Analysis, page: number, memory: Memory): Int32Array {
  const response = analysis.graph.response[page]!
  if (memory.words.has(response)) return memory.words.get(response)!
  const document = documentOf(analysis, page)
  const language = languageOf(analysis.graph.languages[page] ?? document?.facts.language ?? null)
  const words =
    document && document.needs !== 'login' ? mainWords(document, language, memory.vocabulary, MOST_CHARACTERS) : []
  return memory.words.set(response, Int32Array.from(words)).get(response)!
}

/** The words of the first `characters` of a page's main text, without its code. */
export function mainWords(
  { passages }: Document,
  language: Language,
  vocabulary: Vocabulary,
  characters: number,
): number[] {
  const words: number[] = []
  let left = characters
  for (const { text, kind, role } of passages) {
    if (role !== 'main' || kind === 'code' || left <= 0) continue
    vocabulary.read(text.slice(0, left), language, words)
    left -= text.length
  }
  return words
}
