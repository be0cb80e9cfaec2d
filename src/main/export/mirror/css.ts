// Finds the addresses in a style sheet. All else stays as it was written.
import { tokenize, tokenTypes as TOKEN } from 'css-tree/tokenizer'
import { string, url } from 'css-tree/utils'
import { decodeText } from '../../files/decode'
import type { Template } from './template'

/** The functions in which a string is an address. */
const TAKES_ADDRESS = /^(?:url|(?:-webkit-)?image-set)\($/i

export function cssTemplate(css: string): Template {
  const template: Template = []
  const openBrackets: string[] = []
  let atRule = ''
  let copied = 0
  const addSlot = (href: string, start: number, end: number, write: (address: string) => string): void => {
    if (!href || /^(?:data:|#)/i.test(href) || atRule === '@namespace') return
    template.push(css.slice(copied, start), { href, role: 'part', quote: write })
    copied = end
  }

  tokenize(css, (type, start, end) => {
    const token = css.slice(start, end)
    if (type === TOKEN.AtKeyword) atRule = token.toLowerCase()
    else if (type === TOKEN.Semicolon || type === TOKEN.LeftCurlyBracket) atRule = ''
    else if (type === TOKEN.Function || type === TOKEN.LeftParenthesis) openBrackets.push(token)
    else if (type === TOKEN.RightParenthesis) openBrackets.pop()
    // Decoding megabytes of an embedded image would be wasted.
    else if (/^(?:url\(|["'])data:/i.test(token)) return
    else if (type === TOKEN.Url) addSlot(url.decode(token), start, end, (address) => `url(${quote(address)})`)
    else if (type === TOKEN.String) {
      const isAddress = openBrackets.length ? TAKES_ADDRESS.test(openBrackets.at(-1)!) : atRule === '@import'
      if (isAddress) addSlot(string.decode(token), start, end, quote)
    }
  })
  template.push(css.slice(copied))
  return template
}

/** With `<` escaped, an address cannot end the style element that it is in. */
function quote(address: string): string {
  return `"${address.replace(/["\\<&\n\r\f]/g, (character) => `\\${character.charCodeAt(0).toString(16)} `)}"`
}

/** The text of a style sheet, without its `@charset` rule. */
export function decodeCss(bytes: Buffer, contentType = ''): string {
  const [, charset = ''] = /^@charset "(?!utf-16)([\w.:-]{1,40})";/i.exec(bytes.toString('latin1', 0, 64)) ?? []
  // Of two values the later counts, so the header wins over the rule.
  return decodeText(bytes, `text/css;charset=${charset},${contentType}`).text.replace(/^@charset "[^"]*";/, '')
}
