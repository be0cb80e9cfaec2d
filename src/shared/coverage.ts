// How well each site was read, in the words that the window, the exports, the report and the method share.
import { count, plural } from './format'

export const COVERAGE_NAMES = {
  whole: 'Read whole',
  cut: 'Cut by a limit',
  partial: 'Read in part',
  unread: 'Not read',
  unobserved: 'Not observed',
  untried: 'Not tried',
  imported: 'As imported',
} as const
export type Coverage = keyof typeof COVERAGE_NAMES

/** Whom such a site cites is not known. */
export const isUnknown = (coverage: unknown): boolean =>
  coverage === 'unread' || coverage === 'unobserved' || coverage === 'untried'

/** What kept a site from being read whole. Where several did, the first named is given. */
export const OBSTACLE_NAMES = {
  'bot-check': 'bot check',
  'consent-wall': 'consent wall',
  login: 'login',
  parked: 'parked domain',
  queued: 'still queued',
  'site-limit': 'page limit for a site',
  depth: 'depth limit',
  scope: 'outside the scope',
  pattern: 'excluded addresses',
  scripts: 'needs scripts',
  failed: 'errors',
  robots: 'barred to robots',
  dead: 'dead',
  'not-captured': 'not captured',
  moved: 'moved to another site',
  'no-page': 'no web page',
} as const
export type Obstacle = keyof typeof OBSTACLE_NAMES

export interface CoverageCounts {
  /** The sites that are in. The counts of `corpus` add up to it. */
  sites: number
  corpus: Record<Coverage, number>
  /** The same sites, by what kept them from being read whole. */
  obstacles: Partial<Record<Coverage, Partial<Record<Obstacle, number>>>>
  /** The undecided sites of the site graph, and those of them whose own links are not known. */
  others: { sites: number; unknown: number }
  /** The addresses that still wait. */
  queued: number
  /** Those that were not followed, and so cite nobody. */
  shortLinks: number
  /** Nothing waits, and every site that is in was read whole. */
  complete: boolean
}

const AND = new Intl.ListFormat('en-GB')

const PHRASES: Record<Coverage, string> = {
  whole: 'read whole',
  cut: 'cut by a limit',
  partial: 'read in part',
  unread: 'not read',
  unobserved: 'not observed in this period',
  untried: 'not tried',
  imported: 'taken as the imported network has them',
}

/** Such as "Of the 12 sites of the corpus, 9 were read whole and 3 were not read (bot check: 2; dead: 1)." */
export function describeCoverage({ sites, corpus, obstacles }: CoverageCounts): string {
  const parts = (Object.keys(PHRASES) as Coverage[]).flatMap((coverage) => {
    const total = corpus[coverage]
    const why = Object.entries(obstacles[coverage] ?? {}).map(
      ([obstacle, n]) => OBSTACLE_NAMES[obstacle as Obstacle] + (n < total ? `: ${count(n)}` : ''),
    )
    const said = `${total === 1 ? 'was' : 'were'} ${PHRASES[coverage]}${why.length ? ` (${why.join('; ')})` : ''}`
    return total ? { total, said } : []
  })
  if (!parts[0]) return 'The corpus has no site.'
  if (parts.length === 1)
    return `${sites > 1 ? `All ${count(sites)} sites` : 'The one site'} of the corpus ${parts[0].said}.`
  return `Of the ${plural(sites, 'site')} of the corpus, ${AND.format(parts.map(({ total, said }) => `${count(total)} ${said}`))}.`
}

/** What the site graph cannot show, a sentence for each. Empty if the corpus was read whole. */
export function coverageGaps(counts: CoverageCounts): string[] {
  const { sites, corpus, shortLinks } = counts
  return [
    corpus.whole + corpus.imported < sites && describeCoverage(counts),
    shortLinks > 0 &&
      `${plural(shortLinks, 'short link was', 'short links were')} not followed, and ${shortLinks > 1 ? 'cite' : 'cites'} nobody.`,
  ].filter((sentence) => typeof sentence === 'string')
}
