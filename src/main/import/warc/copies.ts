// A page that was saved under a wrapper's address, such as the Wayback Machine's, is a capture of its target.
import { capturedAt } from '../../fetch/archive/capture'
import { isSuccess, locationOf } from '../../fetch/http/replies'
import { copiedPage, originalOf } from '../../graph/wrappers'
import type { Headers } from '../../readers'
import type { Capture } from './captures'

/** What stands before the time stamp in the path of an archive's copy. */
const REPLAY_PATH = /^https?:\/\/([^/]+)([^?]*?\/)\d{4,14}(?:[a-z]{2}_)?\/(?:https?:|[\w-]+\.)/
/** Where each of an archive's additions starts and ends. */
const ADDED_BY_ARCHIVE: [start: RegExp, end: string][] = [
  [/<!-- BEGIN WAYBACK TOOLBAR INSERT -->/, '<!-- END WAYBACK TOOLBAR INSERT -->'],
  [/<script[^<>]{0,200}(?:archive\.org\/includes|\/_static\/js)\//, '<!-- End Wayback Rewrite JS Include -->'],
  [/<!-- WB Insert -->/, '<!-- End WB Insert -->'],
  [/<!--\s{1,20}FILE ARCHIVED ON /, '-->'],
  [/<!--\s{1,20}playback timings/, '-->'],
]

function without(text: string, [start, end]: [RegExp, string]): string {
  const from = text.search(start)
  const to = from < 0 ? -1 : text.indexOf(end, from)
  return to < 0 ? text : text.slice(0, from) + text.slice(to + end.length)
}

/** Null for a reply that says nothing of the target: the wrapper's own error, or a redirect back to the same page. */
export function asOriginal(capture: Capture): Capture | null {
  const { url, response } = capture
  if (capture.verdict) return capture
  const original = originalOf(url)
  const named = response && response.status >= 300 && response.status < 400 ? locationOf(url, response) : null
  const location = named && (originalOf(named)?.url ?? named)
  if (!original) return location === url && named !== url ? null : capture
  const archived = response && capturedAt(response)
  const isAnswer = !response || isSuccess(response.status) || response.status === 304
  if (location === original.url || (!isAnswer && !archived && copiedPage(url))) return null
  const at = archived ?? original.capturedAt ?? capture.at
  const headers: Headers = { ...response?.headers, ...(location && { location }) }
  if (archived ?? original.capturedAt) {
    headers['memento-datetime'] = new Date(at).toUTCString()
    headers['link'] = `<${url}>; rel="memento"`
  }
  return { ...capture, url: original.url, copy: url, at, response: response && { ...response, startedAt: at, headers } }
}

/** A page or a style sheet without the archive's toolbar, and with its addresses as they were before the archive's replay. */
export function withoutReplay({ copy, response }: Capture, body: Buffer): Buffer {
  const [, host, path] = REPLAY_PATH.exec(copy ?? '') ?? []
  if (!host || !/html|css|^$/i.test(response?.headers['content-type'] ?? '')) return body
  const prefix = String.raw`(?:(?:https?:)?//${RegExp.escape(host)})?${RegExp.escape(path!)}\d{4,14}(?:[a-z]{2}_)?/`
  const text = ADDED_BY_ARCHIVE.reduce(without, body.toString('latin1'))
  return Buffer.from(text.replace(new RegExp(`${prefix}(?=https?:|//|mailto:)`, 'g'), ''), 'latin1')
}
