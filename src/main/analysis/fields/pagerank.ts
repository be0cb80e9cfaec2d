import { pageRanks } from '../../graph/pagerank'
import type { CostlyField } from './field'

export const pagerank: CostlyField = {
  id: 'pagerank',
  label: 'PageRank',
  about: 'The share of time that someone who follows links at random spends here. The values add up to 1.',
  type: 'number',
  valueType: 'double',
  scale: 'log',
  quick: true,
  measure: async (network) => ({ values: pageRanks(network) }),
}
