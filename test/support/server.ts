// The one fixture server: a site is a table of routes on a loopback port.
import { createServer, type IncomingHttpHeaders, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'

export type Route = string | RequestListener
export type Routes = Record<string, Route>

export interface Site {
  routes: Routes
  hits: { path: string; method: string; headers: IncomingHttpHeaders; at: number }[]
  mostInFlight: number
  port: number
  url(path?: string): string
  /** The requested paths, without robots.txt. */
  paths(): string[]
  close(): Promise<void>
}

export const respond =
  (status: number, headers = {}, body: string | Uint8Array = ''): RequestListener =>
  (_, response) =>
    response.writeHead(status, headers).end(body)

export const asHtml = (body: string) => respond(200, { 'content-type': 'text/html; charset=utf-8' }, body)
export const asText = (body: string) => respond(200, { 'content-type': 'text/plain' }, body)
export const movedTo = (location: string, status = 302) => respond(status, { location })
export const anchors = (...hrefs: string[]) => hrefs.map((href) => `<a href="${href}">on</a>`).join(' ')
export const doc = (title: string, body = '') => `<!doctype html><title>${title}</title>${body}`

const listenerOf = (route: Route) => (typeof route === 'string' ? asHtml(route) : route)

export const after =
  (ms: number, route: Route): RequestListener =>
  (request, response) =>
    setTimeout(() => listenerOf(route)(request, response), ms)

export const computed =
  (render: (url: URL) => Route): RequestListener =>
  (request, response) =>
    listenerOf(render(new URL(request.url!, `http://${request.headers.host}`)))(request, response)

/** A different made-up word for each number, so that generated pages each say something new. */
export const nonsense = (n: number) => `qu${String(n).replace(/\d/g, (digit) => `${'bcdfghjklm'[Number(digit)]}a`)}z`

/**
 * `name` makes it a site of its own, `name.localhost`, which works on every system.
 * The route `*` takes all other paths but robots.txt.
 */
export async function startSite(routes: Routes, { name = '', port = 0 } = {}): Promise<Site> {
  let inFlight = 0
  const server = createServer((request, response) => {
    const path = request.url!
    site.hits.push({ path, method: request.method!, headers: request.headers, at: performance.now() })
    site.mostInFlight = Math.max(site.mostInFlight, ++inFlight)
    response.on('close', () => inFlight--)
    listenerOf(routes[path] ?? (path === '/robots.txt' ? undefined : routes['*']) ?? respond(404))(request, response)
  })
  await new Promise<void>((listening) => server.listen(port, '127.0.0.1', listening))
  const site: Site = {
    routes,
    hits: [],
    mostInFlight: 0,
    port: (server.address() as AddressInfo).port,
    url: (path = '/') => `http://${name ? `${name}.localhost` : '127.0.0.1'}:${site.port}${path}`,
    paths: () => site.hits.map((hit) => hit.path).filter((path) => path !== '/robots.txt'),
    close: () => new Promise((closed) => server.close(() => closed()).closeAllConnections()),
  }
  return site
}
