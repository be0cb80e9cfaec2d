// What only a site has.
import { STATUS_NAMES } from '../../../shared/corpus'
import { isUnknown } from '../../../shared/coverage'
import { edgesOf, nodeOf } from '../../graph/links'
import type { Analysis } from '../analysis'
import { coverageOf } from '../coverage'
import type { LiveField, Reader } from './field'

const COUNT = { type: 'number', valueType: 'int', scale: 'log' } as const
const OF_ADDRESSES = { ...COUNT, applies: ({ graph }: Analysis): boolean => graph.size > 0 }

function total(valueOf: (analysis: Analysis, node: number) => number): Reader {
  return (analysis) => (site) => analysis.sites.nodesOf(site).reduce((sum, node) => sum + valueOf(analysis, node), 0)
}

export const siteStatus: LiveField = {
  id: 'status',
  label: 'Status',
  about: 'Whether the researcher has taken the site into the corpus.',
  type: 'category',
  valueType: 'string',
  names: STATUS_NAMES,
  sites:
    ({ graph }) =>
    (site) =>
      graph.corpus.status(graph.siteNames[site]!),
}

export const nodes: LiveField = {
  ...OF_ADDRESSES,
  id: 'nodes',
  label: 'Addresses',
  about: 'The number of its addresses that the crawl knows.',
  sites:
    ({ sites }) =>
    (site) =>
      sites.nodesOf(site).length,
}

export const pages: LiveField = {
  ...OF_ADDRESSES,
  id: 'pages',
  label: 'Pages',
  about: 'The number of its pages that were fetched.',
  sites:
    ({ sites }) =>
    (site) =>
      sites.pages[site]!,
}

export const dead: LiveField = {
  ...OF_ADDRESSES,
  id: 'dead',
  label: 'Dead addresses',
  about: 'The number of its addresses that are dead.',
  sites: total(({ graph }, node) => Number(graph.state(node) === 'dead')),
}

export const innerLinks: LiveField = {
  ...OF_ADDRESSES,
  id: 'innerLinks',
  label: 'Inner links',
  about: 'The number of edges that have both ends on the site.',
  sites: total(({ graph, measures }, node) =>
    edgesOf(measures.links, node).reduce((sum, edge) => sum + Number(graph.site[nodeOf(edge)] === graph.site[node]), 0),
  ),
}

export const cites: LiveField = {
  ...COUNT,
  id: 'cites',
  label: 'Sites cited',
  about: 'The number of other sites that it cites. It has no value if the site was not read.',
  sites: (analysis) => (site) => {
    const { isOut, offsets } = analysis.sites
    return isOut[site] || isUnknown(coverageOf(analysis).of(site).coverage) ? null : offsets[site + 1]! - offsets[site]!
  },
}

export const citedByIn: LiveField = {
  ...COUNT,
  id: 'citedByIn',
  label: 'Cited by corpus',
  about: 'The number of sites that are in and cite it.',
  sites({ sites, graph }) {
    const isIn = graph.siteNames.map((name) => graph.corpus.status(name) === 'in')
    const counts = new Int32Array(sites.size)
    for (const { source, target } of sites.edges()) counts[target]! += Number(isIn[source])
    return (site) => (sites.isOut[site] ? null : counts[site]!)
  },
}
