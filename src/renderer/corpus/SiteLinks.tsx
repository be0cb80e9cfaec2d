import type { ReactNode } from 'react'
import { count } from '../../shared/format'
import { useAnswer } from '../app/answers'
import { LinkCard } from '../inspector/LinkCard'

const SHOWN_IN_FULL = 3

/** The links behind one edge of the site graph. */
export function SiteLinks({ source, target }: { source: string; target: string }): ReactNode {
  const {
    total = 0,
    first = [],
    weight,
  } = useAnswer('view.edgeLinks', { source: `s:${source}`, target: `s:${target}` }) ?? {}
  if (weight !== undefined)
    return <p className="muted">The imported network gives this edge no links, only the weight {weight}.</p>
  return (
    <ul className="stack site-links" aria-label={`Links from ${source} to ${target}`}>
      {first.map((link, i) => (
        <LinkCard key={i} link={link} startsOpen={i < SHOWN_IN_FULL} />
      ))}
      {total > first.length && (
        <li className="muted">And {count(total - first.length)} more, which the exports list.</li>
      )}
    </ul>
  )
}
