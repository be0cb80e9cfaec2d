// The page limits. A request in flight may become a page, so it counts until it is known not to be one.
import { plural } from '../../../shared/format'
import type { Settings } from '../../../shared/settings'
import type { Sites } from '../../corpus/sites'
import { skipped } from '../../fetch/http/failures'
import type { Verdict } from '../../store/records'
import type { Nodes } from '../nodes'

export type Allowance = 'free' | 'wait' | 'spent'

export class Budget {
  private sites!: Sites
  /** By site. Both are kept only while there is a limit for each site. */
  private readonly pages = new Map<number, number>()
  private readonly reserved = new Map<number, number>()
  private readonly inFlight = new Set<number>()

  constructor(
    private readonly settings: () => Pick<Settings, 'maxPages' | 'maxPagesPerSite'>,
    private readonly nodes: Nodes,
  ) {}

  overall(): Allowance {
    return allowance(this.nodes.counts.fetched, this.inFlight.size, this.settings().maxPages)
  }

  forSiteOf(id: number): Allowance {
    const limit = this.settings().maxPagesPerSite
    if (!limit) return 'free'
    const site = this.sites.of(this.nodes.url(id))
    return allowance(this.pages.get(site) ?? 0, this.reserved.get(site) ?? 0, limit)
  }

  refusal(id: number): Verdict | null {
    if (this.forSiteOf(id) !== 'spent') return null
    return skipped('site-budget', `Its site has had its ${plural(this.settings().maxPagesPerSite, 'page')}`)
  }

  /** Call when the limits or the definitions of the sites have changed. */
  recount(sites: Sites): void {
    const { nodes } = this
    this.sites = sites
    this.pages.clear()
    this.reserved.clear()
    for (let id = 0; id < nodes.size; id++) if (nodes.isPage(id)) this.add(this.pages, id, 1)
    for (const id of this.inFlight) this.add(this.reserved, id, 1)
  }

  /** A page that is fetched again has been counted already. */
  reserve(id: number): void {
    if (this.nodes.isPage(id)) return
    this.inFlight.add(id)
    this.add(this.reserved, id, 1)
  }

  release(id: number): void {
    if (!this.inFlight.delete(id)) return
    this.add(this.reserved, id, -1)
    if (this.nodes.isPage(id)) this.add(this.pages, id, 1)
  }

  private add(counts: Map<number, number>, id: number, change: number): void {
    if (!this.settings().maxPagesPerSite) return
    const site = this.sites.of(this.nodes.url(id))
    counts.set(site, (counts.get(site) ?? 0) + change)
  }
}

function allowance(pages: number, inFlight: number, limit: number): Allowance {
  if (limit === 0 || pages + inFlight < limit) return 'free'
  return pages < limit ? 'wait' : 'spent'
}
