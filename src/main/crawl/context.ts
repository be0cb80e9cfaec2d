// What the parts of a running crawl are given from outside.
import type { Codes } from '../../shared/corpus'
import type { Goal } from '../../shared/learning'
import type { ScriptAddress } from '../../shared/script'
import type { Settings } from '../../shared/settings'
import type { LogEntry } from '../../shared/status'
import type { Renderer } from '../fetch/browser/renderer'
import type { Fetcher } from '../fetch/fetcher'
import type { AddressGuard } from '../fetch/http/addresses'
import type { Machine } from '../fetch/network'
import type { Session } from '../fetch/session'
import type { Sitemap } from '../readers/sitemap'
import type { CrawlWriter } from '../store/writer'
import type { Baseline } from './baseline'
import type { Digest, DigestRequest } from './digest'

export type Aim = string | Goal

export interface Parsers {
  digest(request: DigestRequest): Promise<Digest | null>
  sitemap(bytes: Uint8Array, address?: string): Promise<Sitemap | string>
}

/** The researcher's script. A fault in it rejects. */
export interface UserScript {
  name: string
  sha256: string
  shouldFetch?(address: ScriptAddress): Promise<boolean>
  onPage?(page: DigestRequest): Promise<Codes>
  close(): Promise<void>
}

/** Other machines, which fetch, render and read in place of this one. */
export interface Workers extends Fetcher, Renderer {
  read<Request, Result>(request: Request): Promise<Result>
}

export interface CrawlContext {
  writer: CrawlWriter
  parsers: Parsers
  session: Session
  guard: AddressGuard
  /** See DialerOptions. */
  ports: ReadonlyMap<string, number>
  machine?: Partial<Machine>
  baseline?: Baseline
  script(): UserScript | null
  workers(): Workers | null
  settings(): Settings
  query(): string
  /** What best-first order heads for: the query, or a learnt code. */
  aim(): Aim
  now(): number
  /** A pause is on its way, so no request may start. */
  isPauseDue(): boolean
  log(level: LogEntry['level'], text: string, node?: number): void
}
