import type { ReactNode } from 'react'
import { shortAddress } from '../../shared/format'
import { restore } from '../app/steering'
import { useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { Section } from '../ui/Section'

export function Exclusions(): ReactNode {
  const exclusions = useApp((state) => state.status!.exclusions)
  if (!exclusions.length) return null
  return (
    <Section title="Excluded">
      <ul className="lines">
        {exclusions.map((exclusion) => (
          <li key={exclusion} className="row">
            <span className="clip grow" title={exclusion}>
              {shortAddress(exclusion)}
            </span>
            <button className="link" onClick={() => attempt(restore(exclusion))}>
              Restore
            </button>
          </li>
        ))}
      </ul>
    </Section>
  )
}
