// Columns that CSS selectors take from a page: --select NAME=CSS. Only these need the page as a tree.
import { compile, selectAll } from 'css-select'
import { parseDocument } from 'htmlparser2'
import { InputError } from '../../shared/errors'
import { readRendered, type Document } from '../readers'

type Tree = ReturnType<typeof parseDocument>
type Element = Extract<Tree['children'][number], { attribs: unknown }>

export interface Selection {
  name: string
  selector: string
  /** Taken in place of the text, as in `time@datetime`. */
  attribute: string | undefined
}

/** Building a tree takes time that grows with the square of its depth. */
export const MAX_TAGS = 100_000

/** `taken` are the names that the export has already. */
export function readSelections(written: readonly string[], taken: readonly string[]): Selection[] {
  const names = new Set(taken)
  return written.map((text) => {
    const [, name, selector, attribute] =
      /^([^=[\]]+)=(.+?)(?:@([\w:-]+))?$/s.exec(text.trim())?.map((part) => part?.trim()) ?? []
    if (!name || !selector) throw new InputError(`The selection “${text}” is not NAME=CSS, as in price=.price.`)
    if (names.has(name)) throw new InputError(`The column “${name}” is there already. Give the selection another name.`)
    names.add(name)
    try {
      compile(selector)
    } catch {
      throw new InputError(`The selection “${name}” has “${selector}”, which is no CSS selector.`)
    }
    return { name, selector, attribute }
  })
}

/** For each selection, a line for each element that fits, or null if none does. Null for a page of more than MAX_TAGS. */
export function selected(document: Document, selections: Selection[]): (string | null)[] | null {
  if (Object.values(document.markup.tags).reduce((sum, count) => sum + count, 0) > MAX_TAGS) return null
  const source = document.type === 'text' ? '' : document.source
  const tree = parseDocument(source, { withStartIndices: true, withEndIndices: true })
  const textOf = ({ children }: Element): string => {
    const inner = children.length ? source.slice(children[0]!.startIndex!, children.at(-1)!.endIndex! + 1) : ''
    const { scanned, texts } = readRendered({ url: document.address, headers: {} }, inner, document.encoding)
    return texts.filter((_, i) => !scanned.outline.paragraphs[i]!.isAlt).join(' ')
  }
  return selections.map(({ selector, attribute }) => {
    const values = selectAll<Tree['children'][number], Element>(selector, tree).flatMap((element) => {
      const wanted = attribute ?? (element.name === 'meta' ? 'content' : undefined)
      const value = wanted ? element.attribs[wanted.toLowerCase()] : textOf(element)
      return value?.replace(/\s+/g, ' ').trim() || []
    })
    return values.join('\n') || null
  })
}
