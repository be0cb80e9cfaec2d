// Languages that write particles, articles or whole words together with a word. All words arrive here folded.

/** Larkey, Ballesteros and Connell's light stemming: the article with what stands before it, "and", and common endings. */
export function stemArabic(word: string): string {
  return word
    .replace(/^[وف]?(?:[بك]?ال|لل)(?=..)/, '')
    .replace(/^و(?=...)/, '')
    .replace(/(?<=...)(?:ها|ان|ات|ون|ين)$/, '')
    .replace(/(?<=...)(?:يه|ه|ي)$/, '')
}

const KOREAN_ENDING =
  /(?<=..)(?:에서|에게|께서|한테|으로|부터|까지|보다|처럼|마다|이나|이다|입니다|이며|이라는|라는|하다|한다|하는|하고|하여|했다|합니다|했습니다|되는|된다|됩니다|[은는이가을를의에와과도만로들])$/
/** After one syllable, only what seldom ends a noun. */
const KOREAN_SHORT_ENDING = /(?<=^.)(?:에서|에게|으로|부터|까지|[을를은는에])$/

/** A noun that ends like a particle loses that syllable too, with or without a particle after it, so its forms agree. */
export function stemKorean(word: string): string {
  let stem = word
  while (KOREAN_ENDING.test(stem) && !KOREAN_SHORT_ENDING.test(stem)) stem = stem.replace(KOREAN_ENDING, '')
  return stem.replace(KOREAN_SHORT_ENDING, '')
}

const MAX_COMPOUND = 12

/** The shorter words that may stand inside a word, under which it is indexed too: 学生 in 大学生, גשר in הגשר. */
export function innerWords(word: string): string[] {
  if (word < '\u0590' || word.length > MAX_COMPOUND) return []
  if (/^[\p{sc=Han}\p{sc=Hangul}]{3,}$/u.test(word)) return [2, 3, 4].flatMap((size) => runsOf([...word], size))
  if (/^[\p{sc=Katakana}ー]{5,}$/u.test(word)) {
    return [...word].flatMap((_, at) => [word.slice(0, at), word.slice(at + 1)].filter((part) => part.length >= 3))
  }
  // These may as well be the word's own letters, so the word is indexed both with and without them.
  if (/^\p{sc=Hangul}[이가의와과도로]$/u.test(word)) return [word[0]!]
  if (/^[بلكف].../.test(word)) return [stemArabic(word.slice(1))]
  const prefix = /^ו?ש?[בכלמ]?ה?/.exec(word)![0]
  return [...prefix].map((_, at) => word.slice(at + 1)).filter((rest) => rest.length >= 2)
}

function runsOf(letters: string[], size: number): string[] {
  if (size >= letters.length) return []
  return letters.slice(size - 1).map((_, at) => letters.slice(at, at + size).join(''))
}
