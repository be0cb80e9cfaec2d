// Opens the two sides of a comparison: two files, or two periods of one.
import type { Sides } from '../../shared/api/changes'
import { InputError } from '../../shared/errors'
import type { Job } from '../../shared/job'
import { INHERITED, spanOf } from '../../shared/period'
import { withAnalysis, type Analysis } from '../analysis/analysis'
import { studyPeriods } from '../store/captures'
import { withReader } from '../store/reader'
import { Comparison } from './compare'
import { ComparedCrawl } from './compared-crawl'
import { siteNetwork } from './site-network'

/** The job's file is the later side. Both are seen with its sites, and with the links that count in it. */
export function withComparison<Result>(
  job: Job,
  sides: Sides,
  use: (comparison: Comparison) => Result,
): Promise<Awaited<Result>> {
  const compare = (earlier: ComparedCrawl, later: ComparedCrawl): Result =>
    use(new Comparison(earlier, later, job, sides.observedInBoth ? observedInBoth(earlier, later) : undefined))
  const laterAt = (at?: string): Pick<Job, 'file' | 'scoring'> => ({
    ...job,
    scoring: { ...job.scoring, ...(at && { at }) },
  })
  const { path } = sides
  if (!path) {
    const { from, to } = periodsToCompare(job.file, sides)
    const side = (analysis: Analysis, at: string): ComparedCrawl =>
      new ComparedCrawl(analysis, at === INHERITED ? 'the imported network' : at)
    return withAnalysis(laterAt(to), (later) => compare(side(later.through({ at: from }), from), side(later, to)))
  }
  return withAnalysis(laterAt(sides.to), (later) => {
    const { at: _, ...lens } = later.lens
    const scoring = { ...lens, ...(sides.from && { at: sides.from }) }
    return withAnalysis({ file: path, scoring, corpusFrom: later.reader }, (earlier) =>
      compare(...ComparedCrawl.visits(earlier, later)),
    )
  })
}

/** By default the last period, and the one before it. */
function periodsToCompare(file: string, given: Sides): { from: string; to: string } {
  const periods = given.from && given.to ? [] : withReader(file, studyPeriods).map(({ period }) => period)
  const startOf = (period: string): number => (period === INHERITED ? -Infinity : spanOf(period)!.from)
  const to = given.to ?? periods.at(-1)
  const from = given.from ?? periods.findLast((period) => to && startOf(period) < startOf(to))
  if (!from || !to) {
    throw new InputError(
      periods.length
        ? `The study has no period before ${to}. Its periods are ${periods.join(', ')}.`
        : 'The study has only one period. Name two files to compare, or add a period to it.',
    )
  }
  const [first, second] = [spanOf(from)!, spanOf(to)!]
  if (first.from < second.to && second.from < first.to) {
    throw new InputError(`The periods ${from} and ${to} overlap, so a capture would be compared with itself.`)
  }
  return { from, to }
}

function observedInBoth(...sides: [ComparedCrawl, ComparedCrawl]): Set<string> {
  const [then, now] = sides.map(({ analysis }) => new Set(siteNetwork(analysis).observed.keys()))
  return then!.intersection(now!)
}
