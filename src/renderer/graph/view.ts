import { lazy } from 'react'
import type { View } from '../app/views'

// It is the first thing that a crawl shows, so it loads while the crawl does.
const explorer = import('./Explorer')

export default { Component: lazy(() => explorer) } satisfies View
