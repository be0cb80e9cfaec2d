import { lazy } from 'react'
import type { View } from '../app/views'

export default {
  id: 'statistics',
  label: 'Statistics',
  order: 1,
  Component: lazy(() => import('./StatisticsView')),
} satisfies View
