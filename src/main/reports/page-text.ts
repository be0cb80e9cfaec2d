import type { Document } from '../readers'
import { splitWords } from '../score/language/words'

/** An apostrophe does not end a word. */
export function wordsOf(text: string): string[] {
  return splitWords(text.replace(/(?<=\p{L})['’](?=\p{L})/gu, ''))
}

/** A stored page with what several reports draw from it, each worked out once. */
export class PageText {
  private readonly known: { text?: string; words?: number } = {}

  constructor(
    readonly document: Document,
    readonly body: Uint8Array,
  ) {}

  /** What a reader sees, with one space for each run of white space. */
  get text(): string {
    return (this.known.text ??= this.document.blocks
      .join(' ')
      .replace(/\s{2,}|[^\S ]/g, ' ')
      .trim())
  }

  get words(): number {
    return (this.known.words ??= wordsOf(this.text).length)
  }
}
