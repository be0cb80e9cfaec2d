import FlatQueue from 'flatqueue'

/** Integers, highest priority first. */
export class MaxQueue {
  private readonly queue = new FlatQueue<number>()

  /** The highest priority, or 0 when empty. */
  get top(): number {
    return this.queue.length > 0 ? -this.queue.peekValue()! : 0
  }

  clear(): void {
    this.queue.clear()
  }

  push(item: number, priority: number): void {
    this.queue.push(item, -priority)
  }

  pop(): number {
    return this.queue.pop()!
  }
}
