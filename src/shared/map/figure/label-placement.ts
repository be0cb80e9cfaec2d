// Places labels one by one, most important first, and leaves out any that would touch another.

export interface Box {
  x: number
  y: number
  w: number
  h: number
}

const MARGIN = 3
const CELL = 6

export class LabelSpace {
  private readonly taken: Box[]

  constructor(
    private readonly width: number,
    private readonly height: number,
    reserved: Box[] = [],
  ) {
    this.taken = [...reserved]
  }

  reserve(box: Box): void {
    this.taken.push(box)
  }

  /** Takes the first of these centres where a label of this size is free and in view. */
  claim(centres: [number, number][], w: number, h: number): [number, number] | null {
    for (const [x, y] of centres) {
      const box = { x: x - w / 2, y: y - h / 2, w, h }
      const inView = box.x >= 0 && box.y >= 0 && box.x + w <= this.width && box.y + h <= this.height
      if (!inView || this.taken.some((other) => touches(box, other))) continue
      this.taken.push(box)
      return [x, y]
    }
    return null
  }
}

/** Where the nodes are, on a coarse grid, so that a label can take the side on which it hides fewest. */
export class Crowd {
  private readonly columns: number
  private readonly cells: Uint8Array

  constructor(width: number, height: number, discs: readonly { x: number; y: number; r: number }[]) {
    this.columns = Math.ceil(width / CELL)
    this.cells = new Uint8Array(this.columns * Math.ceil(height / CELL))
    for (const { x, y, r } of discs)
      this.visit([x, y], Math.max(r, 2 * r - CELL), Math.max(r, 2 * r - CELL), (cell) => (this.cells[cell] = 1))
  }

  /** The number of cells with a node under a label of this size. */
  under(centre: [number, number], w: number, h: number): number {
    let taken = 0
    this.visit(centre, w - CELL, h - CELL, (cell) => (taken += this.cells[cell] ?? 0))
    return taken
  }

  emptiestFirst(centres: [number, number][], w: number, h: number): [number, number][] {
    const ranked = centres.map((centre) => ({ centre, taken: this.under(centre, w, h) }))
    return ranked.sort((a, b) => a.taken - b.taken).map(({ centre }) => centre)
  }

  private visit([x, y]: [number, number], w: number, h: number, use: (cell: number) => void): void {
    const cellOf = (pixels: number): number => Math.max(0, Math.floor(pixels / CELL))
    const last = Math.min(this.columns - 1, cellOf(x + w / 2))
    for (let row = cellOf(y - h / 2); row <= cellOf(y + h / 2); row++) {
      for (let column = cellOf(x - w / 2); column <= last; column++) use(row * this.columns + column)
    }
  }
}

function touches(a: Box, b: Box): boolean {
  return a.x < b.x + b.w + MARGIN && b.x < a.x + a.w + MARGIN && a.y < b.y + b.h + MARGIN && b.y < a.y + a.h + MARGIN
}
