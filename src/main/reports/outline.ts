// A Document in the shape that some reports still take. It goes when they take `passages` and `ids`.
import type { Document } from '../readers'

export interface Passage {
  text: string
  role: 'prose' | 'heading' | 'code' | 'menu'
}

export interface Outline {
  passages: Passage[]
  targets: string[]
}

export const outlineOf = ({ passages, ids }: Document): Outline => ({
  passages: passages.map(({ text, kind, role }) => ({
    text,
    role: role !== 'main' ? 'menu' : kind === 'heading' || kind === 'code' ? kind : 'prose',
  })),
  targets: ids,
})
