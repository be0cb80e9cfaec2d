// Which crawl is open.
import { existsSync, mkdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { app } from 'electron'
import type { AppEvent } from '../../shared/api'
import type { AppState } from '../../shared/api/app'
import type { LogEntry } from '../../shared/status'
import { explainFileError, OpenCrawl, type OpenCrawlEvent, type NewCrawl } from '../api/desktop'
import type { Preferences } from './preferences'

const RECENTS = 8
const LOG_KEPT = 500

const nameOf = (path: string): string => basename(path).replace(/\.orb$/i, '')

export class Workspace {
  openCrawl: OpenCrawl | null = null
  sessionId = 0
  private log: LogEntry[] = []
  /** Opening and closing take turns. */
  private turn: Promise<unknown> = Promise.resolve()
  private readonly listeners = new Set<(event: AppEvent) => void>()

  constructor(
    private readonly preferences: Preferences,
    private readonly granted: Set<string>,
    send: (event: AppEvent) => void,
  ) {
    this.listeners.add(send)
  }

  get current(): OpenCrawl {
    if (!this.openCrawl) throw new Error('No crawl is open.')
    return this.openCrawl
  }

  get folder(): string {
    return this.preferences.values.folder ?? join(app.getPath('documents'), 'Orbweaver')
  }

  /** Hears what the renderer hears about crawls. Returns the function that ends the listening. */
  listen(listener: (event: AppEvent) => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  /** Resolves once no crawl is being opened or closed. */
  async settled(): Promise<void> {
    await this.turn
  }

  state(): AppState {
    const { openCrawl, sessionId, log, folder } = this
    const recents = this.preferences.values.recents.filter(({ path }) => existsSync(path))
    for (const { path } of recents) this.granted.add(path)
    const crawl = openCrawl && {
      sessionId,
      log,
      path: openCrawl.path,
      name: nameOf(openCrawl.path),
      status: openCrawl.status,
      scoring: openCrawl.scoring,
      studyScoring: openCrawl.studyScoring,
      layout: openCrawl.layout,
    }
    return { crawl, recents, folder, settings: this.preferences.values.settings }
  }

  /** A name in the folder for new crawls that no file has yet. */
  freePath(name: string): string {
    try {
      mkdirSync(this.folder, { recursive: true })
    } catch (error) {
      throw explainFileError(error, this.folder, 'written')
    }
    const stem =
      name
        .replace(/[^\p{L}\p{N}.-]+/gu, '-')
        .replace(/^[.-]+|[.-]+$/g, '')
        .slice(0, 60) || 'crawl'
    for (let n = 1; ; n++) {
      const path = join(this.folder, `${stem}${n > 1 ? `-${n}` : ''}.orb`)
      if (!existsSync(path)) return path
    }
  }

  /** Makes a crawl file, opens it and starts the robot. */
  async create(name: string, fresh: NewCrawl): Promise<OpenCrawl> {
    const openCrawl = await this.inTurn(() => this.replace(this.freePath(name), fresh))
    await openCrawl.steering.call('crawl.resume', undefined)
    return openCrawl
  }

  async open(path: string): Promise<OpenCrawl> {
    return this.inTurn(async () => (this.openCrawl?.path === path ? this.openCrawl : this.replace(path)))
  }

  close(): Promise<void> {
    return this.inTurn(() => this.swap(null))
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(work)
    this.turn = result.catch(() => {})
    return result
  }

  /** The crawl that is open stays so if the other cannot be opened. */
  private async replace(path: string, fresh?: NewCrawl): Promise<OpenCrawl> {
    let openCrawl: OpenCrawl | undefined
    const early: OpenCrawlEvent[] = []
    const hear = (event: OpenCrawlEvent): void => {
      if (openCrawl === this.openCrawl) this.tell(event)
      else if (event.type === 'message') early.push(event)
    }
    openCrawl = await OpenCrawl.open(path, hear, fresh)
    await this.swap(openCrawl)
    for (const event of early) this.tell(event)
    return openCrawl
  }

  private async swap(next: OpenCrawl | null): Promise<void> {
    const previous = this.openCrawl
    this.openCrawl = next
    this.sessionId++
    if (next) this.granted.add(next.path)
    this.log = []
    for (const openCrawl of [previous, next]) if (openCrawl) this.remember(openCrawl)
    this.tell({ type: 'state', state: this.state() })
    await previous?.close()
  }

  private remember({ path, status }: OpenCrawl): void {
    const entry = { path, name: nameOf(path), pages: status.counts.fetched, openedAt: Date.now() }
    const others = this.preferences.values.recents.filter((recent) => recent.path !== path)
    this.preferences.update({ recents: [entry, ...others].slice(0, RECENTS) })
    void app.whenReady().then(() => app.addRecentDocument(path))
  }

  private tell(event: AppEvent): void {
    if (event.type === 'log') this.log = [...this.log, ...event.entries].slice(-LOG_KEPT)
    for (const listener of this.listeners) listener(event)
  }
}
