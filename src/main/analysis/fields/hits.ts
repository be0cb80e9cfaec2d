import { hits, type Hits } from '../../graph/hits'
import type { Network } from '../../graph/network'
import type { CostlyField } from './field'

const SHARE = { type: 'number', valueType: 'double', scale: 'log' } as const

/** One run gives both. */
const runs = new WeakMap<Network, Hits>()

function run(network: Network): Hits {
  if (!runs.has(network)) runs.set(network, hits(network))
  return runs.get(network)!
}

export const hub: CostlyField = {
  ...SHARE,
  id: 'hub',
  label: 'Hub',
  about: 'High for what links to good authorities (HITS). The values add up to 1.',
  measure: async (network) => run(network).hub,
}

export const authority: CostlyField = {
  ...SHARE,
  id: 'authority',
  label: 'Authority',
  about: 'High for what good hubs link to (HITS). The values add up to 1.',
  measure: async (network) => run(network).authority,
}
