import type { FetchRequest, Reply } from './fetcher'
import { isWorthRetrying } from './http/failures'
import { verdictOfResponse } from './http/replies'

const FIRST_WAIT_MS = 500

/** Attempts count from 0. */
export const waitAfter = (attempt: number): number => FIRST_WAIT_MS * 2 ** attempt

/** Whether another try could end differently, and do no harm. */
export function mayRetry({ url, method }: FetchRequest, { response, failure }: Reply): boolean {
  if (method === 'POST' || (!failure && response!.status < 400)) return false
  return isWorthRetrying(failure ?? verdictOfResponse(url, response!), response?.status)
}
