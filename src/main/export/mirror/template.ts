// A page or a style sheet, taken apart at the addresses that it names.

export interface Slot {
  /** As written, with escapes undone. */
  href: string
  /**
   * A `link` is followed by the reader; a `part` is loaded with the page; `other` is never mirrored. An `alternative` is a
   * part that is left out unless the mirror has it, since a browser would prefer it to the fallback that is there.
   */
  role: 'link' | 'part' | 'alternative' | 'other'
  /** Writes an address as this place needs it. */
  quote(address: string): string
}

export type Template = (string | Slot)[]

/** The same template, for a place that needs one more layer of escapes. */
export function within(template: Template, escape: (text: string) => string): Template {
  return template.map((piece) =>
    typeof piece === 'string' ? escape(piece) : { ...piece, quote: (address) => escape(piece.quote(address)) },
  )
}
