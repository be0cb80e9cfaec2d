import { useEffect, useState, type ReactNode } from 'react'
import { useAnswer } from '../app/answers'
import { useApp } from '../app/store'
import { EdgeView } from './EdgeView'
import './inspector.css'
import { NodeView } from './NodeView'
import { SiteView } from './SiteView'
import { Suggestions } from './Suggestions'

const LINKS_AT_FIRST = 12

export function Inspector(): ReactNode {
  const selected = useApp((state) => state.selected)
  const edge = useApp((state) => state.selectedEdge)
  const site = useApp((state) => state.selectedSite)
  return (
    <section className="pane stack inspector" aria-label="Inspector" tabIndex={0} key={selected}>
      {selected !== null ? (
        <Selected id={selected} />
      ) : edge ? (
        <EdgeView key={edge.source + edge.target} edge={edge} />
      ) : site ? (
        <SiteView node={site} />
      ) : (
        <Suggestions />
      )}
    </section>
  )
}

function Selected({ id }: { id: number }): ReactNode {
  const [links, setLinks] = useState(LINKS_AT_FIRST)
  const details = useAnswer('view.node', { id, links })
  useEffect(() => useApp.setState({ details: details ?? null }), [details])
  if (details === null)
    return <p className="muted">The study does not have this address in the period that is shown.</p>
  return details && <NodeView details={details} onMoreLinks={() => setLinks(links * 5)} />
}
