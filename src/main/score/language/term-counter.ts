// Counts a page's terms without making a string for each word. The text is cut at ASCII spaces and punctuation,
// which always end a word, and what each piece amounts to is looked up in a table of the pieces seen before.
import { codeUnits } from './code-units'
import type { Language } from './languages'
import { splitWords } from './words'

const SLOTS = 1 << 18
const MAX_PIECES = SLOTS / 2
const MAX_PIECE_LENGTH = 48
const MAX_LETTERS = 10 * MAX_PIECES

const IN_PIECE = new Uint8Array(0x10000).fill(1, 128)
for (let code = 0; code < 128; code++) IN_PIECE[code] = Number(/[a-z\d']/i.test(String.fromCharCode(code)))

export class TermCounter {
  /** By hash: where the piece starts in `pieces`, or 0. */
  private readonly slots = new Int32Array(SLOTS)
  /** Each piece as its length, its letters, its number of terms and their ids. */
  private readonly pieces = new Int32Array(MAX_LETTERS + 4 * MAX_PIECE_LENGTH)
  private used = 1
  private pieceCount = 0
  private terms: string[] = []
  private readonly ids = new Map<string, number>()
  private frequencies: number[] = []
  private onPage: number[] = []
  /** Of the new piece at which `countKnown` stopped. */
  private newPieceEnd = 0
  private newPieceSlot = 0

  constructor(private readonly language: Language) {}

  add(text: string, weight: number): void {
    const units = codeUnits(text)
    for (let at = 0; (at = this.countKnown(units, at, weight)) < units.length; at = this.newPieceEnd) {
      for (const id of this.learn(text.slice(at, this.newPieceEnd), this.newPieceSlot)) this.count(id, weight)
    }
  }

  /** Counts up to the first piece that is new, and returns where that starts. On its own, this loop compiles well. */
  private countKnown(units: Uint16Array, from: number, weight: number): number {
    const { slots, pieces } = this
    let start = from
    let hash = 0
    for (let end = from; end < units.length; end++) {
      const code = units[end]!
      if (IN_PIECE[code]) {
        hash = Math.imul(hash ^ code, 0x01000193)
        continue
      }
      if (end > start) {
        const length = end - start
        let slot = (hash ^ (hash >>> 15)) & (SLOTS - 1)
        while (slots[slot] && !this.isPiece(slots[slot]!, units, start, length)) slot = (slot + 1) & (SLOTS - 1)
        this.newPieceEnd = end
        this.newPieceSlot = slot
        if (!slots[slot]) break
        const list = slots[slot]! + length + 1
        for (let i = 1; i <= pieces[list]!; i++) this.count(pieces[list + i]!, weight)
        hash = 0
      }
      start = end + 1
    }
    return start
  }

  /** Visits the terms that were added since the last call. */
  drain(visit: (term: string, frequency: number) => void): void {
    for (const id of this.onPage) {
      visit(this.terms[id]!, this.frequencies[id]!)
      this.frequencies[id] = 0
    }
    this.onPage = []
    if (!this.isFull && this.terms.length < MAX_PIECES) return
    this.slots.fill(0)
    this.ids.clear()
    this.terms = []
    this.frequencies = []
    this.pieceCount = 0
    this.used = 1
  }

  private get isFull(): boolean {
    return this.pieceCount >= MAX_PIECES || this.used >= MAX_LETTERS
  }

  private isPiece(at: number, units: Uint16Array, start: number, length: number): boolean {
    const { pieces } = this
    if (pieces[at] !== length) return false
    for (let i = 0; i < length; i++) if (pieces[at + 1 + i] !== units[start + i]) return false
    return true
  }

  private count(id: number, weight: number): void {
    if (!this.frequencies[id]) this.onPage.push(id)
    this.frequencies[id]! += weight
  }

  private learn(piece: string, slot: number): number[] {
    const terms = splitWords(piece).flatMap((word) => this.language.termsFinding(word))
    const ids = terms.map((term) => this.idOf(term))
    if (piece.length <= MAX_PIECE_LENGTH && ids.length <= MAX_PIECE_LENGTH && !this.isFull) {
      const entry = [piece.length, ...piece.split('').map((unit) => unit.charCodeAt(0)), ids.length, ...ids]
      this.pieces.set(entry, this.used)
      this.slots[slot] = this.used
      this.used += entry.length
      this.pieceCount++
    }
    return ids
  }

  private idOf(term: string): number {
    let id = this.ids.get(term)
    if (id === undefined) {
      this.ids.set(term, (id = this.terms.push(term) - 1))
      this.frequencies.push(0)
    }
    return id
  }
}
