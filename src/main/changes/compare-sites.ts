// Compares two periods or visits at the level of sites. A site that was not observed has neither gone nor fallen silent.
import { isNotable } from '../../shared/changes'
import { count, plural } from '../../shared/format'
import { SITE_CHANGE_KINDS } from '../../shared/site-changes'
import type {
  Coverage,
  SiteChange,
  SiteChangeKind,
  SiteChanges,
  SiteSummary,
  Standing,
} from '../../shared/site-changes'
import type { Comparison } from './compare'
import type { ComparedCrawl } from './compared-crawl'
import { regrouping, type Regrouping } from './regrouping'
import { edgeChanges, siteNetwork, sitesOfStudy } from './site-network'
import type { EdgeChanges, NamedEdge, SiteNetwork } from './site-network'

/** A site rose or fell if it gained or lost this many citing sites on balance, and this share of those that it had. */
const NOTABLE = { sites: 2, share: 0.25 }

interface Side {
  crawl: ComparedCrawl
  network: SiteNetwork
  citedBy: Map<string, NamedEdge[]>
}

const byTarget = (edges: Iterable<NamedEdge>): Map<string, NamedEdge[]> => Map.groupBy(edges, ({ target }) => target)
const bySource = (edges: Iterable<NamedEdge>): Map<string, NamedEdge[]> => Map.groupBy(edges, ({ source }) => source)
const sizeOf = (lists: Map<string, unknown[]>, site: string): number => lists.get(site)?.length ?? 0

export class SiteComparison implements SiteChanges {
  readonly summary: SiteSummary
  /** By their first kind, then by name. */
  readonly sites: SiteChange[]
  readonly edges: SiteChanges['edges']
  readonly kept: NamedEdge[]
  private readonly earlier: Side
  private readonly later: Side
  private readonly incoming: Record<'new' | 'lost', Map<string, NamedEdge[]>>
  private readonly outgoing: Record<'new' | 'lost', Map<string, NamedEdge[]>>
  private readonly changedPages: Map<string, unknown[]>
  private readonly moves: Regrouping['moves']

  constructor(pages: Comparison) {
    const only = pages.onlySites
    const [then, now] = [siteNetwork(pages.earlier.analysis), siteNetwork(pages.later.analysis)]
    const study = sitesOfStudy(pages.later.analysis, [then.observed.keys(), now.observed.keys()])
    const coverage = { earlier: coverageOf(pages.earlier, then, study), later: coverageOf(pages.later, now, study) }
    const earlier = (this.earlier = sideOf(pages.earlier, then, only))
    const later = (this.later = sideOf(pages.later, now, only))

    const edges = edgeChanges(earlier.network, later.network, pages.later)
    this.kept = edges.kept
    this.edges = listed(edges)
    this.incoming = { new: byTarget(edges.new), lost: byTarget(edges.lost) }
    this.outgoing = { new: bySource(edges.new), lost: bySource(edges.lost) }
    this.changedPages = Map.groupBy(
      pages.changes.filter(({ kind }) => isNotable(kind)),
      ({ site }) => site,
    )
    const { moves, caveats } = regrouping(pages.earlier, pages.later, only)
    this.moves = moves

    const names = only ?? new Set([...study, ...earlier.citedBy.keys(), ...later.citedBy.keys()])
    const rank = ({ findings }: SiteChange): number => SITE_CHANGE_KINDS.indexOf(findings[0]!.kind)
    this.sites = Array.from(names, (site) => this.changeOf(site, study.has(site)))
      .filter(({ findings }) => findings.length)
      .sort((a, b) => rank(a) - rank(b) || (a.site < b.site ? -1 : 1))

    const counts = Object.fromEntries(SITE_CHANGE_KINDS.map((kind) => [kind, 0])) as SiteSummary['counts']
    for (const { kind } of this.sites.flatMap(({ findings }) => findings)) counts[kind]++
    this.summary = {
      ...coverage,
      observedInBoth: [...then.observed.keys()].filter((site) => now.observed.has(site)).length,
      isOnlyInBoth: only !== undefined,
      counts,
      edges: {
        new: edges.new.length,
        lost: edges.lost.length,
        kept: edges.kept.length,
        unobserved: edges.unobserved.length,
      },
      caveats,
    }
  }

  standing(site: string, when: 'earlier' | 'later'): Standing {
    const { network, citedBy } = this[when]
    return { pages: network.observed.get(site) ?? 0, citedBy: sizeOf(citedBy, site) }
  }

  private changeOf(site: string, isOfStudy: boolean): SiteChange {
    const [then, now] = [this.earlier, this.later].map(({ network }) => network.observed.has(site))
    const presence = this.arrival(site) ?? this.departure(site)
    const unseen = [this.earlier, this.later].filter(({ network }) => !network.observed.has(site))
    const move = then && now && this.moves.get(site)
    const findings = [
      presence ?? this.swing(site),
      move && finding('regrouped', `From the community of ${move.from} to that of ${move.to}`),
      then && now && this.edits(site),
      isOfStudy &&
        !presence &&
        unseen.length > 0 &&
        finding('unobserved', `No page in ${unseen.map(({ crawl }) => crawl.name).join(' or in ')}`),
    ]
    return {
      site,
      findings: findings.flatMap((found) => found || []),
      earlier: this.standing(site, 'earlier'),
      later: this.standing(site, 'later'),
      gained: sizeOf(this.incoming.new, site),
      lost: sizeOf(this.incoming.lost, site),
    }
  }

  /** That a site has no earlier page shows nothing. Sites that were observed both times must have begun to cite it. */
  private arrival(site: string): Finding | null {
    const { earlier, later } = this
    if (earlier.network.observed.has(site)) return null
    const death = later.network.observed.has(site) && earlier.crawl.deathOf(site, later.crawl)
    if (death) return finding('came', `In ${earlier.crawl.name}: ${death}`)
    const gained = sizeOf(this.incoming.new, site)
    return gained && !earlier.citedBy.has(site)
      ? finding('came', `New to the network, with ${plural(sizeOf(later.citedBy, site), 'citing site')}`)
      : null
  }

  /** A site that had pages has gone only if they are dead. One that was only cited has gone with its last citation. */
  private departure(site: string): Finding | null {
    const { earlier, later } = this
    if (later.network.observed.has(site)) return null
    if (earlier.network.observed.has(site)) {
      const death = later.crawl.deathOf(site, earlier.crawl)
      return death ? finding('went', `In ${later.crawl.name}: ${death}`) : null
    }
    const lost = sizeOf(this.incoming.lost, site)
    return lost && lost === sizeOf(earlier.citedBy, site) && !later.citedBy.has(site)
      ? finding('went', `No longer in the network, though it may still exist. It had ${plural(lost, 'citing site')}`)
      : null
  }

  /** By new and lost edges alone, since a citing site that was not observed has not stopped citing. */
  private swing(site: string): Finding | null {
    const [gained, lost] = [sizeOf(this.incoming.new, site), sizeOf(this.incoming.lost, site)]
    const had = sizeOf(this.earlier.citedBy, site)
    // Edges that come and go at random leave a balance of about the root of their number.
    const least = Math.max(NOTABLE.sites, NOTABLE.share * had, Math.sqrt(gained + lost))
    if (Math.abs(gained - lost) < least) return null
    const detail = `It had ${plural(had, 'citing site')}, gained ${count(gained)} and lost ${count(lost)}`
    return finding(gained > lost ? 'rose' : 'fell', detail)
  }

  private edits(site: string): Finding | null {
    const [added, dropped] = [sizeOf(this.outgoing.new, site), sizeOf(this.outgoing.lost, site)]
    const pages = sizeOf(this.changedPages, site)
    const parts = [
      added && `${plural(added, 'site')} newly cited`,
      dropped && `${plural(dropped, 'site')} no longer cited`,
      pages && `${plural(pages, 'page')} new, gone or changed`,
    ].filter(Boolean)
    return parts.length ? finding('edited', parts.join(', ')) : null
  }
}

type Finding = SiteChange['findings'][number]

const finding = (kind: SiteChangeKind, detail: string): Finding => ({ kind, detail })

function sideOf(crawl: ComparedCrawl, { observed, edges }: SiteNetwork, only: Set<string> | undefined): Side {
  const kept = only ? new Map(edges.entries().filter(([, it]) => only.has(it.source) && only.has(it.target))) : edges
  return { crawl, network: { observed, edges: kept }, citedBy: byTarget(kept.values()) }
}

function coverageOf({ name }: ComparedCrawl, { observed, edges }: SiteNetwork, study: Set<string>): Coverage {
  const pages = observed.values().reduce((sum, some) => sum + some, 0)
  return { name, pages, observed: observed.size, notObserved: study.size - observed.size, edges: edges.size }
}

function listed(edges: EdgeChanges): SiteChanges['edges'] {
  const byName = (a: NamedEdge, b: NamedEdge): number =>
    a.source === b.source ? (a.target < b.target ? -1 : 1) : a.source < b.source ? -1 : 1
  return (['new', 'lost', 'unobserved'] as const).flatMap((change) =>
    edges[change].toSorted(byName).map(({ source, target }) => ({ change, source, target })),
  )
}
