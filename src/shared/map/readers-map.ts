// What the readers' map carries. Nothing else of the study is in that file.
import type { SceneField, SceneNode, SceneSummary } from '../scene'
import type { Point } from './geometry'

/** A site, or a page or a group of pages. It is the same in all periods. */
export interface ReadersThing extends Pick<SceneNode, 'key' | 'kind' | 'label' | 'address' | 'site'> {
  url: string | null
  point: Point
}

/** Things go by their positions in `ReadersMap.things`. */
export interface ReadersPeriod {
  name: string
  caption: string[]
  summary: SceneSummary
  nodes: (Pick<SceneNode, 'count' | 'state' | 'coverage' | 'visibility' | 'size' | 'parent'> & { thing: number })[]
  /** The fields that a card shows, with a value for each of `nodes`. Readers can colour by those with a `field`. */
  columns: { id: string; label: string; field: SceneField | null; values: SceneNode['colour'][] }[]
  /** The strongest lines. */
  edges: [source: number, target: number, weight: number, faint: boolean][]
  /** The two ends of each line in turn. */
  lines: number[]
  /** The same for each link, from its source to its target. Null if the lines are that already. */
  links: number[] | null
}

export interface ReadersMap {
  things: ReadersThing[]
  periods: ReadersPeriod[]
  /** The period that it opens at. */
  first: number
}
