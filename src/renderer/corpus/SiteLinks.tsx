import type { ReactNode } from 'react'
import { count } from '../../shared/format'
import { useAnswer } from '../app/answers'
import { NodeLink } from '../inspector/NodeLink'

/** The links behind one edge of the site graph. */
export function SiteLinks({ source, target }: { source: string; target: string }): ReactNode {
  const { total = 0, first = [] } = useAnswer('view.edgeLinks', { source: `s:${source}`, target: `s:${target}` }) ?? {}
  return (
    <ul className="stack site-links" aria-label={`Links from ${source} to ${target}`}>
      {first.map((link, i) => (
        <li key={i} className="card field">
          <NodeLink node={link.source} />
          {link.anchor && <span className="muted wrap">“{link.anchor}”</span>}
          <span className="row">
            <span className="muted">→</span>
            <NodeLink node={link.target} />
          </span>
        </li>
      ))}
      {total > first.length && (
        <li className="muted">And {count(total - first.length)} more, which the exports list.</li>
      )}
    </ul>
  )
}
