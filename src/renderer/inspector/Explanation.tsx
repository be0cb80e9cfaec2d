// Why a page has its score.
import { Fragment, useState, type ReactNode } from 'react'
import { create } from 'zustand'
import type { NodeDetails } from '../../shared/api/view'
import { count, plural, score } from '../../shared/format'
import { EXACT } from '../../shared/scoring'
import { PageSuggestions } from '../answers/LearnPanel'
import { MatchOffer } from '../answers/MatchFilter'
import { Reader } from '../answers/Reader'
import { RelevanceParts, StartLinks } from '../answers/Reasons'
import { useAnswer } from '../app/answers'
import { fetchNow, setScoring } from '../app/steering'
import { useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { STEPS_DRAWN } from '../graph/use-graph'
import { Section } from '../ui/Section'
import { Segmented } from '../ui/Segmented'
import { NodeLink } from './NodeLink'

/** So many pages with one HYPERINFO mostly share a menu. */
const MANY_TIES = 10

const significant = (value: number): string =>
  value < 1e-4 ? value.toExponential(0) : String(Number(value.toPrecision(2)))

/** With as many digits as it takes to tell the two ends apart. */
function interval(low: number, high: number): string {
  const digits = Math.max(2, Math.ceil(-Math.log10(high - low)))
  const unit = 10 ** digits
  return `${(Math.floor(low * unit) / unit).toFixed(digits)} to ${(Math.ceil(high * unit) / unit).toFixed(digits)}`
}

const MODES = [
  ['scores', 'Scores'],
  ['text', 'Read'],
] as const

/** It lasts from page to page, so that a reader can follow links. */
const useMode = create<{ mode: (typeof MODES)[number][0] }>(() => ({ mode: 'scores' }))

export function Explanation({ details }: { details: NodeDetails }): ReactNode {
  const { id, url } = details.row
  const { mode } = useMode()
  const reasons = useAnswer('answers.reasons', id)
  return (
    <>
      <MatchOffer />
      {reasons && <PageSuggestions url={url} suggestions={reasons.suggestions} />}
      <Segmented
        label="Scores or text"
        options={MODES}
        value={mode}
        onChange={(next) => useMode.setState({ mode: next })}
      />
      {mode === 'text' ? (
        <Reader id={id} />
      ) : (
        <>
          {reasons?.relevance && <RelevanceParts {...reasons.relevance} />}
          {reasons?.start && <StartLinks {...reasons.start} />}
          <Information details={details} tied={reasons?.tied ?? 0} />
        </>
      )}
    </>
  )
}

function Information({
  details: { row, steps, snippets, unfetched },
  tied,
}: {
  details: NodeDetails
  tied: number
}): ReactNode {
  const { query, fIn, fOut, k, skipMenus } = useApp((state) => state.scoring)
  const [expanded, setExpanded] = useState(false)
  const [text, low, high] = [row.textinfo!, row.hyperinfo!, row.hyperinfoMax!]
  const isExact = high - low <= EXACT
  const ceiling = 1 / (1 - Math.max(fIn, fOut))
  const shown = expanded ? steps : steps.slice(0, STEPS_DRAWN)
  const rest = steps.slice(shown.length)
  return (
    <>
      <Section title={`Information ${score(row.information)}`}>
        <div className="bar" aria-hidden>
          <span className="text" style={{ width: `${(100 * text) / ceiling}%` }} />
          <span className="hyper" style={{ width: `${(100 * low) / ceiling}%` }} />
        </div>
        <p className="row flow scores number">
          <span>TEXTINFO {score(text)}</span>
          <span>
            HYPERINFO {score(low)} {isExact && <span className="muted">exact</span>}
          </span>
        </p>
        {!isExact && <p className="muted">HYPERINFO lies from {interval(low, high)}.</p>}
        {tied > 0 && (
          <p className="muted">
            {plural(tied, 'other page has', 'other pages have')} the same HYPERINFO.{' '}
            {tied >= MANY_TIES && !skipMenus && (
              <button className="link" onClick={() => setScoring({ skipMenus: true })}>
                Leave out menu links
              </button>
            )}
          </p>
        )}
        {!query.trim() && <p className="muted">With no query, TEXTINFO measures how much text a page has.</p>}
      </Section>
      <Section title="Best order of clicks">
        {steps.length ? (
          <ol className="card lines steps">
            {shown.map((step, i) => (
              <li key={step.id} className="row">
                <span className="badge">{i + 1}</span>
                <span className="step grow">
                  <NodeLink node={step} />
                  <span className="muted">
                    {step.inner ? 'inner' : 'outer'} · weight&nbsp;{significant(step.weight)} ×&nbsp;text&nbsp;
                    {score(step.textinfo)}
                  </span>
                </span>
                <span className="number gain">{step.gain.toFixed(3)}</span>
              </li>
            ))}
            {rest.length > 0 && (
              <li className="row muted">
                <button className="link grow" onClick={() => setExpanded(true)}>
                  {count(rest.length)} more
                </button>
                <span className="number gain">{rest.reduce((sum, { gain }) => sum + gain, 0).toFixed(3)}</span>
              </li>
            )}
            <li className="row total">
              <span className="grow">HYPERINFO</span>
              <span className="number gain">{low.toFixed(3)}</span>
            </li>
          </ol>
        ) : (
          <p className="muted">No link that counts leads to a scoring page within {plural(k, 'click')}.</p>
        )}
        {unfetched.length > 0 && (
          <p className="muted">
            {plural(unfetched.length, 'neighbour is', 'neighbours are')} not fetched yet.{' '}
            <button className="link" onClick={() => attempt(fetchNow(unfetched))}>
              Fetch {unfetched.length > 1 ? 'them' : 'it'}
            </button>
          </p>
        )}
      </Section>
      {query.trim() && (
        <Section title="Matches">
          {snippets.map((runs, i) => (
            <p key={i} className="wrap">
              {runs.map((run, j) => (j % 2 ? <mark key={j}>{run}</mark> : <Fragment key={j}>{run}</Fragment>))}
            </p>
          ))}
          {!snippets.length && (
            <p className="muted">None.{low > 0 && ' All of its score comes from where it leads.'}</p>
          )}
        </Section>
      )}
    </>
  )
}
