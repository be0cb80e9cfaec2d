// Places labels one by one, most important first, and leaves out any that would touch another.

export interface Box {
  x: number
  y: number
  w: number
  h: number
}

const MARGIN = 3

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

function touches(a: Box, b: Box): boolean {
  return a.x < b.x + b.w + MARGIN && b.x < a.x + a.w + MARGIN && a.y < b.y + b.h + MARGIN && b.y < a.y + a.h + MARGIN
}
