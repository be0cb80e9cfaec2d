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
  async measure(network, level) {
    // Pages have the PageRank that `search` ranks by, which also copes with a million of them.
    if (level === 'pages') return { values: pageRanks(network, new Uint8Array(network.size).fill(1)) }
    return (await import('../../graph/graphology')).pageRank(network)
  },
}
