// Numbers the words of many pages, for keywords, subjects, the words of groups and learning.
import { languageOf, type Language } from './languages'
import { spelling, splitWords, withoutContraction } from './words'

/** Stands for a stop word, a number or punctuation: what no term reaches across. */
export const GAP = -1

/** One way of writing a term. */
export interface Form {
  text: string
  term: number
  /** It may be part of a term of two words, as in New York, but is none by itself. */
  isFiller: boolean
}

const PUNCTUATION = /[^\p{L}\p{N}\p{M}\p{Zs}\u00ad\u200c'’-]+| [-'’]|[-'’] /u
/** Short words in scripts with letters are seldom subjects, unless they are abbreviations. */
const SUBJECT = /^(?:\p{L}.{2,39}|\p{Lu}{2}|[\p{sc=Han}\p{sc=Hangul}\p{sc=Katakana}\p{sc=Arabic}\p{sc=Hebrew}].)$/u
/** What the word breaker leaves of Japanese verb endings. */
const ENDING = /^\p{sc=Han}?\p{sc=Hiragana}{1,3}$/u

/** A search needs these English words, but no page is about them. */
const FILLER = new Set(
  languageOf('en').termsOf(
    'also another anything even example every everything first get just know last like made make many may need never ' +
      'new next nothing now often one previous really said say see something still take thing three two use want way well',
  ),
)

export class Vocabulary {
  readonly terms: string[] = []
  readonly forms: Form[] = []
  private readonly termIds = new Map<string, number>()
  private readonly formIds = new Map<Language, Map<string, number>>()

  idOf(term: string): number {
    let id = this.termIds.get(term)
    if (id === undefined) {
      // A slice would keep its whole page in memory.
      const copy = ` ${term}`.slice(1)
      this.termIds.set(copy, (id = this.terms.push(copy) - 1))
    }
    return id
  }

  /** A passage's words as places in `forms`, with GAP between those that are no neighbours, and at the end. */
  read(passage: string, language: Language, words: number[] = []): number[] {
    const known = this.formIds.get(language) ?? this.formIds.set(language, new Map()).get(language)!
    for (const clause of passage.split(PUNCTUATION)) {
      for (const word of splitWords(clause)) {
        let form = known.get(word)
        if (form === undefined) known.set(` ${word}`.slice(1), (form = this.formOf(word, language)))
        if (form !== GAP || words.at(-1) !== GAP) words.push(form)
      }
      if (words.at(-1) !== GAP) words.push(GAP)
    }
    return words
  }

  private formOf(word: string, language: Language): number {
    const [term, bare] = [language.termOf(word), withoutContraction(word)]
    if (!term || !SUBJECT.test(bare) || ENDING.test(bare)) return GAP
    const isFiller = language === languageOf('en') && FILLER.has(term)
    return this.forms.push({ text: ` ${spelling(bare)}`.slice(1), term: this.idOf(term), isFiller }) - 1
  }
}

/** The ways in which a term is written, the usual one first: the commonest, or in Korean the one without a particle. */
export function usualForms(uses: readonly string[]): string[] {
  const isKorean = /\p{sc=Hangul}/u.test(uses[0] ?? '')
  return [...Map.groupBy(uses, (text) => text)]
    .sort(([a, x], [b, y]) => (isKorean ? 0 : y.length - x.length) || a.length - b.length || (a < b ? -1 : 1))
    .map(([text]) => text)
}
