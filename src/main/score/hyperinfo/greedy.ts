import { indexBound } from './model'
import type { Neighbourhood } from './neighbourhood'
import type { BestSequence } from './sequence'
import { NONE, type Unfolding } from './unfolding'

/** For each link of the start, as every list of links may repeat them all. */
const SPARE_WORK = 4

interface Way {
  slot: number
  factor: number
  weight: number
  clicks: number
  before?: Way
}

/** Quick real sequences, for when the relaxation repeats pages. They prove nothing, but give the search a floor. */
export class Greedy {
  private readonly around: Neighbourhood
  private readonly tree: Unfolding
  private readonly sequence: BestSequence
  private readonly behind: Int32Array

  constructor(around: Neighbourhood, tree: Unfolding, sequence: BestSequence) {
    this.around = around
    this.tree = tree
    this.sequence = sequence
    this.behind = new Int32Array(tree.slot.length)
  }

  /** Always takes the most promising click, judged by the page and the best link on it that is still unread. */
  run(negligible: number, budget: number): void {
    const { tree, sequence, behind } = this
    const { key } = tree
    // Past the budget no more links are looked up, but those on offer are still worth reading for a while.
    const limit = tree.work + budget
    const end = limit + budget + SPARE_WORK * this.around.directEnd
    let heap = tree.restart()
    for (let weight = 1; weight * key[heap]! > negligible && tree.count < tree.capacity && tree.work < end;) {
      const node = heap
      const slot = tree.slot[node]!
      heap = tree.pop(node)
      if (sequence.openedFrom(slot) >= 0) continue
      let links = tree.solved[node] ? behind[node]! : tree.work < limit ? tree.children(node) : NONE
      while (links !== NONE && sequence.openedFrom(tree.slot[links]!) >= 0 && tree.count < tree.capacity) {
        links = tree.pop(links)
      }
      tree.solved[node] = 1
      behind[node] = links
      key[node] = indexBound(tree.factor[node]!, this.around.text[slot]!, key[links]!)
      if (key[node] === 0) continue
      if (key[node]! < key[heap]!) heap = tree.merge(heap, node)
      else {
        sequence.open(slot, tree.slot[tree.parent[node]!]!, tree.factor[node]!)
        weight *= tree.factor[node]!
        heap = tree.merge(heap, links)
      }
    }
    sequence.finish()
  }

  /** The last resort: the best page among the nearest that gain anything. False proves that there is none. */
  reachAnyGain(): boolean {
    const { around, sequence } = this
    const { offsets, targets, site } = around.graph
    const ways = new Map<number, Way>([[0, { slot: 0, factor: 1, weight: 1, clicks: 0 }]])
    let best: Way | undefined
    let bestGain = 0
    for (const way of ways.values()) {
      if (best && way.clicks === best.clicks) break
      if (!around.leadsOn(way.slot, way.clicks)) continue
      const page = around.pages[way.slot]!
      for (const target of targets.subarray(offsets[page], offsets[page + 1])) {
        const slot = around.slotOf(target)
        const factor = site[page] === site[target] ? around.factors.fIn : around.factors.fOut
        if (factor === 0 || ways.has(slot)) continue
        const next = { slot, factor, weight: way.weight * factor, clicks: way.clicks + 1, before: way }
        ways.set(slot, next)
        if (next.weight * around.text[slot]! <= bestGain) continue
        best = next
        bestGain = next.weight * around.text[slot]!
      }
    }
    const path: Way[] = []
    for (let way = best; way?.before; way = way.before) path.push(way)
    for (const way of path.reverse()) sequence.open(way.slot, way.before!.slot, way.factor)
    sequence.finish()
    return best !== undefined
  }
}
