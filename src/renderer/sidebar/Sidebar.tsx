import type { ReactNode } from 'react'
import { BlackHoles } from './BlackHoles'
import { Exclusions } from './Exclusions'
import { Filters } from './Filters'
import { Pace } from './Pace'
import { ScoringControls } from './ScoringControls'
import { Seeds } from './Seeds'
import './sidebar.css'

export function Sidebar(): ReactNode {
  return (
    <div className="pane stack sidebar">
      <Seeds />
      <Pace />
      <ScoringControls />
      <Filters />
      <BlackHoles />
      <Exclusions />
    </div>
  )
}
