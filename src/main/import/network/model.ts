// A network as any of the formats gives it, before its nodes become sites.
import type { Point } from '../../../shared/map/geometry'

export interface GivenNode {
  id: string
  /** Its label is among them. */
  attributes: Map<string, string>
  /** With y growing upwards, as in Gephi. */
  position?: Point
}

export interface GivenEdge {
  source: string
  target: string
  /** As written. */
  weight: string | undefined
  bothWays: boolean
  /** How an error names it, such as "line 7". */
  where: string
}

export interface GivenNetwork {
  path: string
  nodes: GivenNode[]
  edges: GivenEdge[]
  /** What one of our own exports says of its study. */
  origin?: unknown
}

/** What an edge's weight is called, in the order of preference. */
export const WEIGHT = ['weight', 'count', 'value', 'links', 'poids', 'gewicht', 'peso']
