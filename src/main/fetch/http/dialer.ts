// Opens sockets: to which address, through which proxy, and trusting which certificates.
import { lookup as systemLookup, type LookupAddress } from 'node:dns'
import { closeSync, openSync } from 'node:fs'
import net, { type LookupFunction, type Socket } from 'node:net'
import { devNull } from 'node:os'
import tls from 'node:tls'
import { codeOf } from '../../../shared/errors'
import { isLocalhostName, type AddressGuard } from './addresses'
import { Certificates, type Download } from './certificates'
import { failed, RequestFailure, verdictOfError } from './failures'
import { bareHost, forwards, openTunnel, portOf } from './proxies'

export type Resolver = (host: string, done: (error: Error | null, addresses: LookupAddress[]) => void) => void

export const systemResolver: Resolver = (host, done) => {
  // RFC 6761: these names never exist, so no name server is asked.
  if (host.endsWith('.invalid')) done(Object.assign(new Error(host), { code: 'ENOTFOUND' }), [])
  else systemLookup(host, { all: true }, (error, addresses) => done(error && (lackOfFiles() ?? error), addresses))
}

/** A look-up that cannot open a socket may report that the host does not exist. */
function lackOfFiles(): Error | undefined {
  try {
    closeSync(openSync(devNull, 'r'))
  } catch (error) {
    if (/^E[MN]FILE$/.test(codeOf(error))) return error as Error
  }
}

const LOOPBACK: LookupAddress[] = [
  { address: '127.0.0.1', family: 4 },
  { address: '::1', family: 6 },
]
const CONNECT_MS = 15_000
const LACKS_ISSUER = /^UNABLE_TO_(?:VERIFY_LEAF_SIGNATURE|GET_ISSUER_CERT)/

export interface DialerOptions {
  guard: AddressGuard
  resolve?: Resolver
  /** Hosts whose port 80 is really this port, for the sample web. */
  ports?: ReadonlyMap<string, number>
}

export class Dialer {
  private readonly certificates: Certificates

  constructor(
    private readonly options: DialerOptions,
    download: Download,
  ) {
    this.certificates = new Certificates(download)
  }

  /** A socket that takes HTTP requests for the target. `signal` ends only the attempt to connect. */
  async dial(target: URL, proxy: URL | null, signal: AbortSignal): Promise<Socket> {
    const open = (): Promise<Socket> => (proxy ? this.through(proxy, target, signal) : this.direct(target, signal))
    if (target.protocol === 'http:') return open()
    try {
      return await this.secure(await open(), target, signal)
    } catch (error) {
      if (!LACKS_ISSUER.test(codeOf(error))) throw error
      // This connection only shows the certificate. Nothing is sent on it.
      const probe = await this.secure(await open(), target, signal, false)
      const certificate = probe.getPeerCertificate(true)
      probe.destroy()
      if (!(await this.certificates.complete(certificate))) throw error
      return this.secure(await open(), target, signal)
    }
  }

  private direct(target: URL, signal: AbortSignal): Promise<Socket> {
    const { guard, ports } = this.options
    const port = (!target.port && ports?.get(target.hostname)) || portOf(target)
    // Checking the very answer that the socket will use leaves no room for a second, different one.
    return this.connect(bareHost(target), port, signal, (addresses) => guard.check(target.hostname, addresses))
  }

  private async through(proxy: URL, target: URL, signal: AbortSignal): Promise<Socket> {
    let socket: Socket
    try {
      socket = await this.connect(bareHost(proxy), portOf(proxy), signal)
      if (proxy.protocol === 'https:') socket = await this.secure(socket, proxy, signal)
    } catch (error) {
      const { cause, reason } = verdictOfError(error)
      if (cause === 'local') throw error
      throw new RequestFailure(failed('connect', `The proxy ${proxy.host} cannot be reached. ${reason}`))
    }
    return forwards(proxy, target) ? socket : openTunnel(socket, proxy, target, CONNECT_MS)
  }

  private connect(host: string, port: number, signal: AbortSignal, check?: (all: string[]) => void): Promise<Socket> {
    const { resolve = systemResolver } = this.options
    const lookup: LookupFunction = (_, __, done) => {
      if (isLocalhostName(host)) return process.nextTick(done, null, LOOPBACK)
      resolve(host, (error, addresses) => {
        try {
          if (!error) check?.(addresses.map(({ address }) => address))
        } catch (refusal) {
          error = refusal as Error
        }
        process.nextTick(done, error, addresses)
      })
    }
    return whenReady(net.connect({ host, port, lookup, autoSelectFamily: true, noDelay: true }), 'connect', signal)
  }

  private secure(socket: Socket, target: URL, signal: AbortSignal, rejectUnauthorized = true): Promise<tls.TLSSocket> {
    const host = bareHost(target).replace(/\.$/, '')
    const servername = net.isIP(host) ? undefined : host
    const secureContext = this.certificates.context
    const options = { socket, host, servername, secureContext, rejectUnauthorized, ALPNProtocols: ['http/1.1'] }
    return whenReady(tls.connect(options), 'secureConnect', signal)
  }
}

function whenReady<Kind extends Socket>(socket: Kind, event: string, signal: AbortSignal): Promise<Kind> {
  const late = (): unknown => socket.destroy(new RequestFailure(failed('connect', 'The connection timed out')))
  const cancel = (): unknown => socket.destroy(signal.reason)
  const timer = setTimeout(late, CONNECT_MS)
  const ready = new Promise<Kind>((resolve, reject) => socket.on('error', reject).once(event, () => resolve(socket)))
  if (signal.aborted) cancel()
  signal.addEventListener('abort', cancel)
  return ready.finally(() => {
    clearTimeout(timer)
    signal.removeEventListener('abort', cancel)
  })
}
