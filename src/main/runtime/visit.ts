// Setting up a second visit.
import { existsSync } from 'node:fs'
import { dirname, relative, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { LIVE_WEB } from '../../shared/archive'
import { visitName } from '../../shared/changes'
import { InputError } from '../../shared/errors'
import type { StudyOrigin } from '../../shared/model'
import type { Seed } from '../../shared/seeds'
import { readCorpus } from '../corpus/read'
import type { NewCrawl } from '../crawl/new-crawl'
import { isCrawlFile } from '../files/crawl-files'
import { isSameFile } from '../files/same-file'
import { withReader, type CrawlReader } from '../store/reader'
import { studyLog } from '../store/study-log'

/** A timer stands still while the computer sleeps, so the clock is read this often. */
const LOOK_EVERY_MS = 30_000

export interface NextVisit {
  crawl: NewCrawl
  /** The file that its requests are conditional on. */
  earlier: string
  origin: StudyOrigin
  /** The name of the script that steered the earlier visit. */
  script: string | undefined
}

/** A crawl of today's web like the newest of a series that is still there. `series` has the newest first. */
export function nextVisit(series: readonly string[], output: string): NextVisit {
  const [earlier = series[0]!, ...older] = series.filter((file) => existsSync(file))
  if (isSameFile(earlier, output)) throw new InputError(`${output} is the earlier crawl itself. Choose another name.`)
  return withReader(earlier, (reader) => {
    const { at: _, ...scoring } = reader.scoring()
    const crawl: NewCrawl = {
      seeds: reader.seeds().map(({ url, bare }) => ({ url, bare: bare === 1 })),
      settings: { ...reader.settings(), archive: LIVE_WEB, at: '' },
      scoring,
      baseline: earlier,
      meta: {
        exclusions: reader.meta('exclusions') ?? [],
        sample: reader.meta('sample') ?? false,
        rests: reader.meta('rests') ?? {},
        // Relative, so that the two files can move together and no private folder is named.
        'note:earlier': relative(dirname(resolve(output)), resolve(earlier)).replaceAll('\\', '/'),
      },
    }
    const since = reader.meta('createdAt') ?? 0
    for (const file of older.toReversed()) {
      if (isCrawlFile(file)) withReader(file, (edited) => addEdits(crawl, edited, since))
    }
    crawl.meta!.requested = requestedSeeds(reader, crawl.seeds)
    return { crawl, earlier, origin: reader.origin(), script: reader.meta('script')?.name }
  })
}

/** The researcher may go on working in an older file of a series. What they told the robot there holds for it all. */
function addEdits(crawl: NewCrawl, edited: CrawlReader, since: number): void {
  const edits = studyLog(edited).filter(({ at, undone }) => at > since && !undone)
  if (!edits.length) return
  const own = new Map(edited.seeds().map(({ url, bare }) => [url, { url, bare: bare === 1 }]))
  const isRemoved = ({ url }: Seed): boolean => !own.has(url) && edits.some(({ text }) => text.includes(` ${url}.`))
  const seeds = new Map(crawl.seeds.filter((seed) => !isRemoved(seed)).map((seed) => [seed.url, seed]))
  const corpus = readCorpus(edited)
  for (const { event } of edits) {
    if (event.kind === 'seeds') for (const url of event.seeds) if (own.has(url)) seeds.set(url, own.get(url)!)
    if (event.kind === 'settings') Object.assign(crawl.settings, event.change, { archive: LIVE_WEB, at: '' })
    if (event.kind === 'exclusions') crawl.meta!.exclusions = event.exclusions
    if (event.kind === 'decide' || event.kind === 'snowball' || event.kind === 'table') {
      for (const [status, names] of Map.groupBy(event.sites, (name) => corpus.status(name))) {
        const sites = names.map((name) => ({ name, start: corpus.records.get(name)?.start ?? [] }))
        crawl.corpus = [...(crawl.corpus ?? []), { kind: 'decide', sites, status }]
      }
    }
  }
  crawl.seeds = [...seeds.values()]
}

/** Node ids do not carry over, but the seeds of a new crawl are numbered in their order. */
function requestedSeeds(reader: CrawlReader, seeds: readonly Seed[]): number[] {
  const nodes = new Set(reader.meta('requested'))
  const requested = new Set(reader.seeds().flatMap(({ node, url }) => (nodes.has(node) ? url : [])))
  return seeds.flatMap(({ url }, i) => (requested.has(url) ? i : []))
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

/** It counts on from `n`, so that the name of a visit that was moved away is not used again. */
export function freeVisitName(first: string, n: number): string {
  while (existsSync(visitName(first, n))) n++
  return visitName(first, n)
}

/** Ends early, without an error, when the signal is aborted. */
export async function waitUntil(time: number, signal: AbortSignal): Promise<void> {
  while (Date.now() < time && !signal.aborted) {
    await sleep(Math.min(LOOK_EVERY_MS, time - Date.now()), undefined, { signal }).catch(() => {})
  }
}
