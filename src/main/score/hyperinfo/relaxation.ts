import type { Neighbourhood } from './neighbourhood'
import type { BestSequence } from './sequence'
import { NONE, ROOT, type Unfolding } from './unfolding'

const DEEPEST = 64

/**
 * Solves the unfolded tree by the index rule. Every real sequence is also a sequence of the tree, so the result is
 * an upper bound, and it is the true value if it opens no page twice.
 *
 * Each node takes the runs behind it, highest index first, for as long as they raise its own index. The run that
 * results is never worth interrupting, and the best order takes such runs by falling index.
 */
export class Relaxation {
  /** The first page that the last solution opened twice (0 if none), and where it was first opened from. */
  repeated = 0
  repeatedFrom = 0
  /** Whether the last solution was cut short by its budget. */
  exhausted = false

  private readonly around: Neighbourhood
  private readonly tree: Unfolding
  private readonly sequence: BestSequence
  /** By node: what its run gains, the share of the weight that it leaves, its nodes, and the heap left behind it. */
  private readonly gain: Float64Array
  private readonly share: Float64Array
  private readonly next: Int32Array
  private readonly last: Int32Array
  private readonly rest: Int32Array
  /** By slot: the node last solved for it. */
  private readonly nodeOf: Int32Array
  private negligible = 0
  private limit = 0
  private isTree = true

  constructor(around: Neighbourhood, tree: Unfolding, sequence: BestSequence) {
    this.around = around
    this.tree = tree
    this.sequence = sequence
    this.gain = new Float64Array(tree.slot.length)
    this.share = new Float64Array(tree.slot.length)
    this.next = new Int32Array(tree.slot.length)
    this.last = new Int32Array(tree.slot.length)
    this.rest = new Int32Array(tree.slot.length)
    this.nodeOf = new Int32Array(around.graph.size)
  }

  /** Returns the bound, and offers the solution without its repeats as a real sequence. */
  solve(negligible: number, budget: number): number {
    const { tree, sequence } = this
    this.negligible = negligible
    this.limit = tree.work + budget
    this.exhausted = false
    this.isTree = true
    this.repeated = 0
    this.extend(ROOT, 0, 1, tree.restart(), 1)
    for (let node = this.next[ROOT]!; node !== NONE; node = this.next[node]!) {
      const slot = tree.slot[node]!
      const from = sequence.openedFrom(slot)
      if (from < 0) sequence.open(slot, tree.slot[tree.parent[node]!]!, tree.factor[node]!)
      else if (this.repeated === 0) {
        this.repeated = slot
        this.repeatedFrom = from
      }
    }
    sequence.finish()
    return this.gain[ROOT]!
  }

  private solveNode(node: number, weight: number): void {
    const { tree } = this
    const slot = tree.slot[node]!
    const earlier = this.nodeOf[slot]!
    if (earlier > ROOT && earlier < tree.count && tree.slot[earlier] === slot && tree.solved[earlier])
      this.isTree = false
    this.nodeOf[slot] = node
    tree.solved[node] = 1
    const factor = tree.factor[node]!
    this.extend(node, factor * this.around.text[slot]!, factor, tree.children(node), weight)
    tree.key[node] = this.gain[node]! / (1 - this.share[node]!)
  }

  /** Grows the run of `node` from the heap behind it. `weight` is the most that can be left when the run starts. */
  private extend(node: number, gain: number, share: number, heap: number, weight: number): void {
    const { tree, next } = this
    const { key } = tree
    let last = node
    let index = node === ROOT ? 0 : gain / (1 - share)
    while (key[heap]! > index) {
      const top = heap
      if (weight * share * key[top]! <= this.negligible || this.isExhausted(node)) {
        // What is left is a weighted mean of indices, none above the top key.
        gain += share * key[top]!
        share = 0
        heap = NONE
        break
      }
      heap = tree.pop(top)
      if (!tree.solved[top]) {
        this.solveNode(top, weight * share)
        if (key[top]! <= index || key[top]! < key[heap]!) {
          if (key[top]! > 0) heap = tree.merge(heap, top)
          continue
        }
      }
      gain += share * this.gain[top]!
      share *= this.share[top]!
      if (node !== ROOT) index = gain / (1 - share)
      next[last] = top
      last = this.last[top]!
      heap = tree.merge(heap, this.rest[top]!)
    }
    next[last] = NONE
    this.last[node] = last
    this.gain[node] = gain
    this.share[node] = share
    this.rest[node] = heap
  }

  /** The budget does not bind until some page is met twice: a true tree costs no more than its size. */
  private isExhausted(node: number): boolean {
    const { tree } = this
    if (tree.count >= tree.capacity || (!this.isTree && tree.work > this.limit)) this.exhausted = true
    return this.exhausted || tree.depth[node]! >= DEEPEST
  }
}
