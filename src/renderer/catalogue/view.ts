import { lazy } from 'react'
import type { View } from '../app/views'

export default { Component: lazy(() => import('./CatalogueView')) } satisfies View
