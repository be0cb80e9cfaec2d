// Setting up a second visit.
import { existsSync } from 'node:fs'
import { dirname, relative, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { visitName } from '../../shared/changes'
import { InputError } from '../../shared/errors'
import type { NewCrawl } from '../crawl/new-crawl'
import { isSameFile } from '../files/same-file'
import { withReader, type CrawlReader } from '../store/reader'

/** A timer stands still while the computer sleeps, so the clock is read this often. */
const LOOK_EVERY_MS = 30_000

/** A crawl like the one in `earlier`, whose requests are conditional on it. */
export function nextVisit(earlier: string, output: string): NewCrawl {
  if (isSameFile(earlier, output)) throw new InputError(`${output} is the earlier crawl itself. Choose another name.`)
  return withReader(earlier, (reader) => ({
    seeds: reader.seeds().map(({ url, bare }) => ({ url, bare: bare === 1 })),
    settings: reader.settings(),
    scoring: reader.scoring(),
    baseline: earlier,
    meta: {
      exclusions: reader.meta('exclusions') ?? [],
      requested: requestedSeeds(reader),
      sample: reader.meta('sample') ?? false,
      rests: reader.meta('rests') ?? {},
      // Relative, so that the two files can move together and no private folder is named.
      'note:earlier': relative(dirname(resolve(output)), resolve(earlier)).replaceAll('\\', '/'),
    },
  }))
}

/** Node ids do not carry over, but the seeds of a new crawl are numbered in their order. */
function requestedSeeds(reader: CrawlReader): number[] {
  const requested = new Set(reader.meta('requested'))
  return reader.seeds().flatMap(({ node }, i) => (requested.has(node) ? i : []))
}

/** The crawl that this one is a second visit of, if it is still where it was. It is always a crawl file. */
export function earlierVisit(path: string): string | null {
  const note = withReader(path, (reader) => reader.meta('note:earlier'))
  // A crawl file may come from anyone, and on Windows a look at //host/share would sign in there.
  if (typeof note !== 'string' || /^[\\/]{2}/.test(note)) return null
  const earlier = resolve(dirname(path), note)
  if (isSameFile(earlier, path)) return null
  try {
    return withReader(earlier, () => earlier)
  } catch {
    return null
  }
}

export function freeVisitName(first: string): string {
  let n = 1
  while (existsSync(visitName(first, n))) n++
  return visitName(first, n)
}

/** Ends early, without an error, when the signal is aborted. */
export async function waitUntil(time: number, signal: AbortSignal): Promise<void> {
  while (Date.now() < time && !signal.aborted) {
    await sleep(Math.min(LOOK_EVERY_MS, time - Date.now()), undefined, { signal }).catch(() => {})
  }
}
