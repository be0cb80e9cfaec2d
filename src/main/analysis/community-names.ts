// What the communities of sites are called. A name is kept with the sites that it was given to, and so follows them.
import { setTimeout as sleep } from 'node:timers/promises'
import { namedCommunitiesSchema, type NamedCommunities } from '../../shared/api/network'
import { matchGroups } from '../graph/matching'
import type { Analysis } from './analysis'
import type { Column } from './fields/field'

/** A legend has colours for no more. */
const MOST_SUGGESTED = 16

/** Names groups of sites by their words. */
export type Namer = (analysis: Analysis, groups: number[][]) => Promise<string[]>

interface Community {
  number: number
  members: number[]
  sites: string[]
}

export class CommunityNames {
  private suggested: NamedCommunities = []
  private suggestedFor = ''
  /** Naming rests three times as long as it last took, so that a growing crawl keeps the processor. */
  private restUntil = 0
  private running: Promise<boolean> | undefined

  constructor(private readonly analysis: Analysis) {}

  /** By number. One that the researcher has not named shows its number first, which the exports have. */
  shown(column: Column): Record<string, string> {
    const all = this.communities(column)
    const [own, suggested] = [namesOf(this.saved(), all), namesOf(this.suggested, all)]
    return Object.fromEntries(
      all.flatMap(({ number }, i) => {
        const name = own[i] ?? suggested[i]
        const standsAlone = own[i] !== undefined && own.indexOf(name) === own.lastIndexOf(name) && !/^\d+$/.test(name!)
        return name ? [[number, standsAlone ? name : `${number} · ${name}`]] : []
      }),
    )
  }

  /** Only the researcher's own, by number. */
  own(column: Column): Map<number, string | undefined> {
    const all = this.communities(column)
    return new Map(namesOf(this.saved(), all).map((name, i) => [all[i]!.number, name]))
  }

  /** What to save so that a community has this name. The names of communities that are not shown now stay. */
  renamed(column: Column, number: number, name: string): NamedCommunities {
    const [saved, all] = [this.saved(), this.communities(column)]
    const at = all.findIndex((community) => community.number === number)
    const replaced = matches(saved, all)[at]
    const others = saved.filter((_, i) => i !== replaced)
    return name && all[at] ? [...others, { name, sites: all[at].sites }] : others
  }

  /** False if the suggestions stand already. */
  suggest(column: Column, namer: Namer): Promise<boolean> {
    return (this.running ??= this.askFor(this.communities(column), namer).finally(() => (this.running = undefined)))
  }

  private async askFor(all: Community[], namer: Namer): Promise<boolean> {
    const largest = all.filter(({ members }) => members.length > 1).slice(0, MOST_SUGGESTED)
    const key = JSON.stringify([this.analysis.lens.at, largest.map(({ sites }) => sites)])
    if (key === this.suggestedFor) return false
    // The communities may have changed by then, so the caller is told to ask again.
    if (performance.now() < this.restUntil) return sleep(this.restUntil - performance.now() + 1, true, { ref: false })
    this.suggestedFor = key
    const began = performance.now()
    const names = await namer(
      this.analysis,
      largest.map(({ members }) => members),
    )
    this.restUntil = began + 4 * (performance.now() - began)
    this.suggested = largest.map(({ sites }, i) => ({ name: names[i]!, sites }))
    return true
  }

  private saved(): NamedCommunities {
    return namedCommunitiesSchema.catch([]).parse(this.analysis.reader.meta('note:communities'))
  }

  private communities(column: Column): Community[] {
    const { sites, graph } = this.analysis
    return Array.from(Map.groupBy(sites.ids, column), ([number, members]) => ({
      number: Number(number),
      members,
      sites: members.map((site) => graph.siteNames[site]!),
    }))
      .filter(({ number }) => number > 0)
      .sort((a, b) => a.number - b.number)
  }
}

/** For each community, its place among the named ones, or -1. Those may overlap, as they stem from several periods. */
function matches(named: NamedCommunities, all: Community[]): number[] {
  const sitesOf = ({ sites }: { sites: string[] }): string[] => sites
  return matchGroups(named.map(sitesOf), all.map(sitesOf))
}

function namesOf(named: NamedCommunities, all: Community[]): (string | undefined)[] {
  return matches(named, all).map((at) => named[at]?.name)
}
