import { Pause, Play, X } from 'lucide-react'
import { useEffect, useState, type ReactNode } from 'react'
import { count } from '../../shared/format'
import { useAnswer } from '../app/answers'
import { useApp } from '../app/store'

const STEP_MS = 200
const STEPS = 60

export function Timeline(): ReactNode {
  const last = useApp((state) => state.overview?.lastResponse ?? 1)
  const until = useApp((state) => state.until ?? 1)
  const [wantsToPlay, setWantsToPlay] = useState(true)
  const playing = wantsToPlay && until < last
  const time = useAnswer('view.timeOf', until)

  useEffect(() => {
    if (!playing) return undefined
    const timer = setTimeout(() => useApp.setState({ until: Math.min(last, until + Math.ceil(last / STEPS)) }), STEP_MS)
    return () => clearTimeout(timer)
  }, [playing, until, last])

  function toggle(): void {
    if (until >= last) useApp.setState({ until: 1 })
    setWantsToPlay(!playing)
  }

  return (
    <div className="card timeline row" role="group" aria-label="Timeline">
      <button className="quiet" aria-label={playing ? 'Hold the replay' : 'Play the replay'} onClick={toggle}>
        {playing ? <Pause size={14} /> : <Play size={14} />}
      </button>
      <input
        className="grow"
        type="range"
        aria-label="Responses so far"
        min={1}
        max={last}
        value={until}
        onChange={({ target }) => {
          setWantsToPlay(false)
          useApp.setState({ until: Number(target.value) })
        }}
      />
      <span className="muted number">
        {count(until)} of {count(last)}
        {time ? ` · ${new Date(time).toLocaleTimeString()}` : ''}
      </span>
      <button className="quiet" aria-label="End the replay" onClick={() => useApp.setState({ until: null })}>
        <X size={14} />
      </button>
    </div>
  )
}
