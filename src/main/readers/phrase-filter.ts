// Tells from a page's markup alone that it cannot have a phrase, which is many times quicker than reading the page.
import { fold } from '../score/language/words'

const BLOCK = 'p|div|li|[uod]l|d[dt]|t[dhr]|table|h[1-6]|section|article|nav|header|footer|pre|blockquote'
/** What stands in these is not part of the paragraph round them. */
const ASIDE = 'script|style|svg|iframe|noscript|template|r[tp]'
const TAG = `<(?!/?(?:${BLOCK})[\\s>]|(?:${ASIDE})[\\s>])/?[a-z](?:[^>=]|="[^"]*"|=(?!")){0,4000}>`
const COMMENT = '<!--(?:(?!-->)[^]){0,4000}-->'
const UNSEEN = `<(?:${ASIDE})[\\s>](?:(?!</(?:${ASIDE})>)[^]){0,20000}`
const WITHIN_WORD = `(?:[\\u00ad\\u0300-\\u036f]|&shy;|&#\\w+;|${TAG}|${COMMENT})*?`
const BETWEEN_WORDS = `(?:[^a-z\\d<&]|&(?:#?\\w+)?(?![\\w#])|<(?![a-z/!])|${TAG}|${COMMENT}|${UNSEEN}</\\w+>)+?`
/** The letters that may be the second half of one character, as in ß, œ and ﬁ. */
const PAIRS = /ss|[ao]e|f[fil]|ij|st/

/** Latin letters, ligatures and their wide forms. */
const RANGES = [
  [0xaa, 0x24f],
  [0x1e00, 0x1eff],
  [0x2070, 0x2089],
  [0xfb00, 0xfb06],
  [0xff10, 0xff5a],
] as const

let variants: Map<string, string[]> | undefined

function letterPattern(letter: string, before: string): string {
  variants ??= Map.groupBy(
    RANGES.flatMap(([from, to]) => Array.from({ length: to - from + 1 }, (_, i) => String.fromCharCode(from + i))),
    (variant) => fold(variant)[0] ?? '',
  )
  const written = `[${letter}${variants.get(letter)?.join('') ?? ''}]|&(?:#|${letter})\\w+;?`
  return `(?:${written}${before && PAIRS.test(before + letter) ? '|(?<=[^\\0-\\x7f]|lig;|&#\\w+;)' : ''})`
}

/** False only if HTML does not have these folded words in a row. It knows Latin letters, and is true for any others. */
export function phraseFilter(words: string[]): (html: string) => boolean {
  if (words.length < 2 || words.some((word) => !/^[a-z\d]{1,40}$/.test(word))) return () => true
  const wordPattern = (word: string): string =>
    Array.from(word, (letter, i) => letterPattern(letter, word[i - 1] ?? '')).join(WITHIN_WORD)
  const phrase = new RegExp(`${words.slice(0, 3).map(wordPattern).join(BETWEEN_WORDS)}(?![a-z\\d])`, 'gi')
  return (html) => {
    phrase.lastIndex = 0
    for (let found; (found = phrase.exec(html)); phrase.lastIndex = found.index + 1) {
      if (/[a-z]/i.test(html[found.index - 1] ?? '')) continue
      // In a tag, `class="method"` is markup, while `alt="class method"` is text.
      const isMarkup =
        /^\w+=["']/.test(found[0]) && /<[a-z][^<>]*$/i.test(html.slice(html.lastIndexOf('<', found.index), found.index))
      if (!isMarkup) return true
    }
    return false
  }
}
