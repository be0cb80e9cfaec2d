import { lazy } from 'react'
import type { View } from '../app/views'

export default {
  startsCrawls: 'Re-rank a search engine’s results…',
  Component: lazy(() => import('./Rerank')),
} satisfies View
