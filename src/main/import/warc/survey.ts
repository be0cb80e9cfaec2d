// The first pass over the archives: what the second must know before it meets a record.
import type { Job } from '../../../shared/job'
import { originalOf } from '../../graph/wrappers'
import { eachRecord } from './archives'
import { addressIn, hasContent, payloadKeys, readCapture, type Capture } from './captures'
import { asOriginal } from './copies'
import { ownKind, provenanceRecord, readOwn, type Provenance } from './own-records'
import type { WarcRecord } from './records'
import type { Archives } from './wacz'

export interface Survey {
  /** Each address with the time of its earliest capture, in the order in which they were met. */
  held: Map<string, number>
  /** Those with more than one capture. */
  repeated: Set<string>
  /** The numbers of the records that answer no GET, or that the next record holds with its scripts run. */
  passedOver: Set<number>
  /** The names by which revisits refer to the records that have their bodies. */
  wanted: Set<string>
  /** Those that Orbweaver, Heritrix or a WACZ file names. */
  seeds: Set<string>
  /** Those of the crawl files. */
  studySeeds: Set<string>
  /** The addresses that came from an archive, and not from a crawl file. */
  archived: Set<string>
  provenances: Provenance[]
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
  const found: Survey = {
    held: new Map(),
    repeated: new Set(),
    passedOver: new Set(),
    wanted: new Set(),
    seeds: new Set(),
    studySeeds: new Set(),
    archived: new Set(),
    provenances: [],
    types: new Map(),
  }
  const addSeed = (url: string): void => void found.seeds.add(originalOf(url)?.url ?? url)
  archives.seeds.forEach(addSeed)
  // A request stands just before or just after its response, so each response waits for the next one.
  let waiting: (Exchange & { capture: Capture; ordinal: number }) | null = null
  let notGet: Exchange | null = null
  const settle = (isWanted = true): void => {
    if (waiting && !isWanted) found.passedOver.add(waiting.ordinal)
    else if (waiting) {
      const { url, at } = waiting.capture
      if (found.held.has(url)) found.repeated.add(url)
      found.held.set(url, Math.min(at, found.held.get(url) ?? at))
    }
    waiting = null
  }

  await eachRecord(
    archives.files,
    { job, doing: 'Looking through the archive', warn },
    async (record, ordinal, { isStudy }) => {
      const type = typeOf(record)
      found.types.set(type, (found.types.get(type) ?? 0) + 1)
      const read = await readCapture(record)
      const capture = read && asOriginal(read)
      if (capture) {
        await record.finish()
        settle(!capture.rendered || waiting?.capture.url !== capture.url || waiting.capture.at !== capture.at)
        waiting = { ...exchangeOf(record), capture, ordinal }
        if (!isStudy) found.archived.add(capture.url)
        if (belongTogether(waiting, notGet)) settle(false)
        if (capture.isRevisit && hasContent(capture)) for (const key of payloadKeys(record)) found.wanted.add(key)
      } else if (type === 'request') {
        notGet = /^(?!GET )[A-Z]+ /.test(await record.line()) ? exchangeOf(record) : null
        if (belongTogether(waiting, notGet)) settle(false)
      } else if (ownKind(record) === 'provenance') {
        const provenance = await readOwn(record, provenanceRecord)
        if (provenance) found.provenances.push(provenance)
        for (const seed of provenance?.seeds ?? []) found[isStudy ? 'studySeeds' : 'seeds'].add(seed)
      } else if (type === 'metadata' && (await marksSeed(record))) {
        const url = addressIn(record)
        if (url) addSeed(url)
      }
    },
  )
  settle()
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

function exchangeOf(record: WarcRecord): Exchange {
  const { 'warc-record-id': id = '', 'warc-concurrent-to': others = '' } = record.fields
  return { url: addressIn(record), ids: `${id}\n${others}`.split('\n').filter(Boolean) }
}

function belongTogether(a: Exchange | null, b: Exchange | null): boolean {
  return a !== null && b !== null && a.url === b.url && a.ids.some((id) => b.ids.includes(id))
}
