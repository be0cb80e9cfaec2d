import type { CostlyField } from './field'

export const community: CostlyField = {
  id: 'community',
  label: 'Community',
  about: 'A group with more links inside it than chance would give (Louvain, direction ignored). 1 is the largest.',
  type: 'category',
  valueType: 'int',
  measure: async (network, resolution) => (await import('../../graph/communities')).communities(network, resolution),
}

export const steadiness: CostlyField = {
  id: 'steadiness',
  label: 'Steadiness',
  about: 'How often the site stays in its community when the edges are resampled. Near a half, it lies between two.',
  type: 'number',
  valueType: 'double',
  scale: 'linear',
  only: 'sites',
  measure: async (network, resolution) => (await import('../../graph/communities')).steadiness(network, resolution),
}
