// A crawl as the window has it open: steerable unless its file is read-only, and held in memory for questions.
import type { ArgsOf, ResultOf } from '../../shared/api/call'
import type { ViewCalls } from '../../shared/api/view'
import { InputError, messageOf } from '../../shared/errors'
import type { SavedLayout } from '../../shared/map/layout'
import type { Scoring } from '../../shared/scoring'
import type { CrawlStatus } from '../../shared/status'
import type { NewCrawl } from '../crawl/new-crawl'
import { isWritable, requireFile } from '../store/open'
import { Crawl } from './crawl'
import type { CrawlEvent, ViewThreadEvent } from './messages'
import { Thread } from './thread'
import type { ViewThread } from './threads/view'

export type OpenCrawlEvent = ViewThreadEvent | Exclude<CrawlEvent, { type: 'committed' }>

export class OpenCrawl {
  status!: CrawlStatus
  /** What the window shows, which may be only a trial. */
  scoring!: Scoring
  /** What the file holds. */
  studyScoring!: Scoring
  layout!: SavedLayout
  private crawl: Crawl | null = null
  private thread!: Thread<ViewThread, ViewThreadEvent>
  private loaded!: Promise<void>

  private constructor(
    readonly path: string,
    private readonly emit: (event: OpenCrawlEvent) => void,
  ) {}

  /** Makes the file if `fresh` is given. Resolves before a large crawl is loaded; questions wait for that. */
  static async open(path: string, emit: (event: OpenCrawlEvent) => void, fresh?: NewCrawl): Promise<OpenCrawl> {
    const openCrawl = new OpenCrawl(path, emit)
    openCrawl.startThread()
    try {
      if (!fresh) requireFile(path)
      if (fresh || isWritable(path)) openCrawl.follow(await (fresh ? Crawl.create(path, fresh) : Crawl.open(path)))
      Object.assign(openCrawl, await openCrawl.thread.call('open', path))
      openCrawl.studyScoring = openCrawl.scoring
      openCrawl.status ??= await openCrawl.thread.call('status')
      openCrawl.load()
      return openCrawl
    } catch (error) {
      await openCrawl.close()
      throw error
    }
  }

  get steering(): Crawl {
    if (!this.crawl) throw new InputError('This crawl file is read-only. Copy it to a folder of your own to change it.')
    return this.crawl
  }

  async ask<Name extends keyof ViewCalls>(
    name: Name,
    args: ArgsOf<ViewCalls[Name]>,
  ): Promise<ResultOf<ViewCalls[Name]>> {
    await this.loaded
    return this.thread.call('ask', name, args) as Promise<ResultOf<ViewCalls[Name]>>
  }

  /** Trying a query changes nothing in the file. */
  setScoring(scoring: Scoring): void {
    this.scoring = scoring
    this.notify('setScoring', scoring)
  }

  /** Makes a scoring the study's own, by default the one that is shown. */
  async keepScoring(scoring: Scoring = this.scoring): Promise<void> {
    await this.steering.setScoring(scoring)
    this.studyScoring = scoring
  }

  /** The look of a read-only crawl is kept only while it is open. */
  async saveLayout(layout: SavedLayout): Promise<void> {
    this.layout = layout
    await this.crawl?.call('crawl.saveNote', { name: 'layout', value: layout })
  }

  async close(): Promise<void> {
    // The reader goes first, so that the writer can fold the journal into the file.
    await this.thread.terminate()
    await this.crawl?.close()
  }

  private follow(crawl: Crawl): void {
    this.crawl = crawl
    this.status = crawl.status
    crawl.listen((event) => {
      if (event.type === 'committed') {
        this.notify('committed', event.changed)
        // While no crawl runs, a commit is the researcher's own edit, and they wait to see it.
        if (this.status.phase !== 'running') this.notify('hurry')
        return
      }
      if (event.type === 'status') {
        if (event.status.phase !== 'running') this.notify('hurry')
        const at = event.status.period
        // The robot has turned to another period, and made that the study's own.
        if (at && at !== this.status.period) {
          this.studyScoring = { ...this.studyScoring, at }
          this.setScoring({ ...this.scoring, at })
        }
        this.status = event.status
      }
      this.emit(event)
    })
  }

  private startThread(): void {
    let isSecondCrash = false
    const start = (): void => {
      this.thread = new Thread('view', {}, this.emit, ({ message }) => {
        this.emit({
          type: 'message',
          text: `${message}${isSecondCrash ? ' Open the crawl again.' : ''}`,
          isError: true,
        })
        if (isSecondCrash) return
        isSecondCrash = true
        start()
        this.notify('open', this.path)
        this.load()
        this.emit({ type: 'resync' })
      })
    }
    start()
  }

  private load(): void {
    this.loaded = this.thread.call('load', this.scoring)
    this.loaded.catch(
      (error: unknown) => this.thread.isAlive && this.emit({ type: 'message', text: messageOf(error), isError: true }),
    )
  }

  /** A thread that cannot take the news has reported its own trouble. */
  private notify<Name extends keyof ViewThread>(name: Name, ...args: Parameters<ViewThread[Name]>): void {
    this.thread.call(name, ...args).catch(() => {})
  }
}
