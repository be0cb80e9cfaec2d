import type { ReactNode } from 'react'
import type { EdgeLinks } from '../../shared/api/view'
import { count, plural } from '../../shared/format'
import { siteKey } from '../../shared/scene'
import { useAnswer } from '../app/answers'
import type { SelectedEdge } from '../app/store'
import { Section } from '../ui/Section'
import { Deselect } from './Deselect'
import { LinkCard } from './LinkCard'

const SENTENCES_AT_ONCE = 3

/** What a line stands for. Two sites that cite each other have their lines on top of each other, so both are shown. */
export function EdgeView({ edge: { source, target, label } }: { edge: SelectedEdge }): ReactNode {
  const [from, to] = [source, target].map((key) => key.slice(siteKey('').length))
  const areSites = source.startsWith(siteKey(''))
  const there = useAnswer('view.edgeLinks', { source, target })
  const back = useAnswer('view.edgeLinks', areSites ? { source: target, target: source } : null)
  if (!there) return null
  const directions = [
    { heading: areSites ? `${from} → ${to}` : label, links: there },
    ...(back ? [{ heading: `${to} → ${from}`, links: back }] : []),
  ].filter(({ links }) => links.total > 0 || links.weight !== undefined)
  if (!directions.length) {
    return (
      <Section title="Edge" aside={<Deselect />}>
        <h3 className="wrap">{label}</h3>
        <p className="muted">No link that counts joins these two in this period.</p>
      </Section>
    )
  }
  return directions.map(({ heading, links }, i) => (
    <Section key={heading} title={`Edge · ${sizeOf(links)}`} aside={i === 0 && <Deselect />}>
      <h3 className="wrap">{heading}</h3>
      <Links {...links} />
    </Section>
  ))
}

const sizeOf = ({ total, weight }: EdgeLinks): string =>
  weight === undefined ? plural(total, 'link') : `weight ${count(weight)}`

function Links({ total, first, weight }: EdgeLinks): ReactNode {
  if (weight !== undefined) return <p className="muted">An imported network has no pages behind its edges.</p>
  return (
    <>
      <ul className="stack">
        {first.map((link, i) => (
          <LinkCard
            key={`${link.source.id} ${link.via}`}
            link={link}
            startsOpen={i < SENTENCES_AT_ONCE && link.kind !== 'embed'}
          />
        ))}
      </ul>
      {total > first.length && <p className="muted">And {count(total - first.length)} more, which the exports list.</p>}
    </>
  )
}
