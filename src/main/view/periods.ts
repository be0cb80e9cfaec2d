import type { CapturedPeriod } from '../../shared/period'
import type { Analysis } from '../analysis/analysis'
import { lastResponse, studyPeriods } from '../store/captures'

interface Periods {
  periods: CapturedPeriod[]
  /** Of any period. */
  lastResponse: number
}

const known = new WeakMap<Analysis['reader'], Periods>()

/** Listing the periods reads every capture, so it is done again only when there is a new one. */
export function periodsOf({ reader }: Analysis): Periods {
  const last = lastResponse(reader)
  if (known.get(reader)?.lastResponse !== last) known.set(reader, { periods: studyPeriods(reader), lastResponse: last })
  return known.get(reader)!
}
