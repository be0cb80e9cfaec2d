import { lazy } from 'react'
import type { View } from '../app/views'

export default {
  id: 'catalogue',
  label: 'Catalogue',
  order: 3,
  Component: lazy(() => import('./CatalogueView')),
} satisfies View
