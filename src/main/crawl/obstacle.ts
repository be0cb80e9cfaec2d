// What a reply that is no page may tell by its body: that it is a stand-in, or that it asks for a login.
import { verdictOfResponse } from '../fetch/http/replies'
import { readMarkup } from '../readers'
import { standInOf } from '../readers/stand-ins'
import type { ResponseRecord, Verdict } from '../store/records'
import { verdictOfStandIn } from './record'

/** Null where the status says all. */
export function verdictOfErrorPage(url: string, response: ResponseRecord, body: Uint8Array | null): Verdict | null {
  const { status, headers } = response
  const document = body && readMarkup({ url, headers, body })
  const standIn = standInOf({ url, status, headers }, document)
  if (standIn) return verdictOfStandIn(standIn)
  if (status !== 401 && !(status === 403 && document?.needs === 'login')) return null
  return { state: 'failed', cause: 'login', reason: `${verdictOfResponse(url, response).reason}: it asks for a login` }
}
