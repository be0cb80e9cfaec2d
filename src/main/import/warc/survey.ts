// The first pass over the archives. It chooses one capture of each address, so the order of the files does not matter.
import type { z } from 'zod'
import type { Job } from '../../../shared/job'
import { isSuccess } from '../../fetch/http/replies'
import { eachRecord } from './archives'
import { addressIn, hasContent, payloadKeys, readCapture, saysNotModified, type Capture } from './captures'
import { ownKind, provenanceRecord, readOwn } from './own-records'
import type { WarcRecord } from './records'
import type { Archives } from './wacz'

export interface Choice {
  /** The number of its record. */
  ordinal: number
  at: number
  worth: number
  /** `content`: a whole 2xx reply. `unchanged`: it says only that the copy before it still holds. */
  holds: 'content' | 'unchanged' | 'other'
  /** For a revisit whose body must be found. */
  revisit?: { capture: Capture; keys: string[] }
}

export interface Survey {
  chosen: Map<string, Choice>
  /** Those that Orbweaver, Heritrix or a WACZ file names. */
  seeds: Set<string>
  provenance: z.output<typeof provenanceRecord> | null
  /** How many records there are of each type. */
  types: Map<string, number>
}

interface Exchange {
  url: string | null
  /** Its own id and those of the records that were made with it. */
  ids: string[]
}

const MAX_METADATA = 16 * 1024 * 1024

export async function survey(archives: Archives, job: Job, warn: (text: string) => void): Promise<Survey> {
  const found: Survey = { chosen: new Map(), seeds: new Set(archives.seeds), provenance: null, types: new Map() }
  const lastContent = new Map<string, Choice>()
  // A request stands just before or just after its response, so each response waits for the next one.
  let waiting: (Exchange & { url: string; choice: Choice }) | null = null
  let notGet: Exchange | null = null
  const settle = (): void => {
    if (!waiting) return
    const { url, choice } = waiting
    if (isBetter(choice, found.chosen.get(url))) found.chosen.set(url, choice)
    if (choice.holds === 'content' && isBetter(choice, lastContent.get(url))) lastContent.set(url, choice)
    waiting = null
  }

  await eachRecord(archives.files, { job, doing: 'Looking through the archive', warn }, async (record, ordinal) => {
    const type = typeOf(record)
    found.types.set(type, (found.types.get(type) ?? 0) + 1)
    const capture = await readCapture(record)
    if (capture) {
      await record.finish()
      settle()
      const exchange = exchangeOf(record)
      if (!belongTogether(exchange, notGet)) {
        waiting = { ...exchange, url: capture.url, choice: choiceOf(record, capture, ordinal) }
      }
    } else if (type === 'request') {
      notGet = /^(?!GET )[A-Z]+ /.test(await record.line()) ? exchangeOf(record) : null
      if (belongTogether(waiting, notGet)) waiting = null
    } else if (ownKind(record) === 'provenance') {
      const provenance = await readOwn(record, provenanceRecord)
      found.provenance ??= provenance
      for (const seed of provenance?.seeds ?? []) found.seeds.add(seed)
    } else if (type === 'metadata' && (await marksSeed(record))) {
      const url = addressIn(record)
      if (url) found.seeds.add(url)
    }
  })
  settle()
  for (const [url, choice] of found.chosen) {
    if (choice.holds === 'unchanged') found.chosen.set(url, lastContent.get(url) ?? choice)
  }
  return found
}

/** WAT files describe each capture in a JSON record of metadata, and WET files give its text as a conversion. */
function typeOf(record: WarcRecord): string {
  const { type, fields } = record
  const isWat = type === 'metadata' && 'warc-refers-to' in fields && /json/.test(fields['content-type'] ?? '')
  return isWat || type === 'conversion' ? 'extract' : type
}

/** Heritrix says so in the metadata of a capture. Its first versions gave those the type `text/anvl`. */
async function marksSeed(record: WarcRecord): Promise<boolean> {
  if (!/warc-fields|anvl/.test(record.fields['content-type'] ?? '') || record.left > MAX_METADATA) return false
  return /^seed:?[ \t]*(?:true)?\r?$/m.test((await record.rest()).toString('latin1'))
}

function choiceOf(record: WarcRecord, capture: Capture, ordinal: number): Choice {
  const { at, response, isRevisit } = capture
  const status = response?.status ?? 200
  const keys = isRevisit ? payloadKeys(record) : []
  const isUnchanged = status === 304 || (isRevisit && isSuccess(status) && (saysNotModified(record) || !keys.length))
  const worth = worthOf(capture)
  const holds = isUnchanged ? 'unchanged' : worth === 2 && isSuccess(status) ? 'content' : 'other'
  return { ordinal, at, worth, holds, ...(isRevisit && hasContent(capture) && { revisit: { capture, keys } }) }
}

function exchangeOf(record: WarcRecord): Exchange {
  const { 'warc-record-id': id = '', 'warc-concurrent-to': others = '' } = record.fields
  return { url: addressIn(record), ids: `${id}\n${others}`.split('\n').filter(Boolean) }
}

function belongTogether(a: Exchange | null, b: Exchange | null): boolean {
  return a !== null && b !== null && a.url === b.url && a.ids.some((id) => b.ids.includes(id))
}

/** A real answer beats a part of a page and a passing fault, however old it is. */
function worthOf({ response, verdict }: Capture): number {
  const status = response?.status ?? 200
  if (verdict) return 0
  return status >= 500 || [206, 408, 429].includes(status) ? 1 : 2
}

function isBetter(choice: Choice, earlier: Choice | undefined): boolean {
  return !earlier || (choice.worth - earlier.worth || choice.at - earlier.at) >= 0
}
