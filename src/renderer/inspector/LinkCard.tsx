import type { ReactNode } from 'react'
import type { EdgeLinks } from '../../shared/api/view'
import { NodeLink } from './NodeLink'

/** One of the links behind an edge. */
export function LinkCard({ link }: { link: EdgeLinks['first'][number] }): ReactNode {
  return (
    <li className="card field">
      <NodeLink node={link.source} />
      {link.anchor && <span className="muted wrap">“{link.anchor}”</span>}
      <span className="row">
        <span className="muted">→</span>
        <NodeLink node={link.target} />
      </span>
    </li>
  )
}
