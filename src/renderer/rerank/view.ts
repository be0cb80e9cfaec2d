import { lazy } from 'react'
import type { View } from '../app/views'

export default {
  id: 'rerank',
  label: 'Re-rank',
  order: 4,
  startsCrawls: 'Re-rank a search engine’s results…',
  Component: lazy(() => import('./Rerank')),
} satisfies View
