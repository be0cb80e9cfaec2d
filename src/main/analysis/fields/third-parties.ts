// The owner and the kind of what pages load.
import { hostOf } from '../../graph/url'
import { SERVICE_NAMES, thirdPartyOf, type ThirdParty } from '../../web/third-parties'
import type { Analysis } from '../analysis'
import type { LiveField, Reader } from './field'

/** A site's hosts may serve different ends, as maps.google.com and pagead.google.com do. Most addresses decide. */
function ofSite(key: keyof ThirdParty): Reader {
  return ({ graph, sites }) => {
    const known = new Map<number, string | null>()
    function commonest(site: number): string | null {
      const counts = new Map<string, number>()
      for (const [host, nodes] of Map.groupBy(sites.nodesOf(site), (node) => hostOf(graph.urls[node]!))) {
        const value = thirdPartyOf(host)?.[key]
        if (value) counts.set(value, (counts.get(value) ?? 0) + nodes.length)
      }
      return [...counts].sort(([a, m], [b, n]) => n - m || a.localeCompare(b, 'en'))[0]?.[0] ?? null
    }
    // A blog is not owned by its host, so only what is seen as a third party has these values.
    return (site) => {
      if (!sites.lens.links.includes('embed') || !sites.visibility[site]) return null
      if (!known.has(site)) known.set(site, commonest(site))
      return known.get(site)!
    }
  }
}

const THIRD_PARTY = {
  type: 'category',
  valueType: 'string',
  applies: ({ lens }: Analysis): boolean => lens.links.includes('embed'),
} as const

export const owner: LiveField = {
  ...THIRD_PARTY,
  id: 'owner',
  label: 'Owner',
  about: 'The company behind a host that pages load from, by the third-party-web list.',
  sites: ofSite('owner'),
}

export const service: LiveField = {
  ...THIRD_PARTY,
  id: 'service',
  label: 'Kind of service',
  about: 'What a host that pages load from is for, by the third-party-web list.',
  names: SERVICE_NAMES,
  sites: ofSite('service'),
}
