// The edges behind one cell of the matrix.
import { useState, type ReactNode } from 'react'
import type { Grouping } from '../../../shared/api/corpus'
import { plural } from '../../../shared/format'
import { useAnswer } from '../../app/answers'
import { SiteLinks } from '../../corpus/SiteLinks'
import { Section } from '../../ui/Section'
import type { Cell } from './Matrix'

const LISTED_AT_FIRST = 100

interface Props {
  title: string
  grouping: Grouping
  cell: Cell
  /** False for an imported network, whose edges have only weights. */
  hasLinks: boolean
  onClose(): void
}

export function Edges({ title, grouping, cell: [from, to], hasLinks, onClose }: Props): ReactNode {
  const [limit, setLimit] = useState(LISTED_AT_FIRST)
  const [open, setOpen] = useState<string>()
  const { total = 0, first = [] } = useAnswer('sites.cell', { ...grouping, from, to, limit }) ?? {}
  return (
    <Section
      title={plural(total, 'edge')}
      aside={
        <button className="quiet" onClick={onClose}>
          Close
        </button>
      }
    >
      <h3 className="wrap">{title}</h3>
      <ul className="stack">
        {first.map(({ source, target, links }) => {
          const key = `${source} → ${target}`
          return (
            <li key={key}>
              <div className="row">
                <span className="wrap grow">{key}</span>
                {hasLinks ? (
                  <button
                    className="link number"
                    aria-expanded={open === key}
                    onClick={() => setOpen(open === key ? undefined : key)}
                  >
                    {plural(links, 'link')}
                  </button>
                ) : (
                  <span className="muted number" title="Its weight">
                    {links}
                  </span>
                )}
              </div>
              {open === key && <SiteLinks source={source} target={target} />}
            </li>
          )
        })}
      </ul>
      {total > first.length && (
        <button className="link" onClick={() => setLimit(limit * 5)}>
          Show more
        </button>
      )}
    </Section>
  )
}
