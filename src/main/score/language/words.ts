// Word breaks and folding.

const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}\u00ad]*(?:['’](?:[stdmSTDM]|ll|re|ve|LL|RE|VE)(?![\p{L}\p{N}]))?/gu
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u
/** Accents and optional vowel marks. The marks of other scripts are part of the spelling. */
const DIACRITICS = /(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}е])\p{M}+|\u00ad/gu
const LETTERS: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ð: 'd', ı: 'i', ς: 'σ' }
/** Arabic and Persian keyboards type these differently. */
const ARABIC_LETTERS: Record<string, string> = { ی: 'ي', ى: 'ي', ک: 'ك', ة: 'ه', ۀ: 'ه', ە: 'ه', ٱ: 'ا' }
/** The segmenter slows down on long input. */
const MAX_RUN = 2000

let segmenter: Intl.Segmenter | undefined

/** The words of a text as they are written, each a slice of it. */
export function splitWords(text: string): string[] {
  const runs = text.match(WORD) ?? []
  return /[\u0e00-\uffff]/.test(text) && UNSPACED.test(text) ? runs.flatMap(segment) : runs
}

function segment(run: string): string[] {
  if (!UNSPACED.test(run)) return [run]
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' })
  const words: string[] = []
  for (let from = 0; from < run.length; from += MAX_RUN) {
    for (const part of segmenter.segment(run.slice(from, from + MAX_RUN))) words.push(part.segment)
  }
  return words
}

/** `spider's` is `spider`, and nothing is left of `won't`. The letters on their own stay words, as in `vitamin D`. */
export function withoutContraction(word: string): string {
  return /n['’]t$/i.test(word) ? '' : word.replace(/['’].*/, '')
}

/** A word in lower case with its accents, but without what only shapes it: stretching, vowel marks, soft hyphens. */
export function spelling(word: string): string {
  return word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\u0307|[\u00ad\u0640]|[\u064b-\u0652]/g, '')
}

/** The form in which words are compared: without case and diacritics, and with one form of each Arabic letter. */
export function fold(word: string): string {
  if (!/[\u0600-\u06ff\ufb50-\ufefc]/.test(word)) return foldAccents(word)
  return foldAccents(spelling(word))
    .replace(/[یىکةۀەٱ]/g, (letter) => ARABIC_LETTERS[letter]!)
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) & 15))
}

/** Lower case without diacritics, so that `Ş`, `ș` and `s` are one letter. */
export function foldAccents(word: string): string {
  if (/^[\0-\x7f]*$/.test(word)) return word.toLowerCase()
  return word
    .normalize('NFKD')
    .toLowerCase()
    .replace(DIACRITICS, '')
    .replace(/[ßæœøłđðıς]/g, (letter) => LETTERS[letter]!)
    .replace(/[^\p{L}\p{N}\p{M}]/gu, '')
    .normalize('NFC')
}
