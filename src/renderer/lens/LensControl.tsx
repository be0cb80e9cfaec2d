// The one control for the period and the links that count. Every view, export and caption follows it.
import { ChevronDown } from 'lucide-react'
import { useId, useState, type ReactNode } from 'react'
import { useApp } from '../app/store'
import { AddPeriod } from '../periods/AddPeriod'
import './lens.css'
import { useLens } from './lens'
import { LinkChoice } from './LinkChoice'
import { PeriodChoice, PeriodStrip } from './Periods'

export function LensControl(): ReactNode {
  const { links, minLinks } = useLens()
  const periods = useApp((state) => state.overview?.periods) ?? []
  const isNetwork = useApp((state) => state.overview?.isNetwork ?? false)
  const [isOpen, setOpen] = useState(false)
  const popover = useId()
  const kinds = isNetwork
    ? 'imported'
    : links.length > 3
      ? `${links.length} kinds`
      : links.join(', ').replace('embed', 'third parties')
  return (
    <div className="lens row" role="group" aria-label="Period and links">
      {periods.length > 1 && <PeriodStrip periods={periods} />}
      <button className="quiet" popoverTarget={popover} title="Choose which links count as citations">
        <span className="muted">Links:</span> {kinds}
        {minLinks > 1 && `, ${minLinks} or more`}
        <ChevronDown size={14} />
      </button>
      <div
        id={popover}
        className="card lens-choices"
        popover="auto"
        onToggle={({ target, currentTarget, newState }) => target === currentTarget && setOpen(newState === 'open')}
      >
        {/* Counting links builds the site graph, which a running crawl should not pay for unasked. */}
        <div className="stack">
          {isOpen && periods.length > 1 && <PeriodChoice />}
          {isOpen && <LinkChoice isNetwork={isNetwork} />}
          <p>
            <AddPeriod className="link" />
          </p>
        </div>
      </div>
    </div>
  )
}
