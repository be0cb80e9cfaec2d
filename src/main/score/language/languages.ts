// A stemmer and a stop list for each language.
import * as lists from 'stopword'
import { ENGLISH_STOP_WORDS } from './english-stop-words'
import { ROMANIAN_STOP_WORDS, stemRomanian } from './romanian'
import { snowball } from './snowball'
import { fold, splitWords, withoutContraction } from './words'

type Rules = [stem: (word: string) => string, stopWords: readonly string[]]

const asWritten = (word: string): string => word

const RULES = new Map<string, Rules>([
  ['en', [snowball('English'), ENGLISH_STOP_WORDS]],
  ['ro', [stemRomanian, ROMANIAN_STOP_WORDS]],
  ['da', [snowball('Danish'), lists.dan]],
  ['de', [snowball('German'), lists.deu]],
  ['es', [snowball('Spanish'), lists.spa]],
  ['fi', [snowball('Finnish'), lists.fin]],
  ['fr', [snowball('French'), lists.fra]],
  ['hu', [snowball('Hungarian'), lists.hun]],
  ['it', [snowball('Italian'), lists.ita]],
  ['nb', [snowball('Norwegian'), lists.nob]],
  ['nl', [snowball('Dutch'), lists.nld]],
  ['no', [snowball('Norwegian'), lists.nob]],
  ['pl', [snowball('Polish'), lists.pol]],
  ['pt', [snowball('Portuguese'), lists.por]],
  ['ru', [snowball('Russian'), lists.rus]],
  ['sv', [snowball('Swedish'), lists.swe]],
  ['tr', [snowball('Turkish'), lists.tur]],
])
const OTHER: Rules = [asWritten, []]

/** Longer runs of letters are keys and encoded data, which nobody types. */
const MAX_WORD = 64
const MAX_CACHED = 20_000

export class Language {
  private readonly stopWords: Set<string>
  private readonly cache = new Map<string, string>()

  constructor(private readonly rules: Rules) {
    this.stopWords = new Set(rules[1].map(fold))
  }

  /** The term under which a word is indexed and searched, or '' for a stop word. */
  termOf(word: string): string {
    let term = this.cache.get(word)
    if (term === undefined) {
      // A slice would keep its whole page in memory.
      const copy = ` ${word}`.slice(1)
      // Folding comes first, so that a word typed without its diacritics gets the same stem.
      const folded = fold(withoutContraction(copy).slice(0, MAX_WORD)).toWellFormed()
      term = folded === '' || this.stopWords.has(folded) ? '' : fold(this.rules[0](folded))
      if (this.cache.size >= MAX_CACHED) this.cache.clear()
      this.cache.set(copy, term)
    }
    return term
  }

  /** The terms of a text in their order, without its stop words. */
  termsOf(text: string): string[] {
    return splitWords(text).flatMap((word) => this.termOf(word) || [])
  }
}

const languages = new Map<Rules, Language>()
let names: Intl.DisplayNames | undefined

/** A tag that names no language, such as `und` or a template's placeholder, declares none. */
function rulesOf(code: string): Rules {
  const known = RULES.get(code)
  if (known) return known
  names ??= new Intl.DisplayNames('en', { type: 'language', fallback: 'none' })
  const isLanguage = /^[a-z]{2,3}$/.test(code) && !/^(?:und|mul|zxx)$/.test(code) && names.of(code)
  return RULES.get(isLanguage ? new Intl.Locale(code).language : 'en') ?? OTHER
}

/** English when none is declared. Words of a language without rules are matched as written. */
export function languageOf(tag: string | null): Language {
  const rules = rulesOf(tag?.split(/[-_]/)[0]!.toLowerCase() || 'en')
  let language = languages.get(rules)
  if (!language) languages.set(rules, (language = new Language(rules)))
  return language
}
