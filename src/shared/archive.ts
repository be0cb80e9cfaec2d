// Web archives whose addresses are a prefix, a time stamp and the page's own address.
import { z } from 'zod'

export interface Archive {
  name: string
  /** What stands before the time stamp. */
  prefix: string
  /** The least time between two requests, in milliseconds. */
  leastDelay: number
}

/** The pace is four fifths of the strictest limit that each has published for replays: 600 and 400 a minute. */
export const NAMED_ARCHIVES = {
  wayback: { name: 'the Wayback Machine', prefix: 'https://web.archive.org/web/', leastDelay: 125 },
  arquivo: { name: 'Arquivo.pt', prefix: 'https://arquivo.pt/noFrame/replay/', leastDelay: 188 },
} as const satisfies Record<string, Archive>

export const SAMPLE_ARCHIVE = 'http://archive.localhost/web/'

/** The value of the setting for a crawl of today's web. */
export const LIVE_WEB = ''

const THIS_MACHINE = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\])$/

const isNamed = (setting: string): setting is keyof typeof NAMED_ARCHIVES => Object.hasOwn(NAMED_ARCHIVES, setting)

/** People paste a prefix without its last slash, or the whole address of a copy. */
function settingOf(typed: string): string | null {
  const word = typed.toLowerCase()
  if (word === LIVE_WEB || word === 'none') return LIVE_WEB
  if (isNamed(word)) return word
  const url = URL.parse(typed.replace(/\/(?:\d{4,14}(?:[a-z]{2}_)?|\*)\/(?:https?:|www\.).*/i, '/'))
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) return null
  const prefix = url.origin + url.pathname.replace(/\/?$/, '/')
  return Object.entries(NAMED_ARCHIVES).find(([, named]) => named.prefix === prefix)?.[0] ?? prefix
}

const error =
  'must be wayback, arquivo, or what stands before the time stamp in an archive’s addresses, without a password'

export const archiveSchema = z
  .string({ error })
  .transform((typed) => settingOf(typed.trim()))
  .pipe(z.string({ error }))

/** A named archive keeps its pace under any prefix. Another gets the slower of the two, unless it is on this machine. */
export function archiveOf(setting: string): Archive {
  if (isNamed(setting)) return NAMED_ARCHIVES[setting]
  const { host, hostname } = new URL(setting)
  const named = Object.values(NAMED_ARCHIVES).find(({ prefix }) => new URL(prefix).hostname === hostname)
  const leastDelay = THIS_MACHINE.test(hostname) ? 0 : NAMED_ARCHIVES.arquivo.leastDelay
  return { name: `the archive at ${host}`, leastDelay, ...named, prefix: setting }
}
