// A web archive on loopback, with the habits of the Wayback Machine or of pywb.
import type { RequestListener } from 'node:http'
import { site } from '../support/lab'
import { respond } from '../support/server'

type Served = string | { status: number; location?: string; headers?: Record<string, string> }
/** An address, an ISO time, and what was served then. */
export type Capture = [string, string, Served]

const stampOf = (time: string) => new Date(time).toISOString().replace(/\D/g, '').slice(0, 14)
const timeOf = (stamp: string) => Date.parse(stamp.replace(/(....)(..)(..)(..)(..)(..)/, '$1-$2-$3T$4:$5:$6Z'))
const filedAs = (url: string) => url.replace(/^https?:\/\/(www\.)?/, '')

export async function archive(habits: 'wayback' | 'pywb', captures: Capture[]) {
  const own = { trouble: (_url: string): RequestListener | undefined => undefined }
  function answer(path: string): RequestListener {
    const [, stamp, url] = /^\/past\/(\d{14})id_\/(.*)/.exec(path) ?? []
    if (!url) return respond(400)
    const trouble = own.trouble(url)
    if (trouble) return trouble
    const distance = ([, time]: Capture) => Math.abs(Date.parse(time) - timeOf(stamp))
    const [nearest] = captures.filter(([it]) => filedAs(it) === filedAs(url)).sort((a, b) => distance(a) - distance(b))
    if (!nearest) return respond(404)
    const [address, time, served] = nearest
    const copyOf = (target: string) => `/past/${stampOf(time)}id_/${new URL(target, address).href}`
    if (habits === 'wayback' && path !== copyOf(address)) return respond(302, { location: copyOf(address) })
    const marked = { 'memento-datetime': new Date(time).toUTCString() }
    if (typeof served === 'string') return respond(200, { ...marked, 'content-type': 'text/html' }, served)
    const { status, location, headers } = served
    const leads = location && { location: habits === 'wayback' ? copyOf(location) : location }
    return respond(status, { ...marked, ...leads, ...headers })
  }
  const server = await site({ '*': (request, response) => answer(request.url!)(request, response) })
  return Object.assign(own, { server, prefix: server.url('/past/') })
}
