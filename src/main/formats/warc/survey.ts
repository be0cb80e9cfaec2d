// The first pass over the archives. It chooses one capture of each address, so the order of the files does not matter.
import type { z } from 'zod'
import type { Job } from '../../../shared/job'
import { addressIn, eachRecord, needsBody, payloadKeys, readCapture, type Capture } from './captures'
import { ownKind, provenanceRecord, readOwn } from './own-records'
import type { WarcRecord } from './records'

export interface Choice {
  /** The number of its record. */
  ordinal: number
  at: number
  worth: number
  /** For a revisit whose body must be found. */
  revisit?: { capture: Capture; keys: string[] }
}

export interface Survey {
  chosen: Map<string, Choice>
  /** Those that Orbweaver or Heritrix wrote down. */
  seeds: Set<string>
  provenance: z.output<typeof provenanceRecord> | null
}

interface Exchange {
  url: string | null
  /** Its own id and those of the records that were made with it. */
  ids: string[]
}

const MAX_METADATA = 16 * 1024 * 1024

export async function survey(paths: readonly string[], job: Job, warn: (text: string) => void): Promise<Survey> {
  const found: Survey = { chosen: new Map(), seeds: new Set(), provenance: null }
  // A request stands just before or just after its response, so each response waits for the next one.
  let waiting: (Exchange & { url: string; choice: Choice }) | null = null
  let notGet: Exchange | null = null
  const settle = (): void => {
    if (waiting && isBetter(waiting.choice, found.chosen.get(waiting.url)))
      found.chosen.set(waiting.url, waiting.choice)
    waiting = null
  }

  await eachRecord(paths, { job, doing: 'Looking through the archive', warn }, async (record, ordinal) => {
    const capture = await readCapture(record)
    if (capture) {
      await record.finish()
      settle()
      const exchange = exchangeOf(record)
      if (belongTogether(exchange, notGet)) return
      const choice: Choice = { ordinal, at: capture.at, worth: worthOf(capture) }
      if (capture.isRevisit && needsBody(capture)) choice.revisit = { capture, keys: payloadKeys(record) }
      waiting = { ...exchange, url: capture.url, choice }
    } else if (record.type === 'request') {
      notGet = /^(?!GET )[A-Z]+ /.test(await record.line()) ? exchangeOf(record) : null
      if (belongTogether(waiting, notGet)) waiting = null
    } else if (ownKind(record) === 'provenance') {
      const provenance = await readOwn(record, provenanceRecord)
      found.provenance ??= provenance
      for (const seed of provenance?.seeds ?? []) found.seeds.add(seed)
    } else if (record.type === 'metadata' && /warc-fields/.test(record.fields['content-type'] ?? '')) {
      const isSeed = record.left < MAX_METADATA && /^seed:?\s*$/m.test((await record.rest()).toString('latin1'))
      const url = isSeed && addressIn(record)
      if (url) found.seeds.add(url)
    }
  })
  settle()
  return found
}

function exchangeOf(record: WarcRecord): Exchange {
  const { 'warc-record-id': id = '', 'warc-concurrent-to': others = '' } = record.fields
  return { url: addressIn(record), ids: `${id}\n${others}`.split('\n').filter(Boolean) }
}

function belongTogether(a: Exchange | null, b: Exchange | null): boolean {
  return a !== null && b !== null && a.url === b.url && a.ids.some((id) => b.ids.includes(id))
}

/** A real answer beats "not modified", a part of a page and a passing fault, however old it is. */
function worthOf({ response, verdict }: Capture): number {
  const status = response?.status ?? 200
  if (verdict) return 0
  return status >= 500 || [206, 304, 408, 429].includes(status) ? 1 : 2
}

function isBetter(choice: Choice, earlier: Choice | undefined): boolean {
  return !earlier || (choice.worth - earlier.worth || choice.at - earlier.at) >= 0
}
