// Which host may be asked next. Each has its own queue and clock, so a slow one holds no other back.
import FlatQueue from 'flatqueue'
import type { Settings } from '../../shared/settings'
import { hostOf, siteOfHost } from '../graph/url'
import { Host } from './host'

export class Frontier {
  readonly hosts = new Map<string, Host>()
  active = 0
  private readonly waiting = new FlatQueue<Host>()
  private readonly ready = new FlatQueue<Host>()
  private turn = 0

  constructor(private readonly settings: () => Pick<Settings, 'delay' | 'perHost' | 'order'>) {}

  hostFor(url: string): Host {
    const name = hostOf(url)
    let host = this.hosts.get(name)
    if (!host) this.hosts.set(name, (host = new Host(name, siteOfHost(name))))
    return host
  }

  /** Lower priorities go first. */
  push(url: string, id: number, priority: number): void {
    const host = this.hostFor(url)
    host.queue.push(id, priority)
    // A better head moves its host up.
    const isNewHead = this.settings().order === 'best' && host.queue.peek() === id
    if (host.place === 'ready' && isNewHead) this.rank(host)
    this.offer(host)
  }

  /** Call when a host may have become able to work. */
  offer(host: Host): void {
    const pace = this.settings()
    if (host.place !== 'nowhere' || !host.hasWork || !host.hasRoom(pace) || host.held) return
    host.place = 'waiting'
    this.waiting.push(host, host.readyAt(pace))
  }

  /** Takes a host that may be asked now. The caller must `offer` it again. */
  next(now: number): Host | undefined {
    const pace = this.settings()
    while (this.wakeAt() <= now) this.rank(this.waiting.pop()!)
    for (let host; (host = this.ready.pop());) {
      if (host.place !== 'ready') continue
      host.place = 'nowhere'
      if (host.hasWork && host.hasRoom(pace) && host.readyAt(pace) <= now) return host
      this.offer(host)
    }
    return undefined
  }

  wakeAt(): number {
    return this.waiting.peekValue() ?? Infinity
  }

  begin(host: Host, now: number): void {
    this.active++
    host.start(now)
  }

  end(host: Host): void {
    this.active--
    host.active--
    // Left at the rank that it had while it was busy, it would wait until every other host is done.
    if (host.place === 'ready') this.rank(host)
    else this.offer(host)
  }

  /** Call when the pace has changed. */
  reschedule(): void {
    this.waiting.clear()
    this.ready.clear()
    for (const host of this.hosts.values()) {
      host.place = 'nowhere'
      this.offer(host)
    }
  }

  clear(): void {
    for (const host of this.hosts.values()) host.queue.clear()
    this.reschedule()
  }

  /** An entry that this outdates is passed over in `next`. */
  private rank(host: Host): void {
    host.place = 'ready'
    // Hosts take turns, and those with fewest requests in flight go first.
    const fairness = host.active * 2 ** 40 + this.turn++
    const promise = host.errands.length ? -Infinity : (host.queue.peekValue() ?? Infinity)
    this.ready.push(host, this.settings().order === 'best' ? promise : fairness)
  }
}
