import type { StudyOrigin } from './model'

/** The tabs of the window and the entries of the View menu, in their order. */
export const VIEW_LABELS = {
  graph: 'Graph',
  sites: 'Sites',
  statistics: 'Statistics',
  'link-health': 'Link health',
  catalogue: 'Catalogue',
  rerank: 'Re-rank',
  changes: 'Changes',
} as const

export type ViewId = keyof typeof VIEW_LABELS

/** An imported network has no pages to report on. */
export function appliesTo(view: ViewId, origin: StudyOrigin): boolean {
  return origin !== 'network' || view === 'graph' || view === 'sites'
}
