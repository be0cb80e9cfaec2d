// Redis cuts off a listener with a few megabytes waiting, so a large message goes in parts, each after the last has arrived.
// Nothing is stored, so a server that is short of memory cannot lose it.

export const PART_BYTES = 256 * 1024
/** A part or its receipt is lost when either side reconnects. */
const RESEND_MS = 5000

export type ParcelNote =
  | { parcel: number; index: number; isLast: boolean; bytes: Uint8Array }
  | { parcel: number; index: number; isReceipt: true }

export interface Post {
  /** Resolves to false if nobody listens at `to`. */
  publish(to: string, note: ParcelNote): Promise<boolean>
  deliver(bytes: Buffer): void
  onLost(): void
}

export class Parcels {
  private count = 0
  /** By receiver: one parcel at a time is on its way. */
  private readonly lines = new Map<string, Promise<void>>()
  private readonly receipts = new Map<string, () => void>()
  /** By sender. */
  private readonly arriving = new Map<string, { parcel: number; next: number; parts: Uint8Array[] }>()

  constructor(private readonly post: Post) {}

  send(to: string, bytes: Buffer): void {
    const line = (this.lines.get(to) ?? Promise.resolve())
      .then(() => this.carry(to, bytes))
      .catch(() => this.post.onLost())
      .finally(() => this.lines.get(to) === line && this.lines.delete(to))
    this.lines.set(to, line)
  }

  take(from: string, note: ParcelNote): void {
    const { parcel, index } = note
    if ('isReceipt' in note) return this.receipts.get(`${parcel}:${index}`)?.()
    if (this.arriving.get(from)?.parcel !== parcel) this.arriving.set(from, { parcel, next: 0, parts: [] })
    const arriving = this.arriving.get(from)!
    this.post.publish(from, { parcel, index, isReceipt: true }).catch(() => {})
    if (index !== arriving.next) return
    arriving.next++
    arriving.parts.push(note.bytes)
    if (note.isLast) this.post.deliver(Buffer.concat(arriving.parts.splice(0)))
  }

  private async carry(to: string, whole: Buffer): Promise<void> {
    const parcel = ++this.count
    for (let index = 0; index * PART_BYTES < whole.length; index++) {
      const end = (index + 1) * PART_BYTES
      const note = { parcel, index, isLast: end >= whole.length, bytes: whole.subarray(index * PART_BYTES, end) }
      while (!(await this.hasArrived(to, note)));
    }
  }

  private async hasArrived(to: string, note: ParcelNote): Promise<boolean> {
    const key = `${note.parcel}:${note.index}`
    const { promise, resolve } = Promise.withResolvers<boolean>()
    const timer = setTimeout(resolve, RESEND_MS, false).unref()
    this.receipts.set(key, () => resolve(true))
    try {
      if (!(await this.post.publish(to, note))) throw new Error('The receiver has gone.')
      return await promise
    } finally {
      clearTimeout(timer)
      this.receipts.delete(key)
    }
  }
}
