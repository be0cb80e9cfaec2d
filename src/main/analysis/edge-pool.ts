// The edges of every node, in one array to which a node's new edges are appended.
import { withRoom, type Links } from '../graph/links'

export class EdgePool {
  private edges = new Int32Array()
  private edgePlaces = new Uint16Array()
  private start = new Int32Array()
  private count = new Int32Array()
  private used = 0
  /** How much of `used` holds edges that were replaced. */
  private wasted = 0

  set(node: number, edges: readonly number[] | null, places: Uint16Array | null): void {
    const count = edges?.length ?? 0
    if (!count && !this.count[node]) return
    this.start = withRoom(this.start, node + 1)
    this.count = withRoom(this.count, node + 1)
    this.wasted += this.count[node]!
    this.count[node] = 0
    if (this.wasted > this.used / 2) this.compact()
    const { used } = this
    const pool = (this.edges = withRoom(this.edges, used + count))
    this.edgePlaces = withRoom(this.edgePlaces, used + count)
    for (let i = 0; i < count; i++) pool[used + i] = edges![i]!
    if (places?.length === count) this.edgePlaces.set(places, used)
    this.start[node] = used
    this.count[node] = count
    this.used += count
  }

  of(node: number): Int32Array {
    const start = this.start[node] ?? 0
    return this.edges.subarray(start, start + (this.count[node] ?? 0))
  }

  /** The nodes in `without` get no edges, here and in `places`. */
  links(size: number, without?: Iterable<number>): Links {
    const offsets = this.offsets(size, without)
    return { size, offsets, edges: this.gather(this.edges, new Int32Array(offsets[size]!), offsets) }
  }

  places(size: number, without?: Iterable<number>): Uint16Array {
    const offsets = this.offsets(size, without)
    return this.gather(this.edgePlaces, new Uint16Array(offsets[size]!), offsets)
  }

  private offsets(size: number, without: Iterable<number> = []): Int32Array<ArrayBuffer> {
    const offsets = new Int32Array(size + 1)
    offsets.set(this.count.subarray(0, size), 1)
    for (const node of without) offsets[node + 1] = 0
    for (let node = 0; node < size; node++) offsets[node + 1]! += offsets[node]!
    return offsets
  }

  private gather<Column extends Int32Array | Uint16Array>(pool: Column, into: Column, offsets: Int32Array): Column {
    for (let node = 0; node + 1 < offsets.length; node++) {
      for (let to = offsets[node]!, from = this.start[node]!; to < offsets[node + 1]!; to++) into[to] = pool[from++]!
    }
    return into
  }

  /** Stepping through periods replaces edges without end. */
  private compact(): void {
    const offsets = this.offsets(this.count.length)
    this.used = offsets.at(-1)!
    this.edges = this.gather(this.edges, new Int32Array(this.used), offsets)
    this.edgePlaces = this.gather(this.edgePlaces, new Uint16Array(this.used), offsets)
    this.start = offsets.subarray(0, -1)
    this.wasted = 0
  }
}
