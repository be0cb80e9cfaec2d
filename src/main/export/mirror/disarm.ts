// Takes the scripts out of SVG and XHTML, where no content security policy can be relied on.
// The document is written anew from what was parsed, so a browser finds nothing in it that was not seen here.
import { decodeHTMLStrict } from 'entities'
import { Parser } from 'htmlparser2'
import { escapeXml } from '../xml'

const NAME = /^[\p{L}_][\p{L}\p{N}_.-]*(?::[\p{L}_][\p{L}\p{N}_.-]*)?$/u
const SCRIPTS = /^(?:script|handler|listener)$/
/** A picture has no policy that could keep these to the mirror. */
const WINDOWS = /^(?:i?frame|object|embed|meta|base)$/
const PICTURES = /^(?:image|img|feimage|source)$/
/** Drawing programs abbreviate namespaces and styles with these. */
const SHORT_ENTITY = /<!ENTITY\s+([\w.-]+)\s+(["'])([^<&]{0,200}?)\2\s*>/g

const localName = (name: string): string => name.replace(/^.*:/, '').toLowerCase()

export function disarm(source: string, kind: 'svg' | 'xhtml'): string {
  const entities = new Map(Array.from(source.matchAll(SHORT_ENTITY), ([, name, , text]) => [`&${name};`, text!]))
  const decode = (text: string): string => decodeHTMLStrict(text.replace(/&[\w.-]+;/g, (n) => entities.get(n) ?? n))
  let written = ''
  let depth = 0
  /** How deep inside a dropped element. */
  let dropped = 0
  let isCdata = false
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const tag = localName(name)
        if (dropped || !NAME.test(name) || SCRIPTS.test(tag) || (kind === 'svg' && WINDOWS.test(tag))) dropped++
        else {
          depth++
          written += `<${name}`
          for (const [key, raw] of Object.entries(attributes)) {
            const value = decode(raw)
            if (isHarmless(tag, key, value)) written += ` ${key}="${escapeXml(value)}"`
          }
          written += '>'
        }
      },
      onclosetag(name) {
        if (dropped) dropped--
        else {
          depth--
          written += `</${name}>`
        }
      },
      ontext(text) {
        if (!depth || dropped) return
        // Quotes and `>` stay as they are, since style sheets are read from this text again.
        written += (isCdata ? text : decode(text)).replace(/[&<]|(?<=\]\])>/g, escapeXml)
      },
      oncdatastart: () => void (isCdata = true),
      oncdataend: () => void (isCdata = false),
    },
    { xmlMode: true, decodeEntities: false },
  )
  parser.end(source)
  return written
}

function isHarmless(tag: string, name: string, value: string): boolean {
  const key = localName(name)
  if (!NAME.test(name) || key.startsWith('on') || key === 'srcdoc' || name === 'xml:base') return false
  // An animation could set an address or a handler after all.
  if (key === 'attributename') return !/^(?:on|href$|src)/.test(localName(value.trim()))
  const scheme = /^(javascript|data):/i.exec(value.replace(/[\0- ]/g, ''))?.[1]?.toLowerCase()
  return !scheme || (scheme === 'data' && PICTURES.test(tag))
}
