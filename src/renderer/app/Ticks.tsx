import type { ReactNode } from 'react'

interface Props {
  legend: string
  options: [value: string, label: string][]
  ticked: string[]
  /** Gets them in the order of `options`. */
  onChange(ticked: string[]): void
}

/** A group of check boxes that flows in rows. */
export function Ticks({ legend, options, ticked, onChange }: Props): ReactNode {
  const toggle = (value: string): void =>
    onChange(options.flatMap(([other]) => ((other === value) !== ticked.includes(other) ? other : [])))
  return (
    <div className="field" role="group" aria-label={legend}>
      <span className="muted">{legend}</span>
      <div className="row flow" style={{ maxHeight: 130, overflowY: 'auto' }}>
        {options.map(([value, label]) => (
          <label key={value} className="row">
            <input type="checkbox" checked={ticked.includes(value)} onChange={() => toggle(value)} />
            {label}
          </label>
        ))}
      </div>
    </div>
  )
}
