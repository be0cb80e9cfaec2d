// With nothing selected, the inspector answers "what matters here?".
import type { ReactNode } from 'react'
import { count, score } from '../../shared/format'
import type { Measure } from '../../shared/model'
import { useAnswer } from '../app/answers'
import { useApp } from '../app/store'
import { Section } from '../ui/Section'
import { NodeLink } from './NodeLink'

export function Suggestions(): ReactNode {
  const hasQuery = useApp((state) => state.scoring.query.trim() !== '')
  const isSites = useApp((state) => state.look.level === 'sites')
  if (isSites) return <CentralSites />
  return (
    <>
      {hasQuery ? (
        <>
          <Top
            title="Best for the query"
            measure="information"
            about="By INFORMATION: a page’s own text, plus what it leads to."
          />
          <Top
            title="Best starting points"
            measure="hyperinfo"
            about="By HYPERINFO alone. Text search would miss those that lack the words."
          />
        </>
      ) : (
        <Top title="Most linked to" measure="visibility" about="Type a query above to see which pages matter for it." />
      )}
      <p className="muted">Select a page here, in the graph or in the table to see why it scores as it does.</p>
    </>
  )
}

function Top({ title, measure, about }: { title: string; measure: Measure; about: string }): ReactNode {
  const rows = useAnswer('view.top', { measure, limit: 7 })
  return (
    <Section title={title}>
      <p className="muted">{about}</p>
      <ol className="lines">
        {rows?.map((row) => (
          <li key={row.id} className="row">
            <NodeLink node={row} />
            {measure === 'hyperinfo' && row.textinfo === 0 && <span className="tag">no match</span>}
            <span className="number">{measure === 'visibility' ? count(row.visibility) : score(row[measure])}</span>
          </li>
        ))}
      </ol>
    </Section>
  )
}

function CentralSites(): ReactNode {
  const summary = useApp((state) => state.summary)
  const sites = useAnswer('view.centralSites', undefined, summary)
  return (
    <Section title="Central sites">
      <p className="muted">
        By the number of other sites that cite them. Click a site, or an edge for the links behind it.
      </p>
      <ol className="lines">
        {sites?.map((site) => (
          <li key={site.key} className="row">
            <button className="plain clip grow" onClick={() => useApp.setState({ selectedSite: site })}>
              {site.site}
            </button>
            {!site.count && <span className="tag">not crawled</span>}
            <span className="number">{count(site.visibility ?? 0)}</span>
          </li>
        ))}
      </ol>
    </Section>
  )
}
