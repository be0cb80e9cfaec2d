// How the words of each language become terms: a stemmer and a stop list.
import { stem } from 'multilingual-stemmer'
import * as releasedLists from 'stopword'
import { innerWords, stemArabic, stemKorean } from './affixes'
import { ENGLISH_STOP_WORDS } from './english-stop-words'
import { ROMANIAN_STOP_WORDS, stemRomanian } from './romanian'
import { CHINESE_FUNCTION_WORD, STOP_WORDS } from './stop-words'
import { fold, foldAccents, spelling, splitWords, withoutContraction } from './words'

type Stemmer = (word: string) => string

interface Rules {
  stem: Stemmer
  stopWords: readonly string[]
  stopPattern?: RegExp
  /** The form in which a word is looked up in the stop list. */
  spell: (word: string) => string
  fold: (word: string) => string
  innerWords: (word: string) => string[]
}

const SNOWBALL = new Set(
  'ca cs da de el en es et eu fa fi fr ga hi hu hy id it lt ne nl no pl pt ru sr sv ta tr'.split(' '),
)
const OWN_STEMMERS: Record<string, Stemmer> = { ar: stemArabic, ko: stemKorean, ro: stemRomanian }
const OWN_LISTS: typeof STOP_WORDS = { en: ENGLISH_STOP_WORDS, ro: ROMANIAN_STOP_WORDS }
/** Languages that are close enough to share their rules. */
const SAME_RULES: Record<string, string> = { nb: 'no', nn: 'no', ms: 'id', bs: 'hr', fil: 'tl' }
/** Where marks and letter forms vary freely in writing. Elsewhere they tell a noun from a stop word: maïs, mais. */
const LOOSELY_SPELT = new Set(['el', 'en', 'fa', 'he', 'ro', 'ru'])

const asWritten: Stemmer = (word) => word

function stemmerOf(code: string): Stemmer {
  return (
    OWN_STEMMERS[code] ?? (SNOWBALL.has(code) ? (word) => stem(code as Parameters<typeof stem>[0], word) : asWritten)
  )
}

function currentRules(code: string): Rules {
  return {
    stem: stemmerOf(code),
    stopWords: OWN_LISTS[code] ?? STOP_WORDS[code] ?? [],
    stopPattern: code === 'zh' ? CHINESE_FUNCTION_WORD : undefined,
    spell: LOOSELY_SPELT.has(code) ? fold : spelling,
    fold,
    innerWords,
  }
}

const RELEASED = 'released:'
const { dan, deu, spa, fin, fra, hun, ita, nob, nld, pol, por, rus, swe, tur } = releasedLists
const RELEASED_LISTS: typeof STOP_WORDS = {
  ...OWN_LISTS,
  da: dan,
  de: deu,
  es: spa,
  fi: fin,
  fr: fra,
  hu: hun,
  it: ita,
  nb: nob,
  nl: nld,
  no: nob,
  pl: pol,
  pt: por,
  ru: rus,
  sv: swe,
  tr: tur,
}

/**
 * The key for `languageOf` of a page that was indexed in a file of format 1 or 2. A query has to meet that index by
 * the rules that wrote it, or the file's scores would change.
 */
export const releasedRules = (declared: string | null): string => RELEASED + (declared ?? '')

function formerRules(code: string): Rules {
  const stopWords = RELEASED_LISTS[code]
  const stem = stopWords ? stemmerOf(SAME_RULES[code] ?? code) : asWritten
  return { stem, stopWords: stopWords ?? [], spell: foldAccents, fold: foldAccents, innerWords: () => [] }
}

/** Longer runs of letters are keys and encoded data, which nobody types. */
const MAX_WORD = 64
const MAX_CACHED = 20_000

export class Language {
  private readonly stopWords: Set<string>
  private readonly foldedStopWords: Set<string>
  private readonly cache = new Map<string, string>()

  constructor(private readonly rules: Rules) {
    this.stopWords = new Set(rules.stopWords.map(rules.spell))
    this.foldedStopWords = new Set(rules.stopWords.map(rules.fold))
  }

  get hasStopWords(): boolean {
    return this.stopWords.size > 0
  }

  isStopWord(word: string): boolean {
    return this.stopWords.has(this.rules.spell(word)) || (this.rules.stopPattern?.test(word) ?? false)
  }

  /** Whether a page may have this word, with other diacritics, though its index does not. */
  mayBeUnindexed(word: string): boolean {
    return !this.termOf(word) || this.foldedStopWords.has(this.rules.fold(word))
  }

  /** The term under which a word is indexed and searched, or '' for a stop word. */
  termOf(word: string): string {
    let term = this.cache.get(word)
    if (term === undefined) {
      const { fold, stem } = this.rules
      // A slice would keep its whole page in memory.
      const copy = ` ${word}`.slice(1)
      const bare = withoutContraction(copy).slice(0, MAX_WORD)
      // Folding comes first, so that a word typed without its diacritics gets the same stem.
      const folded = fold(bare).toWellFormed()
      term = folded === '' || this.isStopWord(bare) ? '' : fold(stem(folded))
      if (this.cache.size >= MAX_CACHED) this.cache.clear()
      this.cache.set(copy, term)
    }
    return term
  }

  /** The terms of a text in their order, without its stop words. */
  termsOf(text: string): string[] {
    return splitWords(text).flatMap((word) => this.termOf(word) || [])
  }

  /** Every term that finds a word: its own, and those of the words inside it. */
  termsFinding(word: string): string[] {
    const term = this.termOf(word)
    return term ? [term, ...this.rules.innerWords(term)] : []
  }
}

let names: Intl.DisplayNames | undefined

/** `fr` for `fr-CA` or `fra`. Null for a tag that names no language, such as `und` or a template's placeholder. */
export function languageCode(tag: string | null): string | null {
  const code = tag?.split(/[-_]/)[0]!.toLowerCase() ?? ''
  if (SNOWBALL.has(code)) return code
  if (!/^[a-z]{2,3}$/.test(code) || /^(?:und|mul|zxx)$/.test(code)) return null
  names ??= new Intl.DisplayNames('en', { type: 'language', fallback: 'none' })
  return names.of(code) ? new Intl.Locale(code).language : null
}

const byTag = new Map<string | null, Language>()
const byCode = new Map<string, Language>()

/** English when none is known. Words of a language without rules are matched as written. */
export function languageOf(tag: string | null): Language {
  let language = byTag.get(tag)
  if (language) return language
  const isReleased = tag?.startsWith(RELEASED)
  const code = languageCode(isReleased ? tag!.slice(RELEASED.length) : tag) ?? 'en'
  const key = isReleased ? releasedRules(code) : (SAME_RULES[code] ?? code)
  language = byCode.get(key) ?? new Language(isReleased ? formerRules(code) : currentRules(key))
  byCode.set(key, language)
  if (byTag.size < MAX_CACHED) byTag.set(tag, language)
  return language
}
