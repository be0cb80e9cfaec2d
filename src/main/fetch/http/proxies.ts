// Which proxy an origin is reached through, and the tunnel that leads through it.
import type { Socket } from 'node:net'
import ipaddr from 'ipaddr.js'
import { Client } from 'undici'
import { InputError } from '../../../shared/errors'
import type { Headers } from '../../readers'
import { isLocalhostName } from './addresses'
import { failed, RequestFailure } from './failures'
import { systemProxyFor } from './system-proxy'

const SOCKS: Record<string, 4 | 5> = { 'socks:': 5, 'socks5:': 5, 'socks5h:': 5, 'socks4:': 4, 'socks4a:': 4 }

const variable = (name: string): string => process.env[name] || process.env[name.toUpperCase()] || ''
export const bareHost = ({ hostname }: URL): string => hostname.replace(/^\[|\]$/g, '')
export const portOf = ({ port, protocol }: URL): number =>
  Number(port) || (SOCKS[protocol] ? 1080 : protocol === 'https:' ? 443 : 80)

export class Proxies {
  private readonly byProtocol = new Map(['http', 'https'].map((scheme) => [`${scheme}:`, proxyFromEnvironment(scheme)]))
  private readonly exceptions = variable('no_proxy')
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((entry) => entry.replace(/^\*?\./, ''))

  /** Null for a direct connection. The environment goes before the system's settings. */
  async find(target: URL): Promise<URL | null> {
    // To a proxy, localhost is another machine.
    if (isLocalhostName(target.hostname) || this.isException(target)) return null
    return this.byProtocol.get(target.protocol) ?? systemProxyFor(target.origin)
  }

  private isException(target: URL): boolean {
    const names = [bareHost(target), target.hostname, `${target.hostname}:${portOf(target)}`]
    return this.exceptions.some(
      (entry) =>
        entry === '*' || isInRange(bareHost(target), entry) || names.some((name) => `.${name}`.endsWith(`.${entry}`)),
    )
  }
}

/** As in curl, a range such as 10.0.0.0/8 holds for addresses, and no name is looked up for it. */
function isInRange(host: string, entry: string): boolean {
  const range = entry.replace(/[[\]]/g, '')
  if (!ipaddr.isValidCIDR(range) || !ipaddr.isValid(host)) return false
  const [address, [start, bits]] = [ipaddr.process(host), ipaddr.parseCIDR(range)]
  return address.kind() === start.kind() && address.match(start, bits)
}

function proxyFromEnvironment(scheme: string): URL | null {
  const name = variable(`${scheme}_proxy`) ? `${scheme}_proxy` : 'all_proxy'
  const address = variable(name)
  if (!address) return null
  const proxy = URL.parse(address.includes('://') ? address : `http://${address}`)
  if (proxy?.hostname && (SOCKS[proxy.protocol] || /^https?:$/.test(proxy.protocol))) return proxy
  throw new InputError(`${name.toUpperCase()} is not the address of an HTTP or SOCKS proxy.`)
}

/** An HTTP proxy takes plain requests as they are. All else needs a tunnel. */
export const forwards = (proxy: URL, target: URL): boolean => !SOCKS[proxy.protocol] && target.protocol === 'http:'

const loginOf = ({ username, password }: URL): string[] => [username, password].map(decodeURIComponent)

export function proxyHeaders(proxy: URL): Headers {
  const login = Buffer.from(loginOf(proxy).join(':')).toString('base64')
  return proxy.username ? { 'proxy-authorization': `Basic ${login}` } : {}
}

export function proxyRefusal(why: number | string): RequestFailure {
  const reason = why === 407 ? 'it asks for a password (HTTP 407)' : typeof why === 'number' ? `HTTP ${why}` : why
  return new RequestFailure(failed('proxy', `The proxy refused: ${reason}`))
}

/** `socket` is connected to the proxy. The proxy looks the target's name up. */
export async function openTunnel(socket: Socket, proxy: URL, target: URL, timeout: number): Promise<Socket> {
  const type = SOCKS[proxy.protocol]
  if (type) {
    const { SocksClient } = await import('socks')
    const [userId, password] = loginOf(proxy)
    await SocksClient.createConnection({
      command: 'connect',
      existing_socket: socket,
      proxy: { type, host: bareHost(proxy), port: portOf(proxy), userId, password },
      destination: { host: bareHost(target), port: portOf(target) },
      timeout,
    }).catch((error: Error) => Promise.reject(proxyRefusal(error.message)))
    return socket
  }
  const path = `${target.hostname}:${portOf(target)}`
  const client = new Client(proxy.origin, {
    connect: (_, done) => queueMicrotask(() => done(null, socket)),
    headersTimeout: timeout,
  })
  try {
    const headers = { host: path, ...proxyHeaders(proxy) }
    const { statusCode } = await client.connect({ path, headers })
    if (statusCode === 200) return socket
    socket.destroy()
    throw proxyRefusal(statusCode)
  } finally {
    await client.destroy()
  }
}
