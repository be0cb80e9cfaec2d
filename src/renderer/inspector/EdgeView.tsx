import type { ReactNode } from 'react'
import { count, plural } from '../../shared/format'
import { useAnswer } from '../app/answers'
import type { SelectedEdge } from '../app/store'
import { Section } from '../ui/Section'
import { Deselect } from './Deselect'
import { LinkCard } from './LinkCard'

export function EdgeView({ edge: { source, target, label } }: { edge: SelectedEdge }): ReactNode {
  const { total = 0, first = [] } = useAnswer('view.edgeLinks', { source, target }) ?? {}
  return (
    <Section title={`Edge · ${plural(total, 'link')}`} aside={<Deselect />}>
      <h3 className="wrap">{label}</h3>
      <ul className="stack">
        {first.map((link) => (
          <LinkCard key={`${link.source.id} ${link.target.id}`} link={link} />
        ))}
      </ul>
      {total > first.length && <p className="muted">And {count(total - first.length)} more, which the exports list.</p>}
    </Section>
  )
}
