import type { ReactNode } from 'react'
import { plural, score } from '../../shared/format'
import { MEASURE_NAMES } from '../../shared/model'
import { useApp } from '../app/store'
import type { Spot } from './spots'

/** Rings and names the thing that the pointer or the keyboard is on. */
export function Tooltip({ spot: { node, x, y, r } }: { spot: Spot }): ReactNode {
  const colouring = useApp((state) => state.look.colouring)
  const value = colouring === 'holes' ? null : node[colouring]
  const hint = {
    node: node.address,
    site: plural(node.count, 'page'),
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
        {value !== null && colouring !== 'holes' && (
          <p className="number">
            {MEASURE_NAMES[colouring]} {Number.isInteger(value) ? value : score(value)}
          </p>
        )}
      </div>
    </>
  )
}
