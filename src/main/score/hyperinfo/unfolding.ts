import { indexBound } from './model'
import type { Neighbourhood } from './neighbourhood'
import { END, LinkList } from './ranking'
import type { Rules } from './rules'

/** No node, and the empty heap. Its key is 0. */
export const NONE = 0
/** The node of the start page. */
export const ROOT = 1
const SPARE_NODES = 1 << 16
const LAST = -1

/**
 * The neighbourhood unfolded into a tree: a node for each path from the start, so a page may have many nodes.
 * Nodes are made only when asked for: each stands for its later siblings too, whose keys are no higher.
 * They can be kept in skew heaps, highest key first, which are named by their top node.
 */
export class Unfolding {
  readonly capacity: number
  readonly slot: Int32Array
  readonly parent: Int32Array
  readonly depth: Int32Array
  readonly factor: Float64Array
  /** At least the index of every run of clicks that starts at the node. */
  readonly key: Float64Array
  /** Set by a search once it has looked behind the node. */
  readonly solved: Uint8Array
  /** The links looked at so far: the measure that budgets are given in. */
  work = 0
  count = 0

  private readonly around: Neighbourhood
  private readonly rules: Rules
  private readonly detours: LinkList
  private readonly resume: Int32Array
  private readonly left: Int32Array
  private readonly right: Int32Array

  constructor(around: Neighbourhood, rules: Rules) {
    this.around = around
    this.rules = rules
    this.detours = new LinkList(around.labels)
    this.capacity = around.graph.size + SPARE_NODES
    // Searches stop at the capacity, but the last node to be expanded may overshoot it.
    const length = 2 * this.capacity
    this.slot = new Int32Array(length)
    this.parent = new Int32Array(length)
    this.depth = new Int32Array(length)
    this.resume = new Int32Array(length)
    this.left = new Int32Array(length)
    this.right = new Int32Array(length)
    this.factor = new Float64Array(length)
    this.key = new Float64Array(length)
    this.solved = new Uint8Array(length)
  }

  /** Forgets all nodes, and returns the heap of the root's children. */
  restart(): number {
    this.count = ROOT + 1
    return this.directChild(0)
  }

  /** The heap of a node's children. */
  children(node: number): number {
    const { around, detours } = this
    const slot = this.slot[node]!
    if (!around.leadsOn(slot, this.depth[node]!)) return NONE
    let heap = this.rankedChild(node, around.ranking.table.firstLink(around.pages[slot]!))
    if (!around.detours.exist) return heap
    around.detours.list(around, slot, detours)
    this.work += detours.length
    for (let i = 0; i < detours.length; i++) {
      const link = detours.links[i]!
      const target = around.slotOf(link >> 1)
      if (!this.mayOpen(node, target)) continue
      heap = this.merge(heap, this.add(node, target, this.factorOf(link), detours.keys[i]!, LAST))
    }
    return heap
  }

  /** Takes the top node off a heap, and the first time puts its next sibling in. */
  pop(top: number): number {
    const heap = this.merge(this.left[top]!, this.right[top]!)
    this.left[top] = this.right[top] = NONE
    const at = this.resume[top]!
    if (at === LAST) return heap
    this.resume[top] = LAST
    const parent = this.parent[top]!
    return this.merge(heap, parent === ROOT ? this.directChild(at) : this.rankedChild(parent, at))
  }

  merge(a: number, b: number): number {
    if (a === NONE) return b
    if (b === NONE) return a
    const { key, left, right } = this
    const top = key[a]! >= key[b]! ? a : b
    let other = top === a ? b : a
    for (let at = top; ;) {
      let next = right[at]!
      right[at] = left[at]!
      if (next === NONE) {
        left[at] = other
        return top
      }
      if (key[next]! < key[other]!) {
        const lower = next
        next = other
        other = lower
      }
      at = left[at] = next
    }
  }

  private directChild(from: number): number {
    const { around } = this
    const { links, keys, length } = around.first
    for (let at = from; at < length; at++) {
      this.work++
      const slot = around.slotOf(links[at]! >> 1)
      if (this.rules.allows(0, slot)) return this.add(ROOT, slot, around.directFactor[slot]!, keys[at]!, at + 1)
    }
    return NONE
  }

  private rankedChild(parent: number, from: number): number {
    const { around } = this
    const { table, links, farSighted } = around.ranking
    for (let at = from; links[at] !== END; at++) {
      this.work++
      const link = links[at]!
      const slot = around.slotOf(link >> 1)
      const factor = this.factorOf(link)
      if (around.isRedundant(slot, factor) || !this.mayOpen(parent, slot)) continue
      if (around.detours.exist && slot < around.directEnd) continue // `children` has made its node
      const key = indexBound(factor, around.text[slot]!, farSighted ? table.behind(link >> 1) : 0)
      return this.add(parent, slot, factor, key, at + 1)
    }
    return NONE
  }

  private mayOpen(parent: number, slot: number): boolean {
    for (let node = parent; node !== ROOT; node = this.parent[node]!) if (this.slot[node] === slot) return false
    return this.rules.allows(this.slot[parent]!, slot)
  }

  private factorOf(link: number): number {
    return link & 1 ? this.around.factors.fIn : this.around.factors.fOut
  }

  private add(parent: number, slot: number, factor: number, key: number, resume: number): number {
    const node = this.count++
    this.slot[node] = slot
    this.parent[node] = parent
    this.depth[node] = this.depth[parent]! + 1
    this.factor[node] = factor
    this.key[node] = key
    this.resume[node] = resume
    this.solved[node] = 0
    this.left[node] = this.right[node] = NONE
    return node
  }
}
