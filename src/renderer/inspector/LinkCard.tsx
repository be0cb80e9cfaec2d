import { useState, type ReactNode } from 'react'
import type { EdgeLink } from '../../shared/api/view'
import { useAnswer } from '../app/answers'
import { LinkKindTag } from './LinkKindTag'
import { NodeLink } from './NodeLink'

/** One of the links behind an edge. Its sentence needs the page to be read again, so most wait for a click. */
export function LinkCard({ link, startsOpen = false }: { link: EdgeLink; startsOpen?: boolean }): ReactNode {
  const { source, target, via, kind, anchor } = link
  const [isOpen, setOpen] = useState(startsOpen)
  const sentence = useAnswer('view.linkSentence', isOpen ? { source: source.id, target: via } : null)
  const isAlone = sentence === null || (sentence && !(sentence.before + sentence.after).trim())
  return (
    <li className="card field">
      <span className="row">
        <NodeLink node={source} />
        <LinkKindTag kind={kind} />
      </span>
      {sentence && !isAlone ? (
        <blockquote className="sentence wrap" dir="auto">
          {sentence.before}
          <mark>{sentence.anchor}</mark>
          {sentence.after}
        </blockquote>
      ) : (
        <span className="muted wrap">
          {anchor && `“${anchor}” `}
          {isAlone && 'It stands in no sentence.'}
          {!isOpen && kind !== 'embed' && (
            <button className="link" onClick={() => setOpen(true)}>
              Show its sentence
            </button>
          )}
        </span>
      )}
      <span className="row">
        <span className="muted">→</span>
        <NodeLink node={target} />
      </span>
    </li>
  )
}
