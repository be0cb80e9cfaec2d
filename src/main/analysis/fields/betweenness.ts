import { betweenness as measure } from '../../graph/betweenness'
import type { CostlyField } from './field'

export const betweenness: CostlyField = {
  id: 'betweenness',
  label: 'Betweenness',
  about: 'The share of the shortest paths between others that pass through here. It is high for a broker.',
  type: 'number',
  valueType: 'double',
  scale: 'log',
  measure: async (network) => measure(network),
}
