import type { Settings } from '../../shared/settings'
import { folderOf, hostOf, pathOf, siteOfHost } from '../graph/url'

/** The addresses that belong to a crawl, given its seeds and where they redirect to. */
export class Scope {
  /** By site or by host. */
  private readonly roots = new Map<string, Set<string>>()
  private readonly sites = new Map<string, string>()

  constructor(private readonly kind: Settings['scope']) {}

  add(root: string): void {
    const key = this.keyOf(root)
    this.roots.set(key, (this.roots.get(key) ?? new Set()).add(pathOf(folderOf(root))))
  }

  contains(url: string): boolean {
    if (this.kind !== 'path') return this.coversHostOf(url)
    const folders = this.roots.get(hostOf(url))
    if (!folders) return false
    // The slash lets /docs count as part of /docs/.
    const path = `${pathOf(url)}/`
    for (let end = 0; end >= 0; end = path.indexOf('/', end + 1)) if (folders.has(path.slice(0, end + 1))) return true
    return false
  }

  coversHostOf(url: string): boolean {
    return this.kind === 'web' || this.roots.has(this.keyOf(url))
  }

  private keyOf(url: string): string {
    const host = hostOf(url)
    if (this.kind !== 'site') return host
    let site = this.sites.get(host)
    if (!site) this.sites.set(host, (site = siteOfHost(host)))
    return site
  }
}
