// The sample's second half: a valley that argues about a dam, today and in an archive.
import { SAMPLE_ARCHIVE } from '../../../shared/archive'
import { YEARS } from './archive'
import { CAMPS, homeOf } from './camps'
import { NEUTRALS, TODAY, valleyPages } from './pages'

const SEEDS_PER_CAMP = 6

export interface ValleySeed {
  url: string
  stance?: string
}

const bestKnown = (count: number): ValleySeed[] =>
  CAMPS.flatMap(({ sites, stance }) => sites.slice(0, count).map((name) => ({ url: homeOf(name), stance })))

export const DEBATE = {
  seeds: bestKnown(SEEDS_PER_CAMP),
  hosts: [...new Set(valleyPages(TODAY).map(([url]) => new URL(url).host))],
}

/** A study of the past starts from the whole corpus, coded with the side that each site took in the end. */
export const PAST = {
  seeds: [...bestKnown(Infinity), ...NEUTRALS.map(({ url }): ValleySeed => ({ url }))],
  host: new URL(SAMPLE_ARCHIVE).host,
  years: YEARS.map(({ year }) => String(year)),
}
