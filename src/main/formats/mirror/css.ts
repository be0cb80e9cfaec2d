import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js'
import { decodeText } from '../../files/decode'
import type { Template } from './template'

const STRING = String.raw`"(?:[^"\\\n]+|\\[^])*"?|'(?:[^'\\\n]+|\\[^])*'?`
/** Comments and strings are matched too, so that an address inside one is left alone. */
const TOKEN = new RegExp(
  String.raw`/\*[^]*?(?:\*/|$)|\burl\(\s*(?:(${STRING})|((?:[^\s"'()\\]+|\\[\da-f]{1,6}\s?|\\[^])*))|(${STRING})|\\[^]|[()]`,
  'gi',
)

export function cssTemplate(css: string): Template {
  const template: Template = []
  let from = 0
  /** For each open bracket, whether it is that of an image-set, where a bare string is an address. */
  const brackets: boolean[] = []
  for (const { 0: token, 1: quoted, 2: bare, 3: string, index } of css.matchAll(TOKEN)) {
    const lead = (): string => css.slice(Math.max(0, index - 40), index)
    const inUrl = quoted ?? bare
    if (token === '(' || inUrl !== undefined) brackets.push(token === '(' && /image-set$/i.test(lead()))
    if (token === ')') brackets.pop()
    const written = inUrl ?? (string && (brackets.at(-1) || /@import\s*$/i.test(lead())) ? string : '')
    if (!written || /^["']?(?:data:|#)/i.test(written) || /@namespace[\s\w-]*$/i.test(lead())) continue
    const end = index + token.length
    const href = unescape(bare ?? written.replace(/^(["'])([^]*?)\1?$/, '$2'))
    template.push(css.slice(from, end - written.length), { href, role: 'part', quote })
    from = end
  }
  template.push(css.slice(from))
  return template
}

function unescape(text: string): string {
  return text.replace(/\\(?:([\da-f]{1,6})\s?|\n|([^]))/gi, (_, hex: string | undefined, plain = '') =>
    hex ? String.fromCodePoint(Math.min(parseInt(hex, 16), 0x10ffff)) : plain,
  )
}

/** With `<` escaped, an address cannot end the style element that it is in. */
function quote(address: string): string {
  return `"${address.replace(/["\\<&\n\r\f]/g, (character) => `\\${character.charCodeAt(0).toString(16)} `)}"`
}

/** The text of a style sheet, without its `@charset` rule. */
export function decodeCss(bytes: Buffer, contentType = ''): string {
  const declared = normalizeEncoding(/^@charset "([^"]{1,40})";/.exec(bytes.toString('latin1', 0, 64))?.[1] ?? '')
  const isOwnWord = declared && !declared.startsWith('utf-16') && !/charset/i.test(contentType)
  const text = isOwnWord ? legacyHookDecode(bytes, declared) : decodeText(bytes, contentType, false).text
  return text.replace(/^@charset "[^"]*";/, '')
}
