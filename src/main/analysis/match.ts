// The pages that an expression of --match lets through. The index names candidates, and their stored text decides.
import { parseMatch, type Expression, type Term } from '../../shared/match'
import { decodeText } from '../files/decode'
import { phraseFilter } from '../readers/phrase-filter'
import { languageOf, type Language } from '../score/language/languages'
import { stemOf, UNDIVIDED, wordString } from '../score/language/occurrences'
import { splitWords } from '../score/language/words'
import { PAGE } from '../store/records'
import type { Analysis } from './analysis'
import { documentOf } from './stored-pages'

const MAX_KEPT_CHARACTERS = 100_000_000

type Filter = ReturnType<typeof phraseFilter>

interface Memory {
  last?: { measures: Analysis['measures']; source: string; pages: Uint8Array }
  /** By response. */
  words: Map<number, string>
  characters: number
  /** What each response said to each phrase of the last expression, so that a running crawl reads only its new pages. */
  verdicts: Map<string, Map<number, boolean>>
}

const memories = new WeakMap<Analysis, Memory>()

/** 1 for each page that matches. Pages marked `noindex` never do. Throws a MatchError for a mistake in `source`. */
export function matchingPages(analysis: Analysis, source: string): Uint8Array {
  const { graph, measures } = analysis
  const memory: Memory = memories.get(analysis) ?? { words: new Map(), characters: 0, verdicts: new Map() }
  memories.set(analysis, memory)
  if (memory.last?.source !== source) memory.verdicts.clear()
  else if (memory.last.measures === measures) return memory.last.pages
  const pages = new Matcher(analysis, memory).among(graph.indexed.slice(0, graph.size), parseMatch(source))
  memory.last = { measures, source, pages }
  return pages
}

/** The pages of `mask` without those of sites that are `out`, which are no part of the study. */
export function searchedPages(analysis: Analysis, mask: Uint8Array): IteratorObject<number> {
  const { siteNames, corpus, site } = analysis.graph
  const isOut = siteNames.map((name) => corpus.status(name) === 'out')
  return analysis.ids(mask).filter((page) => !isOut[site[page]!])
}

export function languageOfPage({ graph }: Analysis, page: number): Language {
  return languageOf(graph.langs[graph.lang[page]!] ?? null)
}

/** The page and its frames, whose text counts as its own. */
export function partsOf({ graph, measures }: Analysis, page: number): number[] {
  return [page, ...(measures.reading.frames.get(page) ?? [])].filter((part) => graph.indexed[part])
}

/** The searched text of one document. A phrase does not run from one of these into the next. */
export function passagesOf(analysis: Analysis, page: number, body?: Buffer): string[] {
  const document = documentOf(analysis, page, body)
  if (!document) return []
  const { title, meta, texts } = document
  return [title ?? '', meta.get('description') ?? '', meta.get('keywords') ?? '', ...texts]
}

const hasPhrase = (expression: Expression): boolean =>
  'of' in expression ? [expression.of].flat().some(hasPhrase) : expression.kind === 'phrase'

class Matcher {
  private readonly languages: Language[]

  constructor(
    private readonly analysis: Analysis,
    private readonly memory: Memory,
  ) {
    this.languages = analysis.graph.langs.map(languageOf)
  }

  /** Those of `pages` that match. */
  among(pages: Uint8Array, expression: Expression): Uint8Array {
    const without = (all: Uint8Array, some: Uint8Array): Uint8Array => all.map((is, page) => is - some[page]!)
    if (!('of' in expression)) return this.withTerm(pages, expression)
    if (expression.kind === 'not') return without(pages, this.among(pages, expression.of))
    // Words go first, as they leave fewer pages to be read for the phrases.
    const parts = expression.of.toSorted((a, b) => Number(hasPhrase(a)) - Number(hasPhrase(b)))
    if (expression.kind === 'and') return parts.reduce((left, part) => this.among(left, part), pages)
    return without(
      pages,
      parts.reduce((left, part) => without(left, this.among(left, part)), pages),
    )
  }

  private withTerm(pages: Uint8Array, term: Term): Uint8Array {
    const { analysis, languages } = this
    const { lang } = analysis.graph
    const { frames } = analysis.measures.reading
    const words = splitWords(term.text.replace(UNDIVIDED, ' '))
    const indexes = words.map((word) => this.indexedUnder(word))
    const isStemmed = languages.map((language) => stemOf(term, language) !== '')
    // The index has no stop words, so any page may have one.
    const isUnindexed = words.map((word) => languages.map((language) => language.mayBeUnindexed(word)))
    const phrase = wordString(term.text)
    const mayHave = phraseFilter(phrase.trim().split(' '))
    const has = (part: number): boolean =>
      (isStemmed[lang[part]!]! && indexes[0]![part] === 1) ||
      (indexes.every((index, i) => index[part] || isUnindexed[i]![lang[part]!]) && this.says(part, phrase, mayHave))
    return pages.map((is, page) => is && Number(frames.has(page) ? partsOf(analysis, page).some(has) : has(page)))
  }

  private indexedUnder(word: string): Uint8Array {
    const { size, lang, postings } = this.analysis.textIndex()
    const stems = this.languages.map((language) => language.termOf(word))
    const pages = new Uint8Array(size)
    for (const stem of new Set(stems)) {
      if (stem) postings(stem, (page) => void (pages[page] ||= Number(stems[lang[page]!] === stem)))
    }
    return pages
  }

  private says(page: number, phrase: string, mayHave: Filter): boolean {
    const { verdicts } = this.memory
    const response = this.analysis.graph.response[page]!
    const known = verdicts.get(phrase) ?? verdicts.set(phrase, new Map()).get(phrase)!
    if (!known.has(response)) known.set(response, this.wordsOf(page, response, mayHave).includes(phrase))
    return known.get(response)!
  }

  /** Nothing for a page whose markup shows that reading it would be in vain. */
  private wordsOf(page: number, response: number, mayHave: Filter): string {
    const { analysis, memory } = this
    const { graph, reader } = analysis
    let words = memory.words.get(response)
    if (words !== undefined) return words
    const isServed = (graph.flags[page]! & (PAGE.html | PAGE.rendered)) === PAGE.html
    const body = isServed ? reader.body(response) : undefined
    if (body && !mayHave(decodeText(body, `text/plain;charset=${reader.page(response)!.encoding}`, true).text))
      return ''
    words = passagesOf(analysis, page, body).map(wordString).join('|')
    if ((memory.characters += words.length) < MAX_KEPT_CHARACTERS) memory.words.set(response, words)
    return words
  }
}
