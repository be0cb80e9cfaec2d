// Keeps a crawl of the public web out of the researcher's own network.
import ipaddr from 'ipaddr.js'

export type AddressRange = 'public' | 'loopback' | 'private' | 'link-local'

const RANGES: Record<string, AddressRange> = {
  loopback: 'loopback',
  // Connecting to 0.0.0.0 reaches this machine.
  unspecified: 'loopback',
  private: 'private',
  uniqueLocal: 'private',
  carrierGradeNat: 'private',
  deprecatedSiteLocal: 'private',
  linkLocal: 'link-local',
}

export function rangeOf(address: string): AddressRange {
  const parsed = ipaddr.process(address)
  // NAT64 carries an IPv4 address in its last four bytes.
  const target = parsed.range() === 'rfc6052' ? ipaddr.fromByteArray(parsed.toByteArray().slice(12)) : parsed
  return RANGES[target.range()] ?? 'public'
}

export function isLocalhostName(host: string): boolean {
  return /(?:^|\.)localhost\.?$/.test(host)
}

/** The address of a host that needs no look-up, or null. */
export function knownAddress(host: string): string | null {
  if (isLocalhostName(host)) return '127.0.0.1'
  if (host.startsWith('[')) return host.slice(1, -1)
  return /^[\d.]+$/.test(host) && ipaddr.isValid(host) ? host : null
}

export function isLocalHost(host: string): boolean {
  const address = knownAddress(host)
  return address !== null && rangeOf(address) !== 'public'
}

export class PrivateAddressError extends Error {
  readonly code = 'PRIVATE_ADDRESS'
}

/** A crawl may enter a range that is not public only if one of its seeds lies there. */
export class AddressGuard {
  private readonly open: Set<string>
  private readonly unresolvedSeeds = new Set<string>()

  constructor(
    opened: readonly string[] = [],
    private readonly onOpen: (ranges: string[]) => void = () => {},
  ) {
    this.open = new Set(['public', ...opened])
  }

  addSeed(host: string): void {
    this.unresolvedSeeds.add(host)
    const address = knownAddress(host)
    if (address) this.check(host, [address])
  }

  get ranges(): string[] {
    return [...this.open]
  }

  /** Whether the host is a seed whose address may still open a range. */
  isUnresolvedSeed(host: string): boolean {
    return this.unresolvedSeeds.has(host)
  }

  /** Takes over what the guard on another machine has opened. `resolved` is a host that it has looked up. */
  adopt(ranges: readonly string[], resolved = ''): void {
    this.unresolvedSeeds.delete(resolved)
    for (const range of ranges) if (!this.open.has(range)) this.onOpen([...this.open.add(range)])
  }

  /** Throws unless the crawl may connect to all of these addresses. */
  check(host: string, addresses: readonly string[]): void {
    // Only a seed's first answer counts: a name that turns private later is an attack.
    const isSeed = this.unresolvedSeeds.delete(host)
    for (const address of addresses) {
      const range = rangeOf(address)
      if (this.open.has(range)) continue
      if (!isSeed) throw new PrivateAddressError(`${address} is a ${range} address, and no seed is`)
      this.onOpen([...this.open.add(range)])
    }
  }
}
