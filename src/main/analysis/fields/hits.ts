import type { Level } from '../../../shared/fields'
import { hits, type Hits } from '../../graph/hits'
import type { Network } from '../../graph/network'
import type { CostlyField } from './field'

const SHARE = { type: 'number', valueType: 'double', scale: 'log' } as const

/** One run gives both. */
const runs = new WeakMap<Network, Hits>()

async function run(network: Network, level: Level): Promise<Hits> {
  const library = level === 'sites' ? await import('../../graph/graphology') : null
  if (!runs.has(network)) runs.set(network, library?.hubsAndAuthorities(network) ?? hits(network))
  return runs.get(network)!
}

export const hub: CostlyField = {
  ...SHARE,
  id: 'hub',
  label: 'Hub',
  about: 'High for what links to good authorities (HITS). The values add up to 1.',
  measure: async (network, level) => (await run(network, level)).hub,
}

export const authority: CostlyField = {
  ...SHARE,
  id: 'authority',
  label: 'Authority',
  about: 'High for what good hubs link to (HITS). The values add up to 1.',
  measure: async (network, level) => (await run(network, level)).authority,
}
