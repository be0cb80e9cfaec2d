// Which host may be asked next. Each has its own queue and clock, so a slow one holds no other back.
import FlatQueue from 'flatqueue'
import { hostOf, siteOfHost } from '../graph/url'
import { Host, Server, type Pace } from './host'

/** The rank of a host with a side request, ahead of all others. */
const FIRST = -Infinity

export class Frontier {
  readonly hosts = new Map<string, Host>()
  active = 0
  /** By registrable domain: the server of hosts whose address is not known, and that of each known address. */
  private readonly domains = new Map<string, { first: Server; byAddress: Map<string, Server> }>()
  private readonly waiting = new FlatQueue<Host>()
  private readonly ready = new FlatQueue<Host>()
  private turn = 0

  /** `onlyHost` takes the requests for every address. */
  constructor(
    private readonly settings: () => Pace,
    private readonly onlyHost?: string,
  ) {}

  hostFor(url: string): Host {
    const name = this.onlyHost ?? hostOf(url)
    let host = this.hosts.get(name)
    if (host) return host
    const key = siteOfHost(name)
    if (!this.domains.has(key)) this.domains.set(key, { first: new Server(), byAddress: new Map() })
    this.hosts.set(name, (host = new Host(name, this.domains.get(key)!.first)))
    return host
  }

  /** A host keeps its domain's pace until its addresses show it to be on another server. */
  locate(name: string, addresses: readonly string[]): void {
    const host = this.hosts.get(name)
    if (!host) return
    const { first, byAddress } = this.domains.get(siteOfHost(name))!
    const known = addresses.map((address) => byAddress.get(address)).find(Boolean)
    const server = known ?? (byAddress.size ? new Server() : first)
    for (const address of addresses) if (!byAddress.has(address)) byAddress.set(address, server)
    const former = host.server
    if (server === former) return
    former.active -= host.active
    server.active += host.active
    host.server = server
    host.noteStart(host.lastStart)
    if (former.candidate === host) former.candidate = null
    this.advance(former)
    this.promote(host)
  }

  /** Lower priorities go first. */
  push(url: string, id: number, priority: number): void {
    const host = this.hostFor(url)
    host.queue.push(id, priority)
    if (this.settings().order === 'best' && host.queue.peek() === id) this.promote(host)
    else this.offer(host)
  }

  /** Call when a host may have become able to work. */
  offer(host: Host): void {
    const pace = this.settings()
    this.advance(host.server)
    if (host.place !== 'nowhere' || !host.canWork(pace)) return
    host.turn = this.turn++
    this.wait(host, host.readyAt(pace))
  }

  /** Call when a host's rank may have become better. */
  promote(host: Host): void {
    if (host.place === 'ready' || host.place === 'in line') this.rank(host)
    this.offer(host)
  }

  /** Takes a host that may be asked now. The caller must `offer` it again. */
  next(now: number, onlySideRequests = false): Host | undefined {
    const pace = this.settings()
    for (;;) {
      while (this.wakeAt() <= now) this.rank(this.waiting.pop()!)
      if (!this.ready.length || (onlySideRequests && this.ready.peekValue() !== FIRST)) return undefined
      const host = this.ready.pop()!
      const { server } = host
      if (host.place !== 'ready') continue
      host.place = 'nowhere'
      // A side request must not wait behind a candidate that `onlySideRequests` keeps from its turn.
      if (server.candidate === host || host.sideRequests.length) server.candidate = null
      if (!host.canWork(pace) || host.readyAt(pace) > now) this.offer(host)
      else if (server.hasRoom(pace) && server.readyAt(pace) <= now) return host
      else this.lineUp(host)
    }
  }

  wakeAt(): number {
    return this.waiting.peekValue() ?? Infinity
  }

  begin(host: Host, now: number): void {
    this.active++
    host.active++
    host.server.active++
    host.requests++
    host.noteStart(now)
  }

  end(host: Host): void {
    this.active--
    host.active--
    host.server.active--
    // Left at the rank that it had while it was busy, it would wait until every other host is done.
    if (host.place === 'ready') host.turn = this.turn++
    this.promote(host)
  }

  /** Call when the pace has changed. */
  reschedule(): void {
    this.waiting.clear()
    this.ready.clear()
    for (const host of this.hosts.values()) {
      host.place = 'nowhere'
      host.server.line.clear()
      host.server.candidate = null
      this.offer(host)
    }
  }

  clear(): void {
    for (const host of this.hosts.values()) host.queue.clear()
    this.reschedule()
  }

  private wait(host: Host, until: number): void {
    host.place = 'waiting'
    this.waiting.push(host, until)
  }

  private lineUp(host: Host): void {
    host.place = 'in line'
    host.server.line.push(host, this.rankOf(host))
    this.advance(host.server)
  }

  /** Only one host leaves a server's line for each turn, so thousands of subdomains cost no more than one. */
  private advance(server: Server): void {
    while (server.line.length && !server.candidate && server.hasRoom(this.settings())) {
      const host = server.line.pop()!
      if (host.place !== 'in line' || host.server !== server) continue
      server.candidate = host
      this.wait(host, server.readyAt(this.settings()))
    }
  }

  /** An entry that this outdates is passed over in `next`. */
  private rank(host: Host): void {
    host.place = 'ready'
    this.ready.push(host, this.rankOf(host))
  }

  private rankOf(host: Host): number {
    if (host.sideRequests.length) return FIRST
    // Hosts take turns, and those with fewest requests in flight go first.
    return this.settings().order === 'best' ? (host.queue.peekValue() ?? Infinity) : host.active * 2 ** 40 + host.turn
  }
}
