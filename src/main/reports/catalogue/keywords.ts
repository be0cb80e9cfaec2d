// Keywords drawn from a page's text, by how often a word comes and where it stands.
import { languageOf } from '../../score/language/languages'
import { splitWords } from '../../score/language/words'
import type { Passage } from '../outline'

const KEYWORDS = 8
const WEIGHTS = { title: 5, heading: 3, prose: 1, code: 0.2, menu: 0.1 }
/** At the start of a page a word weighs this much more, falling evenly to nothing at its end. */
const EARLY = 1
/** A word that one menu item has, and nothing else, says nothing about the page. */
const LEAST_SCORE = 1
/** Short words in scripts with letters are seldom subjects. */
const SUBJECT = /^(?:\p{L}.{2,39}|[\p{sc=Han}\p{sc=Hangul}]{2})$/u

/** A search needs these English words, but no page is about them. */
const FILLER = new Set(
  (
    'also another anything example every everything first get just last like made make many may might much must need ' +
    'never new next nothing often one previous see something still take thing three two use way well will without'
  )
    .split(' ')
    .map((word) => languageOf('en').termOf(word)),
)

export interface WeighedTerm {
  term: string
  score: number
  /** As the page usually writes it. */
  word: string
  inTitle: boolean
}

export function drawKeywords(title: string, passages: Passage[], lang: string | null): string[] {
  return heaviestTerms(title, passages, lang)
    .take(KEYWORDS)
    .map(({ word }) => word)
    .toArray()
}

/** A page's terms that could name a subject, the heaviest first. */
export function heaviestTerms(title: string, passages: Passage[], lang: string | null): IteratorObject<WeighedTerm> {
  const language = languageOf(lang)
  const isEnglish = language === languageOf('en')
  const terms = new Map<string, { score: number; words: string[] }>()
  const add = (text: string, weight: number): void => {
    for (const word of splitWords(text)) {
      const term = language.termOf(word)
      if (!term || (isEnglish && FILLER.has(term))) continue
      const known = terms.get(term) ?? { score: 0, words: [] }
      if (known.words.push(word) === 1) terms.set(term, known)
      known.score += weight
    }
  }
  add(title, WEIGHTS.title)
  const titled = new Set(terms.keys())
  const length = passages.reduce((sum, { text }) => sum + text.length, 0)
  let passed = 0
  for (const { text, role } of passages) {
    add(text, WEIGHTS[role] * (1 + EARLY * (1 - passed / length)))
    passed += text.length
  }
  return [...terms]
    .filter(([, { score }]) => score >= LEAST_SCORE)
    .sort(([, a], [, b]) => b.score - a.score)
    .values()
    .map(([term, { score, words }]) => ({ term, score, word: usualForm(words), inTitle: titled.has(term) }))
    .filter(({ word }) => SUBJECT.test(word))
}

/** The commonest of a term's forms; of two as common, the shorter. */
function usualForm(words: string[]): string {
  const plain = (word: string): string => word.toLowerCase().replaceAll('\u00ad', '')
  if (words.length === 1) return plain(words[0]!)
  const forms = Map.groupBy(words, plain)
  return [...forms].sort(([a, x], [b, y]) => y.length - x.length || a.length - b.length)[0]![0]
}
