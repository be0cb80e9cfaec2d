import { posix } from 'node:path'
import type { SiteRecord } from '../../shared/corpus'
import type { CoverageCounts } from '../../shared/coverage'
import type { Filter } from '../../shared/filter'
import type { Scoring } from '../../shared/scoring'
import type { Settings } from '../../shared/settings'
import { GENERATOR } from '../../shared/version'
import type { Analysis } from '../analysis/analysis'
import { coverageOf } from '../analysis/coverage'
import { storedNetwork } from '../analysis/inherited'
import { methodParagraph } from '../reports/method'
import { studyLog } from '../store/study-log'
import type { Export } from './export'

/** What someone needs to repeat the crawl and its scores. It has no time of export, so equal input gives equal bytes. */
export interface Provenance {
  generator: string
  crawledWith: string | null
  /** The first and the last capture of the period, in ISO 8601. */
  started: string | null
  ended: string | null
  /** Nothing is queued, and every site that is in was read whole. */
  complete: boolean
  coverage: CoverageCounts
  seeds: string[]
  settings: Settings
  exclusions: string[]
  scoring: Scoring
  filter: Filter | null
  /** The names of the archives that it was imported from. */
  archives?: string[]
  /** The names of the files that its network was opened from. */
  network?: string[]
  /** The name of the crawl that it is a second visit of. */
  revisits?: string
  /** Once the researcher has defined, coded or decided on a site. */
  study?: {
    method: string
    sites: Pick<SiteRecord, 'name' | 'prefixes' | 'status'>[]
    record: { time: string; text: string; undone: boolean }[]
  }
}

function study(analysis: Analysis): Provenance['study'] {
  const { corpus } = analysis.graph
  return {
    method: methodParagraph(analysis),
    sites: Array.from(corpus.records.values(), ({ name, prefixes }) => ({
      name,
      prefixes,
      status: corpus.status(name),
    })),
    record: studyLog(analysis.reader).map(({ at, text, undone }) => ({
      time: new Date(at).toISOString(),
      text,
      undone,
    })),
  }
}

export function provenance({ analysis, scoring, request }: Export): Provenance {
  const { reader, graph } = analysis
  const period = analysis.captured()
  const coverage = coverageOf(analysis).counts()
  const network = storedNetwork(reader)?.files
  const [archives, earlier] = [reader.meta('note:archives'), reader.meta('note:earlier')]
  return {
    generator: GENERATOR,
    crawledWith: reader.meta('generator') ?? null,
    started: period && new Date(period.from).toISOString(),
    ended: period && new Date(period.to).toISOString(),
    complete: coverage.complete,
    coverage,
    seeds: graph.seeds.map((id) => graph.urls[id]!),
    settings: reader.settings(),
    exclusions: reader.meta('exclusions') ?? [],
    scoring: { ...scoring, ...analysis.lens },
    filter: request.filter ?? null,
    ...(Array.isArray(archives) && { archives: archives.map(String) }),
    ...(network && { network }),
    ...(typeof earlier === 'string' && { revisits: posix.basename(earlier) }),
    ...(graph.corpus.records.size > 0 && { study: study(analysis) }),
  }
}

export function provenanceJson(source: Export): string {
  return `${JSON.stringify(provenance(source), null, 2)}\n`
}
