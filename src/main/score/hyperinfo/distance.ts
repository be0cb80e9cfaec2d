import type { ReadingGraph } from './model'

/** The same graph with every link turned round. */
export function reversed({ size, offsets, targets, site }: ReadingGraph): ReadingGraph {
  const starts = new Int32Array(size + 1)
  for (let link = 0; link < offsets[size]!; link++) starts[targets[link]!]!++
  for (let page = 0; page < size; page++) starts[page + 1]! += starts[page]!
  const sources = new Int32Array(offsets[size]!)
  for (let page = 0; page < size; page++) {
    for (let link = offsets[page]!; link < offsets[page + 1]!; link++) sources[--starts[targets[link]!]!] = page
  }
  return { size, offsets: starts, targets: sources, site }
}

/** A breadth-first search that grows one click at a time. */
class Ball {
  private readonly graph: ReadingGraph
  private readonly pages: Int32Array
  private readonly position: Int32Array
  private rim = 0
  private count = 0
  radius = 0
  /** The number of links that the next `grow` would follow. */
  cost = 0

  constructor(graph: ReadingGraph) {
    this.graph = graph
    this.pages = new Int32Array(graph.size)
    this.position = new Int32Array(graph.size)
  }

  reset(centre: number): void {
    this.rim = this.count = this.radius = this.cost = 0
    this.add(centre)
  }

  has(page: number): boolean {
    const at = this.position[page]!
    return at < this.count && this.pages[at] === page
  }

  /** Grows by one click, unless that would touch `other`: then it stops half-way and says true. */
  grow(other?: Ball): boolean {
    const { offsets, targets } = this.graph
    this.cost = 0
    this.radius++
    for (const end = this.count; this.rim < end; this.rim++) {
      const page = this.pages[this.rim]!
      for (let link = offsets[page]!; link < offsets[page + 1]!; link++) {
        const target = targets[link]!
        if (other?.has(target)) return true
        if (!this.has(target)) this.add(target)
      }
    }
    return false
  }

  private add(page: number): void {
    this.position[page] = this.count
    this.pages[this.count++] = page
    this.cost += this.graph.offsets[page + 1]! - this.graph.offsets[page]!
  }
}

/** Tells whether pages lie within some clicks of a start, by searching from both ends, so seldom visiting many. */
export class Distances {
  private readonly forward: Ball
  private readonly backward: Ball
  private spent = 0

  constructor(graph: ReadingGraph, reverse: ReadingGraph) {
    this.forward = new Ball(graph)
    this.backward = new Ball(reverse)
  }

  reset(start: number): void {
    this.forward.reset(start)
    this.spent = 0
  }

  /** `clicks` must stay the same until the next reset. */
  within(page: number, clicks: number): boolean {
    const { forward, backward } = this
    // The forward ball serves every later question too, so it grows once the backward searches have cost as much.
    while (forward.radius < clicks && (forward.radius === 0 || forward.cost <= this.spent)) forward.grow()
    if (forward.has(page)) return true
    backward.reset(page)
    while (forward.radius + backward.radius < clicks) {
      const cost = backward.cost
      if (forward.cost < cost) {
        this.spent += forward.cost
        return this.within(page, clicks)
      }
      if (backward.grow(forward)) return true
      this.spent += cost
    }
    return false
  }
}
