import type { Theme } from '../../shared/colours'
import type { SceneNode } from '../../shared/scene'
import type { Appearance } from './colourings'
import type { Box } from './label-placement'

/** A thing of the scene, in the pixels of the picture. */
export interface Spot {
  node: SceneNode
  look: Appearance
  x: number
  y: number
  r: number
}

export interface Frame {
  width: number
  height: number
  theme: Theme
  /** Where the window's own controls lie over the graph. */
  reserved: Box[]
}
