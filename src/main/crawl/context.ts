// What the parts of a running crawl are given from outside.
import type { Settings } from '../../shared/settings'
import type { LogEntry } from '../../shared/status'
import type { Sitemap } from '../readers/sitemap'
import type { CrawlWriter } from '../store/writer'
import type { Baseline } from './baseline'
import type { Digest, DigestRequest } from './digest'
import type { Resolver } from '../fetch/http/connections'

export interface Parsers {
  digest(request: DigestRequest): Promise<Digest | null>
  sitemap(bytes: Uint8Array): Promise<Sitemap | string>
}

export interface CrawlContext {
  writer: CrawlWriter
  parsers: Parsers
  /** `user:password` for each origin. */
  logins: ReadonlyMap<string, string>
  /** See ConnectionOptions. */
  ports: ReadonlyMap<string, number>
  resolve?: Resolver
  baseline?: Baseline
  settings(): Settings
  /** The query that best-first order follows. */
  query(): string
  now(): number
  /** A pause is on its way, so no request may start. */
  isPauseDue(): boolean
  log(level: LogEntry['level'], text: string, node?: number): void
}
