/** A binary heap of integers, highest priority first. */
export class MaxQueue {
  private readonly priorities: number[] = []
  private readonly items: number[] = []
  private size = 0

  /** The highest priority, or 0 when empty. */
  get top(): number {
    return this.size > 0 ? this.priorities[0]! : 0
  }

  clear(): void {
    this.size = 0
  }

  push(item: number, priority: number): void {
    const { priorities, items } = this
    let at = this.size++
    for (let up = (at - 1) >> 1; at > 0 && priorities[up]! < priority; at = up, up = (at - 1) >> 1) {
      priorities[at] = priorities[up]!
      items[at] = items[up]!
    }
    priorities[at] = priority
    items[at] = item
  }

  pop(): number {
    const { priorities, items } = this
    const first = items[0]!
    const last = --this.size
    let at = 0
    for (let down = 1; down < last; at = down, down = 2 * at + 1) {
      if (down + 1 < last && priorities[down + 1]! > priorities[down]!) down++
      if (priorities[down]! <= priorities[last]!) break
      priorities[at] = priorities[down]!
      items[at] = items[down]!
    }
    priorities[at] = priorities[last]!
    items[at] = items[last]!
    return first
  }
}
