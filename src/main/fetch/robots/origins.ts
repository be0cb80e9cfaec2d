import { originOf } from '../../graph/url'
import { NO_RULES, ROBOTS_LIFETIME_MS, type RobotsPolicy } from './policy'

/** A refusal may be a passing fault, so it is not trusted for as long as rules are. */
const REFUSAL_LIFETIME_MS = 10 * 60_000

/** The robots.txt of each origin, fetched once and kept for a day. */
export class Origins {
  private readonly known = new Map<string, { policy: RobotsPolicy; until: number }>()
  private readonly loading = new Map<string, Promise<RobotsPolicy>>()

  /** Without `fetch` no site is asked, and none has rules. */
  constructor(
    private readonly fetch: ((origin: string) => Promise<RobotsPolicy>) | null,
    private readonly now: () => number,
    private readonly onLoad: (origin: string, policy: RobotsPolicy) => void,
  ) {}

  /** Undefined until `load` has finished. */
  policyFor(url: string): RobotsPolicy | undefined {
    if (!this.fetch) return { rules: NO_RULES }
    const entry = this.known.get(originOf(url))
    return entry && entry.until > this.now() ? entry.policy : undefined
  }

  load(url: string): Promise<RobotsPolicy> {
    const origin = originOf(url)
    const present = this.policyFor(url)
    if (present) return Promise.resolve(present)
    let loading = this.loading.get(origin)
    if (!loading) {
      loading = this.fetch!(origin).then((policy) => {
        this.loading.delete(origin)
        // A limit of this machine says nothing about the origin.
        if (policy.refusal?.cause === 'local') return policy
        this.known.set(origin, {
          policy,
          until: this.now() + (policy.rules ? ROBOTS_LIFETIME_MS : REFUSAL_LIFETIME_MS),
        })
        this.onLoad(origin, policy)
        return policy
      })
      this.loading.set(origin, loading)
    }
    return loading
  }

  forget(): void {
    this.known.clear()
  }
}
