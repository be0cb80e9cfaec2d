// Gives the plan the pages that sitemaps name, once for each origin in the scope.
import type { CrawlContext } from './context'
import type { Downloader } from './downloader'
import type { Recorder } from './recorder'
import { outOfCorpus } from './rules/off-limits'
import { readSitemaps } from './sitemaps'

export class SitemapSeeder {
  private readonly begun: Set<string>
  private parsing = 0
  private isClosed = false

  constructor(
    private readonly context: CrawlContext,
    private readonly recorder: Recorder,
    private readonly downloader: Downloader,
  ) {
    this.begun = new Set(context.writer.meta('sitemapsRead'))
  }

  get isParsing(): boolean {
    return this.parsing > 0
  }

  async read(origin: string): Promise<void> {
    const { plan, budget } = this.recorder
    const { writer, parsers, log } = this.context
    const mayRequest = (url: string): boolean => !outOfCorpus(plan.corpus, url)
    if (this.begun.has(origin) || !plan.scope.coversHostOf(`${origin}/`) || !mayRequest(`${origin}/`)) return
    this.begun.add(origin)
    let wasGivenUp = false
    const isWhole = await readSitemaps(origin, {
      origins: this.downloader.origins,
      send: async (request) => {
        const reply = await this.downloader.send(request)
        wasGivenUp ||= reply.failure?.cause === 'local'
        return reply
      },
      isWanted: () => budget.overall() !== 'spent',
      parse: (bytes, address) => {
        this.parsing++
        return parsers.sitemap(bytes, address).finally(() => this.parsing--)
      },
      mayRequest,
      found: (pages) => this.isClosed || pages.forEach((url) => plan.addSitemapEntry(url)),
      log,
    })
    if (this.isClosed) return
    if (isWhole && !wasGivenUp) writer.setMeta('sitemapsRead', [...(writer.meta('sitemapsRead') ?? []), origin])
    else this.begun.delete(origin)
  }

  close(): void {
    this.isClosed = true
  }
}
