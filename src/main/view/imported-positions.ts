// The layout that an imported network came with, at the scale of our own maps.
import { scaledToFill } from '../../shared/map/layouts/discs'
import type { Analysis } from '../analysis/analysis'
import { importedLayout } from '../analysis/inherited'
import { completed } from './site-map'
import { shownNetwork } from './site-network'
import { NO_POSITIONS, type Positions } from './site-positions'

const USUAL_RADIUS = 10
const FILL = 0.15

/** Without points if there is no such layout. Sites that it lacks go among their neighbours. */
export function importedPositions(analysis: Analysis): Positions {
  const given = importedLayout(analysis)
  if (!given) return NO_POSITIONS
  const points = scaledToFill([...given.values()], Array<number>(given.size).fill(USUAL_RADIUS), FILL)
  const placed = Array.from(given.keys(), (name, i) => ({ name, node: -1, degree: 0, point: points[i]! }))
  const { sites } = completed({ basis: '', sites: placed }, shownNetwork(analysis))
  return { ...NO_POSITIONS, state: 'ready', points: new Map(sites.map(({ name, point }) => [name, point])) }
}
