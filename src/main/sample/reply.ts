import { createHash } from 'node:crypto'

export interface Reply {
  status: number
  headers: Record<string, string>
  body: string
}

const NEWEST = Date.UTC(2024, 5, 1)
const DAY = 86_400_000

/** Stands in for randomness, so that every run serves the same bytes. */
export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16)
}

export function pick(text: string, choices: number): number {
  return parseInt(digest(text).slice(0, 8), 16) % choices
}

export function ok(body: string, type = 'text/html'): Reply {
  const headers = {
    'content-type': type.startsWith('text/') ? `${type}; charset=utf-8` : type,
    etag: `"${digest(body)}"`,
    'last-modified': new Date(NEWEST - pick(body, 1500) * DAY).toUTCString(),
  }
  return { status: 200, headers, body }
}

export function redirect(location: string, status = 301): Reply {
  return { status, headers: { location }, body: '' }
}

export const NOT_FOUND: Reply = {
  status: 404,
  headers: { 'content-type': 'text/html; charset=utf-8' },
  body: '<!doctype html><html lang="en"><title>Not found</title><p>There is no page at this address.</p></html>',
}
