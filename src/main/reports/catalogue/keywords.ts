// Keywords drawn from a page's text, by how often a word comes and where it stands.
import type { Document, Passage } from '../../readers'
import { languageOf } from '../../score/language/languages'
import { GAP, usualForms, Vocabulary, type Form } from '../../score/language/vocabulary'

const KEYWORDS = 8
const WEIGHTS = { title: 5, heading: 3, paragraph: 1, item: 1, code: 0.2, comment: 0.3, template: 0.1 }
/** At the start of a page a word weighs this much more, falling evenly to nothing at its end. */
const EARLY = 1
/** A word that one menu item has, and nothing else, says nothing about the page. */
const LEAST_SCORE = 1

type Page = Pick<Document, 'title' | 'passages'> & { facts: Pick<Document['facts'], 'language'> }

export interface WeighedTerm {
  term: number
  score: number
  uses: Form[]
}

export function drawKeywords(page: Page): string[] {
  return heaviestTerms(page, new Vocabulary())
    .slice(0, KEYWORDS)
    .map(({ uses }) => usualForms(uses.map(({ text }) => text))[0]!)
}

const weightOf = ({ role, kind }: Passage): number => WEIGHTS[role === 'main' ? kind : role]

/** A page's terms that could name a subject, the heaviest first. */
export function heaviestTerms({ title, passages, facts }: Page, vocabulary: Vocabulary): WeighedTerm[] {
  const language = languageOf(facts.language)
  const terms = new Map<number, WeighedTerm>()
  const add = (text: string, weight: number): void => {
    for (const word of vocabulary.read(text, language)) {
      const form = word === GAP ? null : vocabulary.forms[word]!
      if (!form || form.isFiller) continue
      const known = terms.get(form.term) ?? { term: form.term, score: 0, uses: [] }
      if (known.uses.push(form) === 1) terms.set(form.term, known)
      known.score += weight
    }
  }
  add(title ?? '', WEIGHTS.title)
  const length = passages.reduce((sum, { text }) => sum + text.length, 0)
  let passed = 0
  for (const passage of passages) {
    add(passage.text, weightOf(passage) * (1 + EARLY * (1 - passed / length)))
    passed += passage.text.length
  }
  return [...terms.values()].filter(({ score }) => score >= LEAST_SCORE).sort((a, b) => b.score - a.score)
}
