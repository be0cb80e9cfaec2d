import type { Settings } from '../../../shared/settings'
import { Corpus } from '../../corpus/corpus'
import { folderOf, hostOf, pathOf } from '../../graph/url'

/** The addresses that belong to a crawl, given where it starts and which sites the researcher has taken in. */
export class Scope {
  /** By host. */
  private readonly folders = new Map<string, Set<string>>()
  private readonly sites = new Set<string>()

  constructor(
    private readonly kind: Settings['scope'],
    private readonly corpus = new Corpus(),
  ) {}

  /** The sites that it starts from. */
  get size(): number {
    return this.sites.size
  }

  add(root: string): void {
    const host = hostOf(root)
    this.folders.set(host, (this.folders.get(host) ?? new Set()).add(pathOf(folderOf(root))))
    this.sites.add(this.corpus.sites.nameOf(root))
  }

  contains(url: string): boolean {
    if (this.kind === 'site') return this.isIn(this.corpus.sites.nameOf(url))
    if (this.kind !== 'path') return this.coversHostOf(url)
    const folders = this.folders.get(hostOf(url))
    if (!folders) return false
    // The slash lets /docs count as part of /docs/.
    const path = `${pathOf(url)}/`
    for (let end = 0; end >= 0; end = path.indexOf('/', end + 1)) if (folders.has(path.slice(0, end + 1))) return true
    return false
  }

  coversHostOf(url: string): boolean {
    return this.kind === 'web' || this.folders.has(hostOf(url)) || (this.kind === 'site' && this.contains(url))
  }

  private isIn(site: string): boolean {
    const status = this.corpus.records.get(site)?.status
    return status ? status === 'in' : this.sites.has(site)
  }
}
