// Finds the parts of a site whose addresses are combinations of filters, in the query or in the path.
import { originOf, pathOf } from '../../graph/url'
import type { Digest } from '../digest'
import { parameterNames, widePattern } from './patterns'

/** So many combinations of parameters on one path are filters. */
const COMBINATIONS = 4
/** A page offers filters when it names so many addresses that add a word or two to its own. */
const ADDITIONS = 3
/** Or when it offers other words for so many places in its address. A manual has a version, a language and a page. */
const AXES = 4
/** A folder's name is offered in one folder, but a filter whatever is chosen already: at so many lengths of address. */
const LENGTHS = 3
const PAGES = 5
const MAX_LOOKS = 30
const MAX_AREAS = 1000
const MAX_WORDS = 20_000

interface Area {
  pattern: string
  combinations: Set<string>
  /** The words of its addresses, each with a bit for every length of address to which it was added. */
  words: Map<string, number>
  /** Pages that were seen to offer filters in their path. */
  pages: number
  /** Pages of which all links were looked at. */
  looks: number
  /** The words of its pages' text. */
  terms: Set<string>
}

export class Filters {
  private readonly areas = new Map<string, Area>()

  /** The pattern of the filtered listing that this address belongs to, if it does. */
  patternOf(url: string): string | undefined {
    const query = url.includes('?') ? this.areas.get(widePattern(url)) : undefined
    if (query && query.combinations.size >= COMBINATIONS) return query.pattern
    const path = this.areas.get(pathArea(url))
    const isKnown = (word: string): boolean => path!.words.has(word) || /^\d+$/.test(word)
    return path && path.pages >= PAGES && wordsOf(url).every(isKnown) ? path.pattern : undefined
  }

  /** Filters show the same items in ever new selections, so there only a new word counts. Null for any other page. */
  hasNewWord(url: string, { terms, urls }: Digest, named: readonly string[]): boolean | null {
    if (url.includes('?')) {
      const { combinations } = this.area(widePattern(url))
      if (combinations.size < COMBINATIONS) combinations.add(parameterNames(url))
    }
    // Looking at new addresses costs little. After a first sign all count, whichever page happened to name them first.
    const suspect = this.areas.get(pathArea(url))
    const offered = suspect?.pages && suspect.pages < PAGES && suspect.looks++ < MAX_LOOKS ? urls : named
    const offers = offered.length >= ADDITIONS && this.noteOffers(url, offered)
    const pattern = this.patternOf(url)
    const area = pattern || offers ? this.area(pattern ?? pathArea(url)) : null
    if (!area || !terms || area.terms.size > MAX_WORDS) return null
    const known = area.terms.size
    for (const [term] of terms.matchAll(/[^ _]+(?=_)/g)) if (!/^\d/.test(term)) area.terms.add(term)
    return pattern ? area.terms.size > known : null
  }

  /** Whether the page names addresses that are one choice away from its own. */
  private noteOffers(url: string, named: readonly string[]): boolean {
    const own = wordsOf(url)
    const origin = `${originOf(url)}/`
    const additions: string[][] = []
    const swaps = new Map<number, string[]>()
    for (const target of named.slice(0, 500)) {
      const words = target.startsWith(origin) ? wordsOf(target) : []
      const more = words.length - own.length
      if (more === 1 || more === 2) {
        if (own.every((word) => words.includes(word))) additions.push(words.filter((word) => !own.includes(word)))
      } else if (more === 0) {
        const at = words.findIndex((word, i) => word !== own[i])
        const isSwap = at >= 0 && /\D/.test(words[at]!) && words.findLastIndex((word, i) => word !== own[i]) === at
        if (isSwap) swaps.set(at, [...(swaps.get(at) ?? []), words[at]!])
      }
    }
    const axes = [...swaps.values()].filter((words) => words.length > 1)
    if (additions.length < ADDITIONS && axes.length < AXES) return false

    const area = this.area(pathArea(url))
    if (area.words.size > MAX_WORDS) return false
    for (const word of [...own, ...axes.flat()]) area.words.set(word, area.words.get(word) ?? 0)
    for (const word of additions.flat()) area.words.set(word, (area.words.get(word) ?? 0) | (1 << own.length))
    const isFilter = (word: string): boolean => /\D/.test(word) && bitsIn(area.words.get(word)!) >= LENGTHS
    if (axes.length >= AXES || additions.filter((words) => words.some(isFilter)).length >= ADDITIONS) area.pages++
    return true
  }

  private area(pattern: string): Area {
    let area = this.areas.get(pattern)
    if (!area) {
      if (this.areas.size >= MAX_AREAS) this.areas.delete(this.areas.keys().next().value!)
      area = { pattern, combinations: new Set(), words: new Map(), pages: 0, looks: 0, terms: new Set() }
    }
    // The last used goes last.
    this.areas.delete(pattern)
    this.areas.set(pattern, area)
    return area
  }
}

const pathArea = (url: string): string => `${originOf(url)}${/^\/[^/]+\//.exec(pathOf(url))?.[0] ?? '/'}…`

function wordsOf(url: string): string[] {
  return (
    url
      .slice(originOf(url).length)
      .match(/(?:[a-z\d]|%[89A-F][\dA-F])+|%[\dA-F]{2}/gi)
      ?.filter((word) => !/^%[0-7]/.test(word)) ?? []
  )
}

function bitsIn(mask: number): number {
  return (mask >>> 0).toString(2).replaceAll('0', '').length
}
