import type { Step } from './model'
import type { Neighbourhood } from './neighbourhood'

class Clicks {
  readonly slot: Int32Array
  readonly from: Int32Array
  readonly factor: Float64Array
  length = 0

  constructor(size: number) {
    this.slot = new Int32Array(size)
    this.from = new Int32Array(size)
    this.factor = new Float64Array(size)
  }
}

/** Takes drafts of real sequences, click by click, and keeps the best. */
export class BestSequence {
  total = 0
  private readonly around: Neighbourhood
  private readonly position: Int32Array
  private readonly needed: Uint8Array
  private best: Clicks
  private draft: Clicks

  constructor(around: Neighbourhood) {
    const { size } = around.graph
    this.around = around
    this.position = new Int32Array(size)
    this.needed = new Uint8Array(size)
    this.best = new Clicks(size)
    this.draft = new Clicks(size)
  }

  reset(): void {
    this.total = this.best.length = 0
  }

  /** The slot from which the draft opens `slot`, or -1 if it does not. */
  openedFrom(slot: number): number {
    const at = this.position[slot]!
    return at < this.draft.length && this.draft.slot[at] === slot ? this.draft.from[at]! : -1
  }

  open(slot: number, from: number, factor: number): void {
    const { draft } = this
    const at = draft.length++
    this.position[slot] = at
    this.needed[slot] = 0
    draft.slot[at] = slot
    draft.from[at] = from
    draft.factor[at] = factor
  }

  /** Ends the draft. Clicks that lead nowhere and cost more weight than they gain get the factor 0, and are skipped. */
  finish(): void {
    const { draft, needed } = this
    const { text } = this.around
    let rest = 0
    for (let at = draft.length - 1; at >= 0; at--) {
      const withClick = draft.factor[at]! * (text[draft.slot[at]!]! + rest)
      if (needed[draft.slot[at]!] || withClick > rest) {
        rest = withClick
        needed[draft.from[at]!] = 1
      } else draft.factor[at] = 0
    }
    // Summed forwards, as in `steps`, so that the two agree to the last bit.
    let total = 0
    for (let at = 0, weight = 1; at < draft.length; at++) {
      if (draft.factor[at] === 0) continue
      weight *= draft.factor[at]!
      total += weight * text[draft.slot[at]!]!
    }
    if (total > this.total) {
      this.total = total
      this.draft = this.best
      this.best = draft
    }
    this.draft.length = 0
  }

  steps(): Step[] {
    const { pages, text, graph } = this.around
    const { best } = this
    const steps: Step[] = []
    for (let at = 0, weight = 1; at < best.length; at++) {
      if (best.factor[at] === 0) continue
      const page = pages[best.slot[at]!]!
      const from = pages[best.from[at]!]!
      weight *= best.factor[at]!
      steps.push({
        page,
        from,
        inner: graph.site[page] === graph.site[from],
        weight,
        gain: weight * text[best.slot[at]!]!,
      })
    }
    while (steps.at(-1)?.gain === 0) steps.pop()
    return steps
  }
}
