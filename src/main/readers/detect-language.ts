// The language that a page is really in.
import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import type { eld } from 'eld/extrasmall'
import { ENGLISH_STOP_WORDS } from '../score/language/english-stop-words'
import { languageCode, languageOf } from '../score/language/languages'
import { STOP_WORDS } from '../score/language/stop-words'
import { splitWords } from '../score/language/words'

/** The detector reads no further than this. */
const SAMPLE = 350
const SAMPLES = 3
/** Shorter passages are mostly labels and names, which say little of the language. */
const PROSE = 60
/** By how much the detector's first choice must lead the declared language, or its second choice without a stop list. */
const LEAD = { overruling: 0.06, withoutStopList: 0.08 }
/** What the detector answers for languages that it cannot tell from a close one. */
const TAKEN_FOR: Record<string, string> = { id: 'ms', nb: 'no', nn: 'no', sr: 'hr', ku: 'tr', fil: 'tl' }

let loaded: typeof eld | undefined

/** It takes 0.2 s and 40 MB in each thread, which a crawl of English pages never spends. */
function detector(): typeof eld {
  return (loaded ??= createRequire(import.meta.url)(fileURLToPath(import.meta.resolve('eld/extrasmall'))).eld)
}

/**
 * A code such as `fr`: the declared language, unless the text is plainly in another or none is declared.
 * Null when neither tells. `passages` are those of the main text, without code.
 */
export function detectLanguage(declaredTag: string | null, passages: readonly string[]): string | null {
  const declared = languageCode(declaredTag)
  const samples = samplesOf(passages)
  const votes: (string | null)[] = []
  for (const sample of samples) {
    const vote = languageOfSample(sample, declared)
    // One part in the declared language is enough: the rest may be quoted.
    if (declared && vote === declared) return declared
    if (vote) votes.push(vote)
  }
  const most = [...Map.groupBy(votes, (vote) => vote).values()].sort((a, b) => b.length - a.length)[0]
  return most && (!declared || most.length > samples.length / 2) ? most[0]! : declared
}

/** From the start, the middle and the end of the text. */
function samplesOf(passages: readonly string[]): string[] {
  const prose = passages.filter((passage) => passage.length >= PROSE)
  const length = (texts: readonly string[]): number => texts.reduce((sum, text) => sum + text.length + 1, 0)
  const chosen = length(prose) >= Math.min(SAMPLE, length(passages) / 2) ? prose : passages
  const total = length(chosen)
  const count = Math.min(SAMPLES, Math.ceil(total / SAMPLE / 1.5))
  const samples: string[] = []
  let [at, passed] = [0, 0]
  for (let i = 0; i < count; i++) {
    const from = Math.floor((i * total) / count)
    while (passed + chosen[at]!.length < from) passed += chosen[at++]!.length + 1
    let sample = chosen[at]!.slice(from - passed, from - passed + SAMPLE)
    for (let next = at + 1; next < chosen.length && sample.length < SAMPLE; next++) sample += ` ${chosen[next]}`
    samples.push(sample.slice(0, SAMPLE))
  }
  return samples
}

/** English function words that are rare in other languages. */
const ENGLISH = /\b(?:the|and|of|that|this|with|from|for|are|which|you|not|have|by)\b/gi
/** Three words in a row in lower case. A table of names or of code has none. */
const RUNNING_TEXT = /(?:^| )\p{Ll}+,? \p{L}+,? \p{Ll}+\b/u

const FOREIGN = new Set(Object.values(STOP_WORDS).flat()).difference(new Set(ENGLISH_STOP_WORDS))

/** It has letters or function words that English lacks. Only then is the detector worth loading. */
function mayBeForeign(sample: string): boolean {
  if (/[\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f\u1e00-\u1eff]/.test(sample)) return true
  const words = sample.split(' ')
  const found = words.filter((word) => word.length > 1 && FOREIGN.has(word))
  return new Set(found).size >= 2 && found.length >= words.length / 12
}

function languageOfSample(sample: string, declared: string | null): string | null {
  const letters = sample.match(/[^\0-\u036f\u1e00-\u2bff\P{L}]/gu)?.length ?? 0
  const isLatin = letters < 4 || letters * 4 < (sample.match(/[a-z]/gi)?.length ?? 0)
  if (!isLatin) return detected(sample.replace(/[a-z]+/gi, ' '), declared, () => letters >= (declared ? 20 : 4))

  const english = new Set(sample.match(ENGLISH)?.map((word) => word.toLowerCase()))
  if (english.size >= (declared === 'en' ? 2 : 3) && (declared ?? 'en') === 'en') return 'en'
  if ((declared ?? 'en') === 'en' && !mayBeForeign(sample)) return english.size ? 'en' : null
  if (!RUNNING_TEXT.test(sample)) return null
  const words = splitWords(sample)
  if (words.length < (declared ? 15 : 5)) return null
  // Names, code and filler look like some language too, but lack its function words.
  return detected(sample, declared, (code, lead) => {
    const language = languageOf(code)
    if (!language.hasStopWords) return words.length >= 15 && lead >= LEAD.withoutStopList
    const found = words.filter((word) => language.isStopWord(word))
    return new Set(found).size >= 2 && found.length >= words.length / 12
  })
}

function detected(
  sample: string,
  declared: string | null,
  isBorneOut: (code: string, lead: number) => boolean,
): string | null {
  const result = detector().detect(sample)
  const code = result.language
  if (declared && (code === declared || code === TAKEN_FOR[declared])) return declared
  const scores = result.getScores()
  const [first = 0, second = 0] = Object.values(scores)
  if (!result.isReliable() || !isBorneOut(code, first - second)) return null
  if (!declared) return named(code, sample)
  // A language that the detector does not know is always taken for some other.
  if (!Object.values(detector().info().Languages).includes(TAKEN_FOR[declared] ?? declared)) {
    return code === 'en' && first - second >= 2 * LEAD.overruling ? code : null
  }
  return first - (scores[TAKEN_FOR[declared] ?? declared] ?? 0) >= LEAD.overruling ? named(code, sample) : null
}

/** The detector calls both Malay and Indonesian `ms`. These function words are Malay only. */
function named(code: string, sample: string): string {
  return code === 'ms' && !/\b(?:kerana|bahawa|daripada|sahaja|iaitu|ialah)\b/i.test(sample) ? 'id' : code
}
