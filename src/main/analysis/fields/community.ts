import type { CostlyField } from './field'

export const community: CostlyField = {
  id: 'community',
  label: 'Community',
  about: 'A group with more links inside it than chance would give (Louvain, direction ignored). 1 is the largest.',
  type: 'category',
  valueType: 'int',
  measure: async (network) => (await import('../../graph/graphology')).communities(network),
}
