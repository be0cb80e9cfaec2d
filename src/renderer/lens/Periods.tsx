import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react'
import { useEffect, useState, type ReactNode } from 'react'
import { plural } from '../../shared/format'
import { lensOf } from '../../shared/lens'
import { INHERITED, periodSchema, spanOf, type CapturedPeriod } from '../../shared/period'
import { periodName } from '../../shared/map/lens-names'
import { useAnswer } from '../app/answers'
import { useApp } from '../app/store'
import { keepLens, showPeriod, useLens } from './lens'

/** How long a period stays in view while they play, from the moment that it is drawn. */
const PLAY_MS = 1400

function overlaps(a: string, b: string): boolean {
  if (a === INHERITED || b === INHERITED) return a === b
  const [first, second] = [spanOf(a)!, spanOf(b)!]
  return first.from < second.to && second.from < first.to
}

/** A bar for each period, as high as its captured pages. */
export function PeriodStrip({ periods }: { periods: CapturedPeriod[] }): ReactNode {
  const { at } = useLens()
  const own = useApp((state) => lensOf(state.crawl!.studyScoring).at)
  const readOnly = useApp((state) => state.status!.readOnly)
  const drawn = useApp((state) => state.summary?.at)
  const [isPlaying, setPlaying] = useState(false)
  const names = periods.map(({ period }) => period)
  const covered = names.filter((period) => overlaps(period, at))
  // From a range of several periods, a step leads to its own first or last.
  const neighbour = (step: 1 | -1): string | undefined =>
    covered.length === 1
      ? names[names.indexOf(covered[0]!) + step]
      : (covered.length ? covered : names).at(step > 0 ? -1 : 0)
  const [previous, next] = [neighbour(-1), neighbour(1)]
  const most = Math.max(1, ...periods.map(({ pages }) => pages))

  useEffect(() => {
    if (!isPlaying || drawn !== at) return undefined
    const timer = setTimeout(() => (next ? showPeriod(next) : setPlaying(false)), next ? PLAY_MS : 0)
    return () => clearTimeout(timer)
  }, [isPlaying, drawn, at, next])

  function go(period: string): void {
    setPlaying(false)
    showPeriod(period)
  }
  function togglePlay(): void {
    if (!isPlaying && !(names.includes(at) && next)) showPeriod(names[0]!)
    setPlaying(!isPlaying)
  }
  const tool = (label: string, icon: ReactNode, onClick?: () => void): ReactNode => (
    <button className="quiet" aria-label={label} title={label} aria-disabled={!onClick} onClick={onClick}>
      {icon}
    </button>
  )

  return (
    <>
      {/* What changes in width goes first, so that the buttons stay under the pointer. */}
      {at !== own && !readOnly && (
        <button
          className="link"
          title={`The study opens at ${periodName(own)}, and commands use that. Make this period its own.`}
          onClick={() => keepLens({ at })}
        >
          Keep
        </button>
      )}
      <output className="number" aria-label="Period">
        {periodName(at)}
      </output>
      {tool(
        isPlaying ? 'Stop playing' : 'Play the periods',
        isPlaying ? <Pause size={13} /> : <Play size={13} />,
        togglePlay,
      )}
      {tool('Previous period', <ChevronLeft size={15} />, previous ? () => go(previous) : undefined)}
      <div className="period-bars" role="group" aria-label="Periods">
        {periods.map(({ period, pages }) => {
          const label = period === INHERITED ? 'The imported network' : `${period}: ${plural(pages, 'page')} captured`
          return (
            <button
              key={period}
              tabIndex={-1}
              aria-label={label}
              title={label}
              aria-pressed={covered.includes(period)}
              onClick={() => go(period)}
            >
              <i style={{ height: `${period === INHERITED ? 100 : (100 * pages) / most}%` }} />
            </button>
          )
        })}
      </div>
      {tool('Next period', <ChevronRight size={15} />, next ? () => go(next) : undefined)}
    </>
  )
}

/** For a period that has no bar: a month, a range, or all time. */
export function PeriodChoice(): ReactNode {
  const { at } = useLens()
  const [typed, setTyped] = useState<string | null>(null)
  const parsed = periodSchema.safeParse(typed ?? at)
  const refusal = useAnswer('view.checkPeriod', parsed.data ?? null)
  const problem = parsed.success ? refusal : `It ${parsed.error.issues[0]!.message}.`
  function submit(): void {
    if (!parsed.success || problem) return
    showPeriod(parsed.data)
    setTyped(null)
  }
  return (
    <form className="field period-choice" action={submit}>
      <div className="row">
        <label className="row grow">
          <b>Period</b>
          <input className="grow" value={typed ?? at} onChange={({ target }) => setTyped(target.value)} />
        </label>
        <button disabled={Boolean(problem) || parsed.data === at}>Show</button>
      </div>
      <p className="muted" role="status">
        {problem ?? 'A year, a month (2009-05), a range (2005..2009), or all.'}
      </p>
    </form>
  )
}
