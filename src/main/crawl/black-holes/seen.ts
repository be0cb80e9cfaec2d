const TABLE_BITS = 22

/** Hashes in a fixed table that forgets on collision: memory stays flat, and forgetting only makes pages look new. */
export class Seen {
  private readonly table = new Int32Array(1 << TABLE_BITS)

  /** Whether it is new in this place, which is a hash too. */
  add(place: number, hash: number): boolean {
    const key = hash ^ place
    const slot = Math.imul(key, 0x9e3779b1) >>> (32 - TABLE_BITS)
    const isNew = this.table[slot] !== key
    this.table[slot] = key
    return isNew
  }

  /** How many of them are new. */
  addAll(place: number, hashes: Iterable<number>): number {
    let unseen = 0
    for (const hash of hashes) if (this.add(place, hash)) unseen++
    return unseen
  }
}
