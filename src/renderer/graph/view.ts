import { lazy } from 'react'
import type { View } from '../app/views'

export default { id: 'graph', label: 'Graph', order: 0, Component: lazy(() => import('./Explorer')) } satisfies View
