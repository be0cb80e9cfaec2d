// The terms that set a group of pages apart: Egbert and Biber's text dispersion keyness (Corpora 14, 2019). It is
// Dunning's log-likelihood over the number of texts that have a term, so repeating a word gains nothing.
import type { KeyTerm } from '../../shared/api/answers'
import { GAP, usualForms, type Vocabulary } from './language/vocabulary'

export interface Text {
  /** Any number that the pages of one site share. */
  site: number
  /** As `Vocabulary.read` gives them. */
  words: Int32Array
}

/** G² with one degree of freedom reaches this by chance once in twenty times. */
const LEAST_KEYNESS = 3.84
/** A word that stands in one term of two words on this share of its pages is listed only as that term. */
const BOUND = 0.8
const MOST_FORMS = 4

/** By term id. */
interface Tally {
  /** Pages, each with its weight. */
  weighed: Float64Array
  /** The same, with the site that gives most cut down to the next. */
  carried: Float64Array
  sites: Int32Array
  pages: Int32Array
  total: number
}

/** For each group, its best `top` terms of one or two words against all the other groups. */
export function keyTerms(groups: Text[][], vocabulary: Vocabulary, top: number): KeyTerm[][] {
  const terms = new Terms(vocabulary, groups.flat())
  const idsOf = new Map(groups.flat().map((text) => [text, terms.idsIn(text)]))
  const tallyOf = tallier(terms.size, idsOf)
  const everywhere = new Float64Array(terms.size)
  let total = 0
  for (const texts of groups) {
    const { tally, present } = tallyOf(texts)
    for (const id of present) everywhere[id]! += tally.weighed[id]!
    total += tally.total
  }

  const pagesWith = new Int32Array(terms.size)
  for (const ids of idsOf.values()) for (const id of ids) pagesWith[id]!++
  const tried = pagesWith.filter((pages) => pages > 1).length

  return groups.map((texts) => {
    const { tally, present } = tallyOf(texts)
    const rest = total - tally.total
    const elsewhere = (id: number): number => Math.max(0, everywhere[id]! - tally.weighed[id]!)
    const found = present
      .filter((id) => tally.pages[id]! > 1 && rest > 1e-9)
      .map((id) => ({ id, keyness: logLikelihood(tally.carried[id]!, tally.total, elsewhere(id), rest) }))
      .filter(({ keyness }) => keyness >= LEAST_KEYNESS)
    const bound = new Set(
      found.flatMap(({ id }) => terms.wordsOf(id).filter((word) => tally.pages[id]! >= BOUND * tally.pages[word]!)),
    )
    const best = found
      .filter(({ id }) => !bound.has(id))
      .map((term) => ({ ...term, keyness: Number(term.keyness.toFixed(2)), key: terms.keyOf(term.id) }))
      .sort((a, b) => b.keyness - a.keyness || tally.pages[b.id]! - tally.pages[a.id]! || (a.key < b.key ? -1 : 1))
      .slice(0, top)
    const forms = terms.formsOf(new Set(best.map(({ id }) => id)), texts)
    return best.map(({ id, keyness }) => ({
      term: forms.get(id)![0]!,
      keyness,
      p: Number(Math.min(1, tried * fisher(tally.carried[id]!, tally.total, elsewhere(id), rest)).toPrecision(2)),
      sites: tally.sites[id]!,
      pages: tally.pages[id]!,
      share: Number((tally.weighed[id]! / tally.total).toFixed(3)),
      shareElsewhere: Number((elsewhere(id) / rest).toFixed(3)),
      match: terms.wordsOf(id).length ? phrases(forms.get(id)!) : forms.get(id)![0]!,
    }))
  })
}

const phrases = (forms: string[]): string =>
  forms
    .slice(0, MOST_FORMS)
    .map((form) => `"${form}"`)
    .join(' OR ')

/** Of `a` among `n` against `b` among `m`; 0 unless the first share is the greater. */
export function logLikelihood(a: number, n: number, b: number, m: number): number {
  if (a / n <= b / m) return 0
  const share = (a + b) / (n + m)
  const part = (seen: number, expected: number): number => (seen > 1e-9 ? seen * Math.log(seen / expected) : 0)
  return 2 * (part(a, n * share) + part(n - a, n * (1 - share)) + part(b, m * share) + part(m - b, m * (1 - share)))
}

/** Fisher's exact test, one-sided: the chance of `a` or more. Weighed counts are rounded against the finding. */
export function fisher(...counts: [a: number, n: number, b: number, m: number]): number {
  const [a, n] = [Math.floor(counts[0] + 1e-6), Math.round(counts[1])]
  const [b, m] = [Math.ceil(counts[2] - 1e-6), Math.ceil(counts[3] - 1e-6)]
  let sum = 0
  for (let k = a; k <= Math.min(n, a + b); k++) {
    sum += Math.exp(logChoose(n, k) + logChoose(m, a + b - k) - logChoose(n + m, a + b))
  }
  return sum
}

const LOG_FACTORIALS = [0]

function logChoose(n: number, k: number): number {
  for (let i = LOG_FACTORIALS.length; i <= n; i++) LOG_FACTORIALS.push(LOG_FACTORIALS[i - 1]! + Math.log(i))
  return LOG_FACTORIALS[n]! - LOG_FACTORIALS[k]! - LOG_FACTORIALS[n - k]!
}

/** Each tally holds until the next, as thousands of groups cannot all have room for every term. */
function tallier(size: number, idsOf: Map<Text, Int32Array>): (texts: Text[]) => { tally: Tally; present: number[] } {
  const [weighed, carried] = [new Float64Array(size), new Float64Array(size)]
  const [most, next] = [new Float64Array(size), new Float64Array(size)]
  const [sites, pages, onSite] = [new Int32Array(size), new Int32Array(size), new Int32Array(size)]
  let present: number[] = []
  return (texts) => {
    for (const id of present) weighed[id] = most[id] = next[id] = sites[id] = pages[id] = 0
    present = []
    const bySite = [...Map.groupBy(texts, ({ site }) => site).values()].sort((a, b) => a.length - b.length)
    // No site weighs more than the group's median one.
    const cap = bySite[(bySite.length - 1) >> 1]?.length ?? 0
    let total = 0
    for (const own of bySite) {
      const weight = Math.min(1, cap / own.length)
      total += Math.min(cap, own.length)
      const used: number[] = []
      for (const text of own) for (const id of idsOf.get(text)!) if (!onSite[id]!++) used.push(id)
      for (const id of used) {
        const given = weight * onSite[id]!
        if (!sites[id]!++) present.push(id)
        weighed[id]! += given
        pages[id]! += onSite[id]!
        next[id] = Math.max(next[id]!, Math.min(most[id]!, given))
        most[id] = Math.max(most[id]!, given)
        onSite[id] = 0
      }
    }
    for (const id of present) carried[id] = weighed[id]! - (bySite.length > 1 ? most[id]! - next[id]! : 0)
    return { tally: { weighed, carried, sites, pages, total }, present }
  }
}

/** The vocabulary's terms, and after them the pairs of neighbouring words. */
class Terms {
  private readonly singles: number
  private readonly pairIds: (Map<number, number> | undefined)[]
  private readonly pairs: number[] = []
  /** A word of one page is in no pair worth a number. */
  private readonly isShared: Uint8Array

  constructor(
    private readonly vocabulary: Vocabulary,
    texts: Text[],
  ) {
    this.singles = vocabulary.terms.length
    this.pairIds = Array.from({ length: this.singles })
    this.isShared = new Uint8Array(this.singles)
    const firstIn = new Int32Array(this.singles)
    for (const [i, { words }] of texts.entries()) {
      for (const word of words) {
        if (word === GAP) continue
        const { term } = vocabulary.forms[word]!
        if ((firstIn[term] ||= i + 1) !== i + 1) this.isShared[term] = 1
      }
    }
  }

  get size(): number {
    return this.singles + this.pairs.length / 2
  }

  /** The two words of a pair, and nothing for a single word. */
  wordsOf(id: number): number[] {
    return id < this.singles ? [] : this.pairs.slice(2 * (id - this.singles), 2 * (id - this.singles) + 2)
  }

  keyOf(id: number): string {
    const { terms } = this.vocabulary
    return (
      terms[id] ??
      this.wordsOf(id)
        .map((word) => terms[word])
        .join(' ')
    )
  }

  idsIn(text: Text): Int32Array {
    const ids = new Set<number>()
    this.visit(text, (id) => ids.add(id))
    return Int32Array.from(ids)
  }

  /** How these texts write each of `ids`, the usual way first. */
  formsOf(ids: Set<number>, texts: Text[]): Map<number, string[]> {
    const uses = new Map(Array.from(ids, (id) => [id, [] as string[]]))
    for (const text of ids.size ? texts : []) {
      const written = (at: number): string => this.vocabulary.forms[text.words[at]!]!.text
      this.visit(text, (id, at) =>
        uses.get(id)?.push(id < this.singles ? written(at) : joined(written(at - 1), written(at))),
      )
    }
    return new Map(Array.from(uses, ([id, all]) => [id, usualForms(all)]))
  }

  /** `at` is the place of the term's last word. */
  private visit({ words }: Text, use: (id: number, at: number) => void): void {
    const { forms } = this.vocabulary
    for (let at = 0; at < words.length; at++) {
      if (words[at] === GAP) continue
      const { term, isFiller } = forms[words[at]!]!
      if (!this.isShared[term]) continue
      if (!isFiller) use(term, at)
      const before = at && words[at - 1] !== GAP ? forms[words[at - 1]!]!.term : GAP
      if (before !== GAP && before !== term && this.isShared[before] && !isFiller) use(this.pairOf(before, term), at)
    }
  }

  private pairOf(first: number, second: number): number {
    const ids = (this.pairIds[first] ??= new Map())
    let id = ids.get(second)
    if (id === undefined) {
      ids.set(second, (id = this.size))
      this.pairs.push(first, second)
    }
    return id
  }
}

const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー]{2}$/u

const joined = (first: string, second: string): string =>
  UNSPACED.test(first.at(-1)! + second[0]!) ? first + second : `${first} ${second}`

/** How many of a group's terms to give to `nameFrom`. */
export const TERMS_FOR_A_NAME = 50
const NAME_TERMS = 3
/** A name speaks for the whole group, so a term of fewer of its pages than this does not go into it. */
const LEAST_SHARE = 0.25

/** A short name from a group's terms, or null if none is common enough. It has no word twice, and none of `taken`. */
export function nameFrom(terms: KeyTerm[], taken: readonly string[] = []): string | null {
  const used = new Set(taken.flatMap((name) => name.split(/,? /)))
  const chosen: string[] = []
  for (const { term, share } of terms) {
    const words = term.split(' ')
    if (chosen.length === NAME_TERMS || share < LEAST_SHARE || words.some((word) => used.has(word))) continue
    chosen.push(term)
    for (const word of words) used.add(word)
  }
  return chosen.join(', ') || null
}
