// Forms, and the addresses that filling in a GET form gives.
import { isSecretName, isTokenName } from '../../shared/secrets'
import { MAX_FORM_REQUESTS, MAX_URL_LENGTH } from './limits'
import type { Attributes } from './references'

interface Field {
  name: string
  type: 'text' | 'search' | 'fixed' | 'select' | 'radio' | 'submit'
  /** The values that it can be sent with. Null is a box that is not ticked. */
  choices: (string | null)[]
}

export interface Form {
  action: string
  method: string
  hasPassword: boolean
  fields: Field[]
  /** Its place among the page's blocks of text. */
  block: number
}

const MAX_FORMS = 100
const MAX_FIELDS = 200
const NOT_SENT = new Set(['button', 'reset', 'file', 'image', 'password'])
const NOT_WORDS = /^(?:hidden|number|range|date|datetime-local|month|week|time|color|email|tel|url)$/
const SEARCH_NAME = /^(?:q|s|kw|terms?|text)$|query|search|keyword/i
/** A token under any name: a long run of hexadecimal digits, or of letters in both cases with digits. */
const SECRET_VALUE = /^(?:[\da-f]{32,}|(?=.*\d)(?=.*[a-z])(?=.*[A-Z])[\w+/=-]{32,})$/

export class FormCollector {
  readonly all: Form[] = []
  private form: Form | null = null
  private select: Field | null = null
  /** The field whose last choice is the text that comes next. */
  private awaited: Field | null = null

  open(tag: string, attributes: Attributes, block: number): void {
    this.awaited = null
    if (tag === 'form') return this.begin(attributes, block)
    const value = attributes.get('value')
    if (tag === 'option') {
      if (!this.select || attributes.has('disabled')) return
      this.select.choices.push(value ?? '')
      if (value === undefined) this.awaited = this.select
      return
    }
    const { form } = this
    const type =
      tag === 'select' ? tag : attributes.get('type')?.toLowerCase() || (tag === 'button' ? 'submit' : 'text')
    const name = attributes.get('name') ?? ''
    this.select = null
    if (form && type === 'password') form.hasPassword = true
    if (!form || attributes.has('disabled') || NOT_SENT.has(type) || form.fields.length >= MAX_FIELDS) return
    // An address is stored, and a search needs no secret of the session.
    if (type === 'hidden' && (isTokenName(name) || isSecretName(name) || SECRET_VALUE.test(value ?? ''))) return
    // Enter presses the first button, whether it has a name or not.
    if (type === 'submit' ? form.fields.some((field) => field.type === type) : !name) return

    const group = type === 'radio' && form.fields.find((field) => field.type === type && field.name === name)
    if (group) return void group.choices.push(value ?? 'on')
    const field = fieldOf(name, type, value)
    form.fields.push(field)
    if (type === 'select') this.select = field
  }

  addText(text: string): void {
    this.awaited?.choices.splice(-1, 1, text.replace(/\s+/g, ' ').trim())
    this.awaited = null
  }

  close(tag: string): void {
    this.awaited = null
    if (tag === 'form') this.form = this.select = null
  }

  private begin(attributes: Attributes, block: number): void {
    // As in a browser, a form inside a form is none.
    if (this.form || this.all.length >= MAX_FORMS) return
    const method = attributes.get('method')?.trim().toLowerCase() ?? ''
    this.form = { action: attributes.get('action')?.trim() ?? '', method, hasPassword: false, fields: [], block }
    this.all.push(this.form)
  }
}

function fieldOf(name: string, type: string, value: string | undefined): Field {
  if (type === 'select') return { name, type, choices: [] }
  if (type === 'radio') return { name, type, choices: [value ?? 'on'] }
  if (type === 'checkbox') return { name, type: 'fixed', choices: [null, value ?? 'on'] }
  if (type === 'submit') return { name, type, choices: [name ? (value ?? '') : null] }
  const isSearch = type === 'search' || SEARCH_NAME.test(name)
  return { name, type: NOT_WORDS.test(type) ? 'fixed' : isSearch ? 'search' : 'text', choices: [value ?? ''] }
}

/** A GET form that asks for something, and for no password. */
export function isFillable({ action, method, hasPassword, fields }: Form): boolean {
  const isGet = method !== 'post' && method !== 'dialog'
  return isGet && !hasPassword && !/^(?:javascript|mailto):/i.test(action) && fields.some(({ name }) => name)
}

/** One href for each combination of the form's choices, with `text` in its search field. `address` is the page's. */
export function fillForm(form: Form, text: string, address: string): { hrefs: string[]; isCut: boolean } {
  const { fields } = form
  const typed = fields.find(({ type }) => type === 'search') ?? fields.find(({ type }) => type === 'text')
  const pairs = fields.map((field) => {
    const values = field === typed && text ? [text] : field.choices.length ? [...new Set(field.choices)] : [null]
    return values.map((value) => (value === null ? '' : `${encode(field.name)}=${encode(value)}`))
  })
  const action = (form.action.replace(/#.*/s, '') || address).replace(/[?#].*/s, '')
  const hrefs = new Set<string>()
  for (const chosen of combinations(pairs)) {
    const href = `${action}?${chosen.filter(Boolean).join('&')}`
    if (hrefs.size === MAX_FORM_REQUESTS && !hrefs.has(href)) return { hrefs: [...hrefs], isCut: true }
    hrefs.add(href)
    // It will be refused for its length, and so would its like.
    if (href.length > MAX_URL_LENGTH) break
  }
  return { hrefs: [...hrefs], isCut: false }
}

/** First each choice on its own, so that a form that is cut at the limit has tried as many choices as it can. */
function* combinations(lists: string[][]): Generator<string[]> {
  const first = lists.map((list) => list[0]!)
  yield first
  for (const [i, list] of lists.entries()) for (const choice of list.slice(1)) yield first.with(i, choice)
  // Boxes that share a name and a value combine in countless ways to the same few addresses.
  const total = Math.min(
    lists.reduce((product, list) => product * list.length, 1),
    16 * MAX_FORM_REQUESTS,
  )
  for (let n = 1; n < total; n++) {
    let rest = n
    yield lists.map((list) => {
      const choice = list[rest % list.length]!
      rest = Math.floor(rest / list.length)
      return choice
    })
  }
}

/** Other characters are left for the link's resolver, which writes them in the page's encoding. */
function encode(text: string): string {
  return text.replace(/[\0-\x7f]+/g, (run) => new URLSearchParams({ '': run }).toString().slice(1))
}
