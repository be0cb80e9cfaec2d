// The part that a passage plays in its page, and the sums by which that is judged.
import type { Paragraph } from './outline'

export const ROLES = ['main', 'template', 'comment'] as const
export type Role = (typeof ROLES)[number]
export const [MAIN, TEMPLATE, COMMENT] = [0, 1, 2]

export interface Roles {
  /** An index in ROLES for each paragraph, and for each box. */
  paragraphs: Uint8Array
  boxes: Uint8Array
  /** The main text is prose, and not a list or a few lines. */
  isArticle: boolean
  isForum: boolean
}

/** A paragraph with so many characters outside links is prose. */
export const PROSE = 60

/** Characters of prose. Those of a short line count for a fifth, and those of a line that is mostly links for nothing. */
export function proseOf({ length, linked, isAlt }: Paragraph): number {
  const own = length - linked
  return isAlt || linked > 0.7 * length ? 0 : own >= PROSE ? own : Math.ceil(own / 5)
}

/** A value of each paragraph, to be summed over any box at no further cost. */
export class Sums {
  private readonly before = [0]

  constructor(paragraphs: Paragraph[], valueOf: (paragraph: Paragraph, index: number) => number) {
    for (let i = 0, sum = 0; i < paragraphs.length; i++) this.before.push((sum += valueOf(paragraphs[i]!, i)))
  }

  of({ from, to }: { from: number; to: number }): number {
    return this.before[to]! - this.before[from]!
  }
}
