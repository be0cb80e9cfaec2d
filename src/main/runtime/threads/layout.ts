// Lays out one map of sites, while the view thread goes on answering the window.
import { siteLayout } from '../../../shared/map/layouts/sites'
import { yieldToWindow } from '../background'
import { serve } from '../thread'

const served = { layOut: siteLayout }
export type LayoutThread = typeof served

yieldToWindow(3)
serve(served)
