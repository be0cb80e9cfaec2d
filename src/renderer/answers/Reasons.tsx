// Why a page has its Relevance and its Start.
import type { ReactNode } from 'react'
import type { Reasons } from '../../shared/api/answers'
import { count, plural, score } from '../../shared/format'
import { PART_NAMES, RELEVANCE_PARTS, type RelevancePart } from '../../shared/scoring'
import { Section } from '../ui/Section'
import { PageList } from './PageList'

/** In thousandths that add up to the rounded sum: what rounding loses goes to the largest part. */
function rounded(values: number[]): { parts: string[]; sum: string } {
  const add = (all: number[]): number => all.reduce((a, b) => a + b, 0)
  const parts = values.map((value) => Math.round(1000 * value))
  const sum = Math.round(1000 * add(values))
  parts[values.indexOf(Math.max(...values))]! += sum - add(parts)
  return { parts: parts.map((part) => (part / 1000).toFixed(3)), sum: (sum / 1000).toFixed(3) }
}

export function RelevanceParts({ parts, quotes, leaders }: NonNullable<Reasons['relevance']>): ReactNode {
  const values = RELEVANCE_PARTS.map((part) => parts[part])
  const shown = rounded(values)
  const evidence: Record<RelevancePart, ReactNode> = {
    text: null,
    anchors: quotes.map(({ text, links }) => (
      <p key={text} className="row">
        <q className="clip grow" title={text}>
          {text}
        </q>
        <span className="number muted">{plural(links, 'link')}</span>
      </p>
    )),
    incoming: (
      <PageList pages={leaders} after={({ value }) => <span className="number muted">text {score(value)}</span>} />
    ),
    outgoing: <p className="muted">A share of HYPERINFO, below</p>,
  }
  return (
    <Section title={`Relevance · ${shown.sum}`}>
      <ul className="card lines parts">
        {RELEVANCE_PARTS.map((part, i) => (
          <li key={part} className="stack">
            <p className="row">
              <span className="grow">{PART_NAMES[part]}</span>
              <span className="number">{shown.parts[i]}</span>
            </p>
            {parts[part] > 0 && evidence[part] && <div className="evidence">{evidence[part]}</div>}
          </li>
        ))}
      </ul>
    </Section>
  )
}

export function StartLinks({ value, links, earning, best }: NonNullable<Reasons['start']>): ReactNode {
  const shown = rounded([...best.map((link) => link.value), value - best.reduce((sum, link) => sum + link.value, 0)])
  return (
    <Section title={`Start · ${shown.sum}`}>
      <p className="muted">
        {links
          ? `Earned by ${count(earning)} of its ${plural(links, 'link')} in the main text.`
          : 'Its main text links to no fetched page.'}
      </p>
      {earning > 0 && (
        <div className="card lines parts">
          <PageList pages={best} after={(link) => <span className="number">{shown.parts[best.indexOf(link)]}</span>} />
          {earning > best.length && (
            <p className="row muted">
              <span className="grow">{count(earning - best.length)} more</span>
              <span className="number">{shown.parts.at(-1)}</span>
            </p>
          )}
        </div>
      )}
    </Section>
  )
}
