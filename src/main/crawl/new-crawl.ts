import type { CorpusEdit } from '../../shared/corpus'
import type { Scoring } from '../../shared/scoring'
import type { Seed } from '../../shared/seeds'
import type { Settings } from '../../shared/settings'
import type { Meta } from '../store/records'

/** What a crawl file is made from. */
export interface NewCrawl {
  seeds: Seed[]
  settings: Settings
  scoring: Scoring
  /** Made before the seeds are added. */
  corpus?: CorpusEdit[]
  /** The path of the script that steers this run. */
  script?: string
  overwrite?: boolean
  /** Further keys of the file's `meta` table. */
  meta?: Partial<Meta>
  /** An earlier crawl file, against which requests are conditional. */
  baseline?: string
}
