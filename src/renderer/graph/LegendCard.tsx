import type { CSSProperties, ReactNode } from 'react'
import type { Legend } from './colourings'

export function LegendCard({ legend: { title, subject, ramp, swatches, notes } }: { legend: Legend }): ReactNode {
  return (
    <figure className="card legend" aria-label="Legend">
      <figcaption className="clip" title={`${title} ${subject}`}>
        <b>{title}</b> <span className="muted">{subject}</span>
      </figcaption>
      {ramp && (
        <div>
          <div className="ramp" style={{ background: `linear-gradient(to right, ${ramp.colours.join()})` }} />
          <div className="ticks muted number">
            {ramp.ticks.map((tick, i) => (
              <span key={i}>{tick}</span>
            ))}
          </div>
        </div>
      )}
      <ul className={ramp ? 'muted' : undefined}>
        {swatches.map(({ label, shape, colour }) => (
          <li key={label}>
            <i className={shape} style={{ '--colour': colour } as CSSProperties} />
            {label}
          </li>
        ))}
        {notes.map((note) => (
          <li key={note} className="muted">
            {note}
          </li>
        ))}
      </ul>
    </figure>
  )
}
