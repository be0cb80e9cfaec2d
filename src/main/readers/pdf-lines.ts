// Mends what the ends of a PDF's lines have cut: addresses, words and sentences. A line ends in \n.

/** Each line of an address is tested alone, so a long one costs no more than a short one. */
const CUT = /(?<=https?:\/\/[^\s<>"]{0,500}|https?:\/?)\n(?=([^\s<>"]+))/g
const NEW_ADDRESS = /^\W*(?:https?:|www\.)/
/** No address ends in these. */
const UNFINISHED = /(?:[-_=?&%~#]|:\/{0,2}|\/\/www\.)$/
/** The rest of a path or a host, which a word of the next sentence is not. */
const REST = /^[/._?#&=-]\w|^\w[\w-]*(?:\.[a-z]{2,5}(?:[/?#]|\W*$)|[/_=%].*[-./=\d])/

export function withWholeAddresses(text: string): string {
  if (!text.includes('http')) return text
  let mended = text
  // A third line is seen to go on with an address only once the second has been joined to it.
  for (let lines = 0; lines < 3; lines++) {
    mended = mended.replace(CUT, (_, rest: string, at: number, whole: string) => {
      const before = whole.slice(Math.max(0, at - 500), at)
      const goesOn =
        UNFINISHED.test(before) ||
        REST.test(rest) ||
        (before.endsWith('/') && /^[a-z\d]+(?:\/|[-_]\w+[-_])/.test(rest)) ||
        (before.endsWith('.') && /^(?:html?|php|pdf|aspx?|com|org|net|gov|edu)\b|^[a-z]+\//.test(rest))
      return goesOn && !NEW_ADDRESS.test(rest) ? '' : '\n'
    })
  }
  return mended
}

const HYPHENATED = /(?<!\p{L})(\p{L}{1,40})([-\u00ad\u2010])\n(\p{L}{1,40})/gu
const UNSPACED = '[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}ー、。，]'
const BETWEEN_UNSPACED = new RegExp(`(?<=${UNSPACED})\\n(?=${UNSPACED})`, 'gu')
/** A sentence that goes on in the next column or on the next page. */
const RUN_ON = /(?<=[\p{Ll},\u00ad\u2010-])<\/p>\n<p>(?=\p{Ll}(?!ttps?:))/gu

/** `html` is the whole document, whose other words tell long-term from re-markable. */
export function withWholeWords(html: string): string {
  const text = html.replace(RUN_ON, '\n')
  let known: Set<string> | undefined
  const has = (word: string): boolean =>
    (known ??= new Set(
      text
        .replace(HYPHENATED, ' ')
        .toLowerCase()
        .match(/\p{L}+(?:-\p{L}+)?/gu),
    )).has(word.toLowerCase())
  const whole = (_: string, first: string, hyphen: string, second: string): string => {
    if (hyphen === '\u00ad' || has(first + second)) return first + second
    const isCompound =
      has(`${first}-${second}`) ||
      /\p{Ll}-\p{Lu}|\p{Lu}{2}-\p{Ll}/u.test(`${first}-${second}`) ||
      (first.length > 3 && second.length > 3 && has(first) && has(second))
    return isCompound ? `${first}-${second}` : first + second
  }
  return text
    .replace(HYPHENATED, whole)
    .replace(BETWEEN_UNSPACED, '')
    .replace(/(?<!<\/p>)\n/g, ' ')
}
