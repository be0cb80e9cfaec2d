import type { ReactNode } from 'react'
import { MAX_K, PRESETS, type Factors } from '../../shared/scoring'
import { setScoring } from '../app/steering'
import { useApp } from '../app/store'
import { Section } from '../ui/Section'

type PresetId = keyof typeof PRESETS

const SLIDERS: [keyof Factors, string, ReactNode][] = [
  [
    'fIn',
    'Inner links, F_in',
    <>
      Inner links, F<sub>in</sub>
    </>,
  ],
  [
    'fOut',
    'Outer links, F_out',
    <>
      Outer links, F<sub>out</sub>
    </>,
  ],
  ['k', 'Clicks ahead, k', 'Clicks ahead, k'],
]

/** They weigh links by a query's scores, so without a query they would only be in the way. */
export function ScoringControls(): ReactNode {
  return useApp((state) => state.scoring.query.trim()) ? <FactorControls /> : null
}

export function FactorControls(): ReactNode {
  const scoring = useApp((state) => state.scoring)
  const ids = Object.keys(PRESETS) as PresetId[]
  const preset = ids.find((id) => SLIDERS.every(([name]) => PRESETS[id].factors[name] === scoring[name]))
  const presets = (
    <select
      className="compact"
      aria-label="Preset"
      value={preset ?? ''}
      onChange={({ target }) => setScoring(PRESETS[target.value as PresetId].factors)}
    >
      {!preset && <option value="">Custom</option>}
      {ids.map((id) => (
        <option key={id} value={id}>
          {PRESETS[id].name}
        </option>
      ))}
    </select>
  )
  return (
    <Section title="Scoring" aside={presets}>
      {SLIDERS.map(([name, label, shown]) => (
        <div key={name} className="field slider">
          <span className="row" aria-hidden>
            <span className="grow">{shown}</span>
            <span className="number">{name === 'k' ? scoring.k : scoring[name].toFixed(2)}</span>
          </span>
          <input
            type="range"
            aria-label={label}
            {...(name === 'k' ? { min: 1, max: MAX_K, step: 1 } : { min: 0, max: 0.95, step: 0.01 })}
            value={scoring[name]}
            onChange={({ target }) => setScoring({ [name]: Number(target.value) })}
          />
        </div>
      ))}
      <label className="row" title="HYPERINFO follows only the links in a page’s main text">
        <input
          type="checkbox"
          checked={scoring.skipMenus ?? false}
          onChange={({ target }) => setScoring({ skipMenus: target.checked })}
        />
        Skip menu links
      </label>
    </Section>
  )
}
