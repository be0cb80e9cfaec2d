import { once } from 'node:events'
import type { IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { NOT_FOUND, type Reply } from './reply'
import { createRouter } from './router'
import { SEEDED, SITES } from './sites'
import { DEBATE, PAST } from './valley'

/** The URLs name no port, so that a saved crawl outlives the server. The crawler maps `hosts` to the real one. */
export const SAMPLE: { seeds: string[]; query: string; hosts: string[]; hub: string } = {
  seeds: SEEDED.map(({ host }) => `http://${host}/`),
  query: 'web robots',
  hosts: [...SITES.map(({ host }) => host), ...DEBATE.hosts],
  hub: 'http://university.localhost/courses/retrieval/reading.html',
}

export { DEBATE, PAST }

export interface SampleServer {
  port: number
  close(): Promise<void>
}

/** Serves all the sample sites on one loopback port, told apart by the Host header, and enters each in `ports`. */
export async function serveSample(ports?: Map<string, number>): Promise<SampleServer> {
  const route = createRouter()
  const server = process.getBuiltinModule('node:http').createServer((request, response) => {
    const url = requestedUrl(request)
    const reply = url ? route(url) : NOT_FOUND
    if (isUnchanged(request, reply)) response.writeHead(304, reply.headers).end()
    else
      response
        .writeHead(reply.status, { ...reply.headers, 'content-length': Buffer.byteLength(reply.body) })
        .end(reply.body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  for (const host of [...SAMPLE.hosts, PAST.host]) ports?.set(host, port)
  return {
    port,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve())
        server.closeAllConnections()
      }),
  }
}

function requestedUrl(request: IncomingMessage): URL | null {
  const url = URL.parse(`http://${request.headers.host}${request.url}`)
  if (url) url.port = ''
  return url
}

function isUnchanged({ headers }: IncomingMessage, reply: Reply): boolean {
  if (reply.status !== 200) return false
  const tags = headers['if-none-match']
  if (tags)
    return tags === '*' || tags.split(',').some((tag) => tag.trim().replace(/^W\//, '') === reply.headers['etag'])
  return Date.parse(headers['if-modified-since'] ?? '') >= Date.parse(reply.headers['last-modified'] ?? '')
}
