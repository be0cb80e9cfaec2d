import { useState, type ReactNode } from 'react'
import { count, shortAddress } from '../../shared/format'
import { BLACK_HOLE_NAMES, type BlackHole } from '../../shared/model'
import { call } from '../app/bridge'
import { allowHole } from '../app/steering'
import { select, setLook, showWithin, useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { Section } from '../ui/Section'

const AT_A_TIME = 10

function show({ id, kind }: BlackHole): void {
  select(null)
  showWithin({ kind: 'hole', label: BLACK_HOLE_NAMES[kind], hole: id })
  setLook({ colouring: 'holes' })
}

export function BlackHoles(): ReactNode {
  const holes = useApp((state) => state.status!.holes)
  const [limit, setLimit] = useState(AT_A_TIME)
  if (!holes.length) return null
  return (
    <Section title={`Black holes · ${count(holes.length)}`}>
      {holes.slice(0, limit).map((hole) => (
        <article key={hole.id} className="card hole" aria-label={BLACK_HOLE_NAMES[hole.kind]}>
          <h3 className={hole.allowed ? 'muted' : 'bad'}>{BLACK_HOLE_NAMES[hole.kind]}</h3>
          <p className="wrap">{shortAddress(hole.pattern).slice(0, 160)}</p>
          <p className="muted wrap">
            {hole.evidence} Entered from {shortAddress(hole.entry).slice(0, 160)}.
          </p>
          {hole.allowed ? (
            <p className="row flow">
              <span className="muted">You chose to crawl it anyway.</span>
              <button className="link" onClick={() => attempt(call('crawl.cutHole', hole.id))}>
                Cut it off again
              </button>
            </p>
          ) : (
            <p className="row flow">
              <button className="link" onClick={() => show(hole)}>
                Show
              </button>
              <button className="link" onClick={() => attempt(allowHole(hole.id))}>
                Crawl it anyway
              </button>
            </p>
          )}
        </article>
      ))}
      {holes.length > limit && (
        <button className="link" onClick={() => setLimit(limit + AT_A_TIME)}>
          Show more
        </button>
      )}
    </Section>
  )
}
