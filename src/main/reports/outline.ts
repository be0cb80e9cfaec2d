// What the crawler's scan does not stop for: whole paragraphs with their roles, and the names that fragments point at.
import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2'
import type { Document } from '../readers'
import { INLINE, UNSEEN } from '../readers/elements'

export interface Passage {
  text: string
  /** `menu` is anything in `nav` or `footer`, and any passage that is mostly links. */
  role: 'prose' | 'heading' | 'code' | 'menu'
}

export interface Outline {
  passages: Passage[]
  /** Every `id`, and the `name` of every `a`. */
  targets: string[]
}

const WITHIN_A_SENTENCE = new Set(['a', 'img', 'label'])
const MOSTLY = 0.8

export function outlineOf({ type, source, blocks }: Pick<Document, 'type' | 'source' | 'blocks'>): Outline {
  if (type === 'text') return { passages: blocks.map((text) => ({ text, role: 'prose' })), targets: [] }
  const outline: Outline = { passages: [], targets: [] }
  const inside = { heading: false, link: false, code: 0, menu: 0, template: 0, unseen: '' }
  let tag = ''
  let text = ''
  let linked = 0
  let target: string | null = null

  const addText = (run: string): void => {
    if (inside.unseen || inside.template) return
    text += run
    if (inside.link) linked += run.length
  }
  const endPassage = (): void => {
    const trimmed = text.trim()
    const isMenu = inside.menu > 0 || (!inside.heading && linked > MOSTLY * trimmed.length)
    const role = isMenu ? 'menu' : inside.heading ? 'heading' : inside.code ? 'code' : 'prose'
    if (trimmed) outline.passages.push({ text: trimmed, role })
    text = ''
    linked = 0
  }
  const pass = (name: string, opens: boolean): void => {
    if (name === 'a') inside.link = opens
    if (name === 'br') return addText(' ')
    if (INLINE.has(name) || WITHIN_A_SENTENCE.has(name)) return
    endPassage()
    const step = (depth: number): number => Math.max(0, depth + (opens ? 1 : -1))
    if (/^h[1-6]$/.test(name)) inside.heading = opens
    else if (name === 'pre') inside.code = step(inside.code)
    else if (name === 'nav' || name === 'footer') inside.menu = step(inside.menu)
    else if (name === 'template') inside.template = step(inside.template)
    else if (name === 'title' || UNSEEN.has(name)) inside.unseen = opens ? name : ''
    else if (name === 'p') inside.link = inside.heading = false
  }
  const ignore = (): void => {}

  const callbacks: TokenizerCallbacks = {
    onopentagname: (start, end) => pass((tag = source.slice(start, end).toLowerCase()), true),
    onclosetag: (start, end) => pass(source.slice(start, end).toLowerCase(), false),
    onselfclosingtag: () => void (type === 'xhtml' && pass(tag, false)),
    onattribname(start, end) {
      const name = source.slice(start, end).toLowerCase()
      target = name === 'id' || (name === 'name' && tag === 'a') ? '' : null
    },
    onattribdata: (start, end) => void (target !== null && (target += source.slice(start, end))),
    onattribentity: (codepoint) => void (target !== null && (target += String.fromCodePoint(codepoint))),
    onattribend: () => void (target && outline.targets.push(target)),
    ontext: (start, end) => addText(source.slice(start, end)),
    ontextentity: (codepoint) => addText(String.fromCodePoint(codepoint)),
    onend: endPassage,
    onopentagend: ignore,
    oncdata: ignore,
    oncomment: ignore,
    ondeclaration: ignore,
    onprocessinginstruction: ignore,
  }
  const tokenizer = new Tokenizer({ recognizeSelfClosing: type === 'xhtml' }, callbacks)
  tokenizer.write(source)
  tokenizer.end()
  return outline
}
