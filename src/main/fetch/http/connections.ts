// Where connections go: through a proxy or not, to which address, and trusting which certificates.
import { lookup as systemLookup, type LookupAddress } from 'node:dns'
import type { LookupFunction } from 'node:net'
import tls from 'node:tls'
import { Agent, buildConnector, EnvHttpProxyAgent, type Dispatcher } from 'undici'
import { InputError } from '../../../shared/errors'
import { isLocalhostName, type AddressGuard } from './addresses'

export type Resolver = (host: string, done: (error: Error | null, addresses: LookupAddress[]) => void) => void

export const systemResolver: Resolver = (host, done) => {
  // RFC 6761: these names never exist, so no name server is asked.
  if (host.endsWith('.invalid')) done(Object.assign(new Error(host), { code: 'ENOTFOUND' }), [])
  else systemLookup(host, { all: true }, done)
}

const LOOPBACK: LookupAddress[] = [
  { address: '127.0.0.1', family: 4 },
  { address: '::1', family: 6 },
]
const CONNECT_MS = 15_000
// The client keeps one deadline for a whole response, so undici's idle timers are off.
const OPTIONS = { headersTimeout: 0, bodyTimeout: 0, maxHeaderSize: 256 * 1024, allowH2: false }

export interface ConnectionOptions {
  guard: AddressGuard
  resolve?: Resolver
  /** Hosts whose port 80 is really this port, for the sample web. */
  ports?: ReadonlyMap<string, number>
}

export class Connections {
  private readonly local: Agent
  private readonly remote: EnvHttpProxyAgent
  private trustsSystem = false

  constructor({ guard, resolve = systemResolver, ports }: ConnectionOptions) {
    const lookup: LookupFunction = (host, _, done) => {
      if (isLocalhostName(host)) return done(null, LOOPBACK)
      resolve(host, (error, addresses) => {
        if (error) return done(error, [])
        try {
          // Checking the very answer that the socket will use leaves no room for a second, different one.
          guard.check(
            host,
            addresses.map(({ address }) => address),
          )
        } catch (refusal) {
          return done(refusal as Error, [])
        }
        done(null, addresses)
      })
    }
    const connector = buildConnector({ lookup, autoSelectFamily: true, timeout: CONNECT_MS, allowH2: false })
    const connect: buildConnector.connector = (target, done) =>
      connector({ ...target, port: target.port || String(ports?.get(target.hostname) ?? '') }, done)
    this.local = new Agent({ ...OPTIONS, connect })
    try {
      this.remote = new EnvHttpProxyAgent({ ...OPTIONS, connect, httpProxy: proxy('http'), httpsProxy: proxy('https') })
    } catch {
      throw new InputError('HTTP_PROXY, HTTPS_PROXY or ALL_PROXY is not the address of a proxy.')
    }
  }

  dispatcherFor(origin: string, host: string): Dispatcher {
    if (!this.trustsSystem && origin.startsWith('https:')) {
      // An intranet's authority is in the system's store. Reading that takes a while, so it waits for the need.
      tls.setDefaultCACertificates([...tls.getCACertificates('default'), ...tls.getCACertificates('system')])
      this.trustsSystem = true
    }
    // To a proxy, localhost is another machine.
    return isLocalhostName(host) ? this.local : this.remote
  }

  async close(): Promise<void> {
    await Promise.all([this.local.destroy(), this.remote.destroy()])
  }
}

function proxy(scheme: string): string {
  const names = [`${scheme}_proxy`, 'all_proxy'].flatMap((name) => [name, name.toUpperCase()])
  const address = names.map((name) => process.env[name]).find(Boolean) ?? ''
  return !address || address.includes('://') ? address : `http://${address}`
}
