// A node's place among the links.
import { bestOfSite, type LiveField } from './field'

export const depth: LiveField = {
  id: 'depth',
  label: 'Depth',
  about: 'The least number of clicks from a seed.',
  type: 'number',
  valueType: 'int',
  scale: 'linear',
  lowIsBest: true,
  pages:
    ({ measures: { depths } }) =>
    (id) =>
      depths.depth[id]! < 0 ? null : depths.depth[id]!,
  sites: bestOfSite,
}

export const visibility: LiveField = {
  id: 'visibility',
  applies: () => true,
  label: 'Visibility',
  about: 'The number of other pages that link to a page, or of other sites that cite a site.',
  type: 'number',
  valueType: 'int',
  scale: 'log',
  pages:
    ({ measures }) =>
    (id) =>
      measures.visibility[id]!,
  sites:
    ({ sites }) =>
    (id) =>
      sites.isOut[id] ? null : sites.visibility[id]!,
}

export const loop: LiveField = {
  id: 'loop',
  label: 'Loop',
  about: 'Numbers the sets of nodes that can all reach each other.',
  type: 'category',
  valueType: 'int',
  pages:
    ({ measures }) =>
    (id) =>
      measures.loop[id] || null,
}

export const orphan: LiveField = {
  id: 'orphan',
  applies: ({ graph }) => graph.inSitemap.includes(1),
  label: 'Orphan',
  about: 'Only a sitemap names it.',
  type: 'category',
  valueType: 'boolean',
  pages: (analysis) => (id) => analysis.isOrphan(id),
}
