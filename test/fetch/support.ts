import { createServer, type AddressInfo, type Server, type Socket } from 'node:net'
import { onTestFinished, vi } from 'vitest'
import { AddressGuard } from '../../src/main/fetch/http/addresses'
import { HttpClient, type ClientOptions } from '../../src/main/fetch/http/client'
import { DEFAULT_SETTINGS } from '../../src/shared/settings'

export const MAX_BYTES = 1 << 20

/** A client that may enter loopback, finds every name there, and has only the proxies in `env`. */
export function client(options: Partial<ClientOptions> = {}, env: Record<string, string> = {}) {
  for (const name of ['http_proxy', 'https_proxy', 'all_proxy', 'no_proxy']) {
    vi.stubEnv(name.toUpperCase(), '')
    vi.stubEnv(name, env[name] ?? '')
  }
  const made = new HttpClient({
    guard: new AddressGuard(['loopback']),
    resolve: (_, done) => done(null, [{ address: '127.0.0.1', family: 4 }]),
    settings: () => DEFAULT_SETTINGS,
    now: Date.now,
    ...options,
  })
  onTestFinished(() => made.close())
  return made
}

/** The body as text, or the reason why there is none. */
export async function outcome(from: HttpClient, url: string) {
  const { body, failure, response } = await from.fetch({ url, maxBytes: MAX_BYTES })
  return failure?.reason ?? body?.toString() ?? response!.status
}

export async function listen(server: Server) {
  const sockets = new Set<Socket>()
  server.on('connection', (socket) =>
    sockets.add(socket.on('error', () => {}).on('close', () => sockets.delete(socket))),
  )
  await new Promise<void>((done) => server.listen(0, '127.0.0.1', done))
  onTestFinished(() => {
    server.close()
    for (const socket of sockets) socket.destroy()
  })
  const { port } = server.address() as AddressInfo
  return { port, sockets, url: `http://127.0.0.1:${port}/` }
}

/** A server that leaves each request to `answer`, which writes raw bytes. */
export const rawServer = (answer: (socket: Socket, request: string) => unknown) =>
  listen(createServer({ noDelay: true }, (socket) => socket.on('data', (data) => answer(socket, String(data)))))
