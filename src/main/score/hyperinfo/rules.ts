/**
 * The cases of the branch and bound. A case adds one rule to an earlier case: a page is opened only from a certain
 * page, or never from it. Every sequence obeys one of the two, so together they cover the earlier case.
 */
export class Rules {
  private readonly earlier: number[] = [0]
  private readonly slot: number[] = [0]
  private readonly from: number[] = [0]
  private readonly only: boolean[] = [false]
  private readonly nextOfSlot: number[] = [0]
  private readonly firstOfSlot: Int32Array
  private count = 1
  private current = 0

  constructor(size: number) {
    this.firstOfSlot = new Int32Array(size)
  }

  /** Leaves only case 0, which has no rules. */
  reset(): void {
    this.enter(0)
    this.count = 1
  }

  add(earlier: number, slot: number, from: number, only: boolean): number {
    const id = this.count++
    this.earlier[id] = earlier
    this.slot[id] = slot
    this.from[id] = from
    this.only[id] = only
    this.nextOfSlot[id] = 0
    return id
  }

  enter(id: number): void {
    const { earlier, slot, firstOfSlot } = this
    for (let rule = this.current; rule !== 0; rule = earlier[rule]!) firstOfSlot[slot[rule]!] = 0
    for (let rule = id; rule !== 0; rule = earlier[rule]!) {
      this.nextOfSlot[rule] = firstOfSlot[slot[rule]!]!
      firstOfSlot[slot[rule]!] = rule
    }
    this.current = id
  }

  allows(from: number, slot: number): boolean {
    for (let rule = this.firstOfSlot[slot]!; rule !== 0; rule = this.nextOfSlot[rule]!) {
      if (this.only[rule] !== (this.from[rule] === from)) return false
    }
    return true
  }
}
