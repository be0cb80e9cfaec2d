import { useEffect, useState, type ReactNode } from 'react'
import type { Sides } from '../../shared/api/changes'
import { call } from '../app/bridge'
import { fileName } from '../app/files'
import { useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { AddPeriod } from '../periods/AddPeriod'
import { TimelinePanel } from '../periods/TimelinePanel'
import { Empty } from '../ui/Empty'
import { Segmented } from '../ui/Segmented'
import { Comparison, type Level } from './Comparison'
import { Series } from './Series'
import { VisitControls } from './VisitControls'
import { chooseEarlier, useVisits } from './visits'
import './changes.css'

const PARTS = [
  ['sites', 'Sites'],
  ['pages', 'Pages'],
  ['timeline', 'Timeline'],
] as const

export default function Changes(): ReactNode {
  const crawl = useApp((state) => state.crawl)
  const isKnown = useApp((state) => state.overview !== null)
  return crawl && isKnown && <ChangesOf key={crawl.path} path={crawl.path} />
}

function ChangesOf({ path }: { path: string }): ReactNode {
  /** Undefined until it is known. */
  const [recorded, setRecorded] = useState<string | null>()
  useEffect(() => void call('changes.findEarlier').then(setRecorded, () => setRecorded(null)), [])
  const periods = (useApp((state) => state.overview?.periods) ?? []).map(({ period }) => period)
  const chosen = useVisits((state) => state.chosen[path])
  const earlier = periods.length > 1 ? null : (chosen ?? recorded)
  const [picked, setPicked] = useState<Sides>({})
  const { from = periods.at(-2), to = periods.at(-1), observedInBoth = false } = picked
  const sides = earlier ? { path: earlier, observedInBoth } : periods.length > 1 ? { from, to, observedInBoth } : null
  const [part, setPart] = useState<Level | 'timeline'>()
  const shown = part ?? (sides && !earlier ? 'sites' : 'pages')

  /** The other end gives way, so that the two stay in order. */
  function pick(end: 'from' | 'to', period: string): void {
    const [first, last] = [end === 'from' ? period : from!, end === 'to' ? period : to!].map((it) =>
      periods.indexOf(it),
    )
    const ends = end === 'from' ? [first!, Math.max(last!, first! + 1)] : [Math.min(first!, last! - 1), last!]
    setPicked({ ...picked, from: periods[ends[0]!], to: periods[ends[1]!] })
  }
  const periodChoice = (end: 'from' | 'to', label: string, value: string, options: string[]): ReactNode => (
    <label className="row">
      {label}
      <select aria-label={`${label} period`} value={value} onChange={({ target }) => pick(end, target.value)}>
        {options.map((period) => (
          <option key={period}>{period}</option>
        ))}
      </select>
    </label>
  )

  return (
    <div className="changes">
      <header className="changes-bar row flow">
        <Segmented label="What is compared" options={PARTS} value={shown} onChange={(next) => setPart(next)} />
        {sides && shown !== 'timeline' && (
          <>
            {earlier ? (
              <span className="clip">
                Since <b title={earlier}>{fileName(earlier)}</b>
              </span>
            ) : (
              <>
                {periodChoice('from', 'From', from!, periods.slice(0, -1))}
                {periodChoice('to', 'To', to!, periods.slice(1))}
              </>
            )}
            {(shown === 'sites' || observedInBoth) && (
              <label className="row">
                <input
                  type="checkbox"
                  checked={observedInBoth}
                  onChange={({ target }) => setPicked({ ...picked, observedInBoth: target.checked })}
                />
                Only sites observed in both
              </label>
            )}
          </>
        )}
        <span className="grow" />
        {periods.length < 2 && <button onClick={() => attempt(chooseEarlier(path))}>Compare with…</button>}
        <AddPeriod />
        <VisitControls path={path} />
      </header>
      <Series path={path} />
      {sides && <Comparison sides={sides} level={shown === 'timeline' ? null : shown} onLevel={setPart} />}
      {shown === 'timeline' && <TimelinePanel periods={periods} />}
      {shown !== 'timeline' && !sides && earlier === null && (
        <Empty title="See what has changed">
          <p>
            Add a period to crawl the same seeds as they were, in a web archive. Or visit them again as they are today,
            into a new file.
          </p>
          <p>If you have an earlier crawl of these sites, compare with that.</p>
        </Empty>
      )}
    </div>
  )
}
