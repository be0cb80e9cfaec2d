import type { CSSProperties, ReactNode } from 'react'
import { count } from '../../shared/format'
import type { Legend } from '../../shared/map/figure/painters'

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
            {ramp.ticks.map(({ at, text }) => (
              <span key={text} style={{ left: `${100 * at}%`, translate: at === 0 ? 0 : at === 1 ? '-100%' : '-50%' }}>
                {text}
              </span>
            ))}
          </div>
        </div>
      )}
      <ul className={ramp ? 'muted' : undefined}>
        {swatches.map(({ label, shape, colour, count: things }) => (
          <li key={label} className="swatch" title={label}>
            <i className={shape} style={{ '--colour': colour } as CSSProperties} />
            <span className="clip">{label}</span>
            {things !== undefined && ` (${count(things)})`}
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
