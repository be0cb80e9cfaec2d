// The page limits. A request in flight may become a page, so it counts until it is known not to be one.
import type { Settings } from '../../shared/settings'
import type { Host } from './host'

export type Allowance = 'free' | 'wait' | 'spent'

interface Account {
  pages: number
  inFlight: number
  held: Host[]
}

export class Budget {
  private readonly sites = new Map<string, Account>()
  private inFlight = 0

  constructor(
    private readonly settings: () => Pick<Settings, 'maxPages' | 'maxPagesPerSite'>,
    private readonly pages: () => number,
  ) {}

  overall(): Allowance {
    return allowance(this.pages(), this.inFlight, this.settings().maxPages)
  }

  forSite(site: string): Allowance {
    const { pages, inFlight } = this.account(site)
    return allowance(pages, inFlight, this.settings().maxPagesPerSite)
  }

  recount(sitesOfPages: Iterable<string>): void {
    for (const account of this.sites.values()) account.pages = 0
    for (const site of sitesOfPages) this.account(site).pages++
  }

  hold(host: Host): void {
    host.held = true
    this.account(host.site).held.push(host)
  }

  reserve(site: string): void {
    this.inFlight++
    this.account(site).inFlight++
  }

  /** Returns the hosts that were waiting for this. */
  release(site: string, becamePage: boolean): Host[] {
    const account = this.account(site)
    this.inFlight--
    account.inFlight--
    if (becamePage) account.pages++
    for (const host of account.held) host.held = false
    return account.held.splice(0)
  }

  private account(site: string): Account {
    let account = this.sites.get(site)
    if (!account) this.sites.set(site, (account = { pages: 0, inFlight: 0, held: [] }))
    return account
  }
}

function allowance(pages: number, inFlight: number, limit: number): Allowance {
  if (limit === 0 || pages + inFlight < limit) return 'free'
  return pages < limit ? 'wait' : 'spent'
}
