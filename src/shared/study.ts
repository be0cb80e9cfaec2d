// The study record: what the researcher did to a crawl, in order.
import type { Agreement, Disagreement, SiteStatus } from './corpus'
import type { Settings } from './settings'
import type { Phase } from './status'

/** What the robot was told, or came to. */
export type CrawlEvent =
  | { kind: 'run'; phase: Phase; pages: number; settings: Settings }
  | { kind: 'settings'; change: Partial<Settings> }
  | { kind: 'exclusions'; exclusions: string[] }
  | { kind: 'steering'; text: string }

/** What was done to the corpus. */
export type CorpusEvent =
  | { kind: 'seeds'; seeds: string[]; codes: string[] }
  | { kind: 'decide'; sites: string[]; status: SiteStatus; note?: string }
  | { kind: 'snowball'; sites: string[]; least: number; passedOver: string[]; platforms?: string[] }
  | { kind: 'code'; on: 'site' | 'page'; name: string; values: [target: string, value: string][]; note?: string }
  | { kind: 'define'; site: string; name: string; prefixes: string[] }
  | {
      kind: 'split'
      site: string
      parts: { name: string; prefixes: string[] }[]
      rest?: SiteStatus
      later?: { like: string[]; except: string[] }
    }
  | { kind: 'merge'; sites: string[]; name: string }
  | {
      kind: 'table'
      source: string
      rows: number
      sites: string[]
      cleared: number
      takenIn: number
      agreement?: Agreement[]
      disagreements?: Disagreement[]
    }
  | { kind: 'domains'; sites: string[] }
  | { kind: 'undo'; entry: number; text: string }

export type StudyEvent = CrawlEvent | CorpusEvent

export interface StudyEntry {
  id: number
  at: number
  text: string
  event: StudyEvent
  undone: boolean
}
