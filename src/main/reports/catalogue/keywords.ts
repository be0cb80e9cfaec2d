// Keywords drawn from a page's text, by how often a word comes and where it stands.
import { languageOf } from '../../score/text/languages'
import { splitWords } from '../../score/text/words'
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

export function drawKeywords(title: string, passages: Passage[], lang: string | null): string[] {
  const language = languageOf(lang)
  const isEnglish = language === languageOf('en')
  const terms = new Map<string, { score: number; word: string }>()
  const add = (text: string, weight: number): void => {
    for (const word of splitWords(text)) {
      const term = language.termOf(word)
      if (!term || (isEnglish && FILLER.has(term))) continue
      const known = terms.get(term)
      if (!known) {
        terms.set(term, { score: weight, word })
        continue
      }
      known.score += weight
      // The shortest form of a word is nearest to the one in a dictionary.
      if (word.length < known.word.length) known.word = word
    }
  }
  add(title, WEIGHTS.title)
  const length = passages.reduce((sum, { text }) => sum + text.length, 0)
  let passed = 0
  for (const { text, role } of passages) {
    add(text, WEIGHTS[role] * (1 + EARLY * (1 - passed / length)))
    passed += text.length
  }
  return [...terms.values()]
    .filter(({ score, word }) => score >= LEAST_SCORE && SUBJECT.test(word))
    .sort((a, b) => b.score - a.score)
    .slice(0, KEYWORDS)
    .map(({ word }) => word.toLowerCase().replaceAll('\u00ad', ''))
}
