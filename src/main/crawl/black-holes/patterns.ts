// Families of addresses.
import { DATE_WORDS, hashWord } from '../../readers/fingerprint'
import { hostOf, originOf, pathOf, siteOf } from '../../graph/url'

function mask(text: string): string {
  return text
    .replace(/%[\dA-F]{2}|[a-z\d]+/gi, (token) =>
      token[0] !== '%' && (/\d/.test(token) || DATE_WORDS.has(hashWord(token))) ? '*' : token,
    )
    .replace(/-?\*(?:[-_.]\*)*/g, '*')
}

/** The address with its numbers, ids and month names as `*`. */
export function narrowPattern(url: string): string {
  const origin = originOf(url)
  return origin + mask(url.slice(origin.length))
}

/** The same for the path alone, with any query. */
export function widePattern(url: string): string {
  return `${originOf(url)}${mask(pathOf(url).split(';')[0]!)}?…`
}

/** The parameters of the query and of the path (`;jsessionid=…`). */
export function parameters(url: string): [name: string, value: string][] {
  return Array.from(url.matchAll(/[?&;]([^=&;?/]+)=([^&;?]*)/g), ([, name, value]) => [name!, value!])
}

export function parameterNames(url: string): string {
  return parameters(url)
    .map(([name]) => name)
    .join('&')
}

export const SESSION_NAME = /sess|^sid$|token|visit|nonce/i

/** The origin with the first step of the path. The files of the top folder are one section. */
export function sectionOf(url: string): string {
  const origin = originOf(url)
  const [, step, end] = /^\/([^/?#;]*)(.?)/.exec(url.slice(origin.length))!
  return end ? `${origin}/${/\d/.test(step!) ? mask(step!) : step}` : origin
}

/** Whether two addresses lie on different hosts of one site. */
export function isSibling(url: string, other: string): boolean {
  return hostOf(url) !== hostOf(other) && siteOf(url) === siteOf(other)
}
