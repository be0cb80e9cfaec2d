import type { ReactNode } from 'react'
import { valueText } from '../../shared/map/figure/scale'
import type { Spot } from '../../shared/map/figure/spots'
import { plural } from '../../shared/format'
import { COVERAGE_NAMES } from '../../shared/coverage'
import type { SceneNode } from '../../shared/scene'
import { useApp } from '../app/store'

/** Rings and names the thing that the pointer or the keyboard is on. */
export function Tooltip({ spot: { node, x, y, r } }: { spot: Spot<SceneNode> }): ReactNode {
  const field = useApp((state) => state.summary?.colour)
  const value = node.colour
  const hint = {
    node: node.address,
    site: [node.count && plural(node.count, 'page'), node.coverage && COVERAGE_NAMES[node.coverage]]
      .filter(Boolean)
      .join(' · '),
    group: `${plural(node.count, 'node')}. Click to open.`,
    folder: 'Click to close.',
  }
  return (
    <>
      <div className="pointed" style={{ left: x - r - 4, top: y - r - 4, width: 2 * r + 8, height: 2 * r + 8 }} />
      <div
        className="card tooltip"
        role="tooltip"
        style={{ left: `clamp(4px, ${x - 130}px, 100% - 264px)`, top: y + r + 8 }}
      >
        <p className="clip">
          <b>{node.kind === 'node' ? node.label : node.address}</b>
        </p>
        <p className="clip muted">{hint[node.kind]}</p>
        {value !== null && field && field.id !== 'holes' && (
          <p className="number">
            {field.label} {typeof value === 'number' ? valueText(value, field.unit) : value}
          </p>
        )}
      </div>
    </>
  )
}
