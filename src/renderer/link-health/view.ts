import { lazy } from 'react'
import type { View } from '../app/views'

export default {
  id: 'link-health',
  label: 'Link health',
  order: 2,
  Component: lazy(() => import('./LinkHealthView')),
} satisfies View
