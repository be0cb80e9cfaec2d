// Columns that CSS selectors take from a page: --select NAME=CSS.
import { InputError } from '../../shared/errors'
import { quoted } from '../import/json'
import { blocksIn, parseTree, plainText, type TreeNode } from './main-text'

export interface Selection {
  name: string
  selector: string
  /** Taken in place of the text, as in `time@datetime`. */
  attribute: string | undefined
}

/** `taken` are the names that the export has already. */
export function readSelections(written: readonly string[], taken: readonly string[]): Selection[] {
  const names = new Set(taken)
  return written.map((text) => {
    const [, name, selector, attribute] =
      /^([^=[\]]+)=(.+?)(?:@([\w:-]+))?$/s.exec(text.trim())?.map((part) => part?.trim()) ?? []
    if (!name || !selector) throw new InputError(`The selection ${quoted(text)} is not NAME=CSS, as in author=.byline.`)
    if (names.has(name))
      throw new InputError(`The column ${quoted(name)} is there already. Give the selection another name.`)
    names.add(name)
    try {
      parseTree('').querySelectorAll(selector)
    } catch {
      throw new InputError(`The selection ${quoted(name)} has ${quoted(selector)}, which is no CSS selector.`)
    }
    return { name, selector, attribute }
  })
}

/** A line for each element that fits, or null if none does. A `meta` element gives its content. */
export function selected(tree: TreeNode, { selector, attribute }: Selection): string | null {
  const values = [...tree.querySelectorAll(selector)].flatMap((element) => {
    const wanted = attribute ?? (element.localName === 'meta' ? 'content' : undefined)
    const value = wanted ? element.getAttribute(wanted) : plainText(blocksIn(element).blocks)
    return value?.replace(/\s+/g, ' ').trim() || []
  })
  return values.join('\n') || null
}
