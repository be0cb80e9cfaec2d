import { lazy } from 'react'
import type { View } from '../app/views'

export default { Component: lazy(() => import('./SitesView')) } satisfies View
