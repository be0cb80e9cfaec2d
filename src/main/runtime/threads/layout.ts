// Lays out one map of sites, while the view thread goes on answering the window.
import { layOut } from '../../layout'
import { yieldToWindow } from '../background'
import { serve } from '../thread'

const served = { layOut }
export type LayoutThread = typeof served

yieldToWindow(3)
serve(served)
