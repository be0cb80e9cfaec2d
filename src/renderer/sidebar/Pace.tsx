import { useEffect, useState, type ReactNode } from 'react'
import { plural } from '../../shared/format'
import type { Settings } from '../../shared/settings'
import { isOffline } from '../../shared/status'
import { configure } from '../app/steering'
import { useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { SettingNumber } from '../settings/SettingsFields'
import { Section } from '../ui/Section'

const SAMPLE_MS = 500
const SAMPLES = 120
/** Rates are taken over this many samples, since a polite robot makes less than one request in each. */
const SMOOTHING = 6

/** Pages a second, sampled while the crawl runs. */
function useRates(running: boolean): number[] {
  const [rates, setRates] = useState<number[]>([])
  useEffect(() => {
    if (!running) return undefined
    const sample = (): [number, number] => [performance.now(), useApp.getState().status?.counts.fetched ?? 0]
    const recent = [sample()]
    const timer = setInterval(() => {
      const [[then, before], [now, pages]] = [recent.at(-SMOOTHING) ?? recent[0]!, sample()]
      recent.splice(0, recent.push([now, pages]) - SMOOTHING)
      setRates((earlier) => [...earlier, Math.max(0, ((pages - before) * 1000) / (now - then))].slice(-SAMPLES))
    }, SAMPLE_MS)
    return () => clearInterval(timer)
  }, [running])
  return rates
}

export function Pace(): ReactNode {
  const { phase, settings, activeHosts, origin, readOnly } = useApp((state) => state.status!)
  const rates = useRates(phase === 'running')
  if (isOffline(origin) || readOnly) return null
  const top = Math.max(1, ...rates) * 1.1
  const points = rates.map((rate, i) => `${(100 * i) / Math.max(19, rates.length - 1)},${30 - (29 * rate) / top}`)
  const field = { settings, onCommitOnly: true, onChange: (change: Partial<Settings>) => attempt(configure(change)) }
  const more = (
    <button className="link" onClick={() => useApp.setState({ settingsOpen: true })}>
      Settings…
    </button>
  )
  return (
    <Section title="Pace" aside={more}>
      {(phase === 'running' || phase === 'paused') && rates.length > 0 && (
        <div>
          <svg
            className="pace"
            viewBox="0 0 100 31"
            preserveAspectRatio="none"
            role="img"
            aria-label="Pages a second over the last minute"
          >
            <polyline points={points.join(' ')} />
          </svg>
          <p className="muted number clip">
            {phase === 'running' ? `${rates.at(-1)!.toFixed(1)} pages/s over ${plural(activeHosts, 'host')}` : 'Paused'}
          </p>
        </div>
      )}
      <div className="pair">
        <SettingNumber {...field} name="delay" label="Delay, ms" />
        <SettingNumber {...field} name="perHost" label="At once" />
      </div>
    </Section>
  )
}
