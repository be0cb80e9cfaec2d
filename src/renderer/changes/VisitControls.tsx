import { useState, type ReactNode } from 'react'
import { useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { ScriptField } from '../settings/RunFields'
import { Dialog } from '../ui/Dialog'
import { addToSeries, repeatOf, setRepeat, useRepeats } from './repeats'
import { useVisits, visitNow, type VisitChoices } from './visits'

const HOUR = 3_600_000
const INTERVALS = [
  [0, 'Never'],
  [HOUR / 4, 'Every 15 minutes'],
  [HOUR, 'Every hour'],
  [6 * HOUR, 'Every 6 hours'],
  [24 * HOUR, 'Every day'],
  [7 * 24 * HOUR, 'Every week'],
] as const

type Action = (choices: VisitChoices) => Promise<unknown>

/** Visiting the open crawl again, now or at an interval. */
export function VisitControls({ path }: { path: string }): ReactNode {
  const isVisiting = useVisits((state) => state.isVisiting)
  const isCrawling = useApp((state) => state.status?.phase === 'running')
  const isLive = useApp((state) => state.status?.origin === 'live')
  const script = useApp((state) => state.status?.script?.name)
  const repeat = useRepeats(({ repeats }) => repeatOf(repeats, path))
  const [asking, setAsking] = useState<{ action: Action } | null>(null)
  const begin = (action: Action): void => (isLive && !script ? attempt(action({})) : setAsking({ action }))

  function changeInterval(every: number): void {
    if (!every || repeat?.every) attempt(setRepeat(path, every))
    else begin((choices) => setRepeat(path, every, choices))
  }
  const visit: Action = async (choices) => {
    const done = await visitNow(path, choices)
    if (done) addToSeries(path, done, false)
  }

  return (
    <>
      {(isLive || Boolean(repeat?.every)) && (
        <label className="row">
          Repeat
          <select
            value={repeat?.every ?? 0}
            disabled={isCrawling && !repeat?.every}
            onChange={({ target }) => changeInterval(Number(target.value))}
          >
            {INTERVALS.map(([interval, label]) => (
              <option key={interval} value={interval}>
                {label}
              </option>
            ))}
          </select>
        </label>
      )}
      <button
        className={isLive ? 'primary' : undefined}
        disabled={isVisiting || isCrawling}
        title={isCrawling ? 'Wait for this crawl to end, or pause it' : undefined}
        onClick={() => begin(visit)}
      >
        {isVisiting ? 'Visiting…' : isLive ? 'Visit again' : 'Visit today’s web…'}
      </button>
      {asking && (
        <Question
          isLive={isLive}
          scriptName={script}
          known={repeat?.script}
          onAnswer={(choices) => {
            setAsking(null)
            if (choices) attempt(asking.action(choices))
          }}
        />
      )}
    </>
  )
}

interface QuestionProps {
  isLive: boolean
  scriptName: string | undefined
  /** The script that this crawl's repeated visits run. */
  known: string | undefined
  onAnswer(choices: VisitChoices | null): void
}

function Question({ isLive, scriptName, known, onAnswer }: QuestionProps): ReactNode {
  const [script, setScript] = useState(known ?? null)
  return (
    <Dialog title={isLive ? 'Run the script again?' : 'Go to today’s web?'} onClose={() => onAnswer(null)}>
      {!isLive && (
        <p>
          This study did not come from the live web. A visit sends requests to its sites as they are today, and keeps
          what they answer in a new file.
        </p>
      )}
      {scriptName && (
        <>
          <p>
            The script {scriptName} steered this crawl. A crawl file never runs code by itself, so choose the script
            again. Without it, the visit requests what the script refused, and sets none of its codes.
          </p>
          <ScriptField script={script} onChange={setScript} />
        </>
      )}
      <div className="row">
        <span className="grow" />
        <button onClick={() => onAnswer(null)}>Go back</button>
        <button
          className={script || !scriptName ? 'primary' : undefined}
          onClick={() => onAnswer({ script: script ?? undefined, live: !isLive })}
        >
          {scriptName ? `Visit ${script ? 'with' : 'without'} the script` : 'Visit today’s web'}
        </button>
      </div>
    </Dialog>
  )
}
