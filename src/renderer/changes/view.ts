import { lazy } from 'react'
import type { View } from '../app/views'

export default { id: 'changes', label: 'Changes', order: 5, Component: lazy(() => import('./Changes')) } satisfies View
