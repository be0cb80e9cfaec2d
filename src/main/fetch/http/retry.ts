import type { Reply } from './client'
import { isWorthRetrying } from './failures'
import { verdictOfResponse } from './replies'

const FIRST_WAIT_MS = 500

export const waitAfter = (attempt: number): number => FIRST_WAIT_MS * 2 ** attempt

/** The milliseconds to wait before another try, or null if this reply stands. Attempts count from 0. */
export function backOff(url: string, { response, failure }: Reply, attempt: number, retries: number): number | null {
  const verdict = failure ?? verdictOfResponse(url, response!)
  return attempt < retries && isWorthRetrying(verdict, response?.status) ? waitAfter(attempt) : null
}
