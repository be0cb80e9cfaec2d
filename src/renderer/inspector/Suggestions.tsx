// With nothing selected, the inspector answers "what matters here?".
import { useEffect, type ReactNode } from 'react'
import { COVERAGE_NAMES, isUnknown } from '../../shared/coverage'
import { count, plural, score } from '../../shared/format'
import { restoreFocus } from '../answers/focus'
import { LearnPanel } from '../answers/LearnPanel'
import { MatchOffer, OpenConcordance, useMatch } from '../answers/MatchFilter'
import { PageList } from '../answers/PageList'
import { useAnswer } from '../app/answers'
import { useApp } from '../app/store'
import { Section } from '../ui/Section'

const LISTED = 7

export function Suggestions(): ReactNode {
  const hasQuery = useApp((state) => state.scoring.query.trim() !== '')
  const isSites = useApp((state) => state.look.level === 'sites')
  const match = useMatch()
  if (isSites) return <CentralSites />
  return (
    <>
      <MatchOffer />
      {match && (
        <div className="field">
          <p className="muted wrap">Only pages that match {match}</p>
          <OpenConcordance />
        </div>
      )}
      {hasQuery ? (
        <>
          <Best
            key="relevance"
            title="Best for the query"
            by="relevance"
            about="By Relevance: own text, what links say, and the pages before and behind."
          />
          <Best
            title="Best starting points"
            by="start"
            about="By Start: their links lead to much on the query, and to little else."
          />
        </>
      ) : (
        <Best title="Most linked to" by="visibility" about="Type a query above to see which pages matter for it." />
      )}
      <p className="muted">
        Select a page here, in the graph or in the table to read it and to see why it scores as it does.
      </p>
      <LearnPanel />
    </>
  )
}

function Best({
  title,
  by,
  about,
}: {
  title: string
  by: 'relevance' | 'start' | 'visibility'
  about: string
}): ReactNode {
  const best = useAnswer('answers.best', { by, match: useMatch(), limit: LISTED })
  useEffect(restoreFocus, [best])
  const isTied = (value: number): boolean =>
    best!.pages.filter((page) => page.value === value).length > 1 ||
    (best!.tied > 0 && value === best!.pages.at(-1)!.value)
  return (
    <Section title={title}>
      <p className="muted">{about}</p>
      <PageList
        pages={best?.pages ?? []}
        after={({ value, hasWords }) => (
          <>
            {by !== 'visibility' && !hasWords && (
              <span className="tag" title="Its own text has no word of the query">
                no match
              </span>
            )}
            {by !== 'visibility' && isTied(value) && <span className="muted">tied</span>}
            <span className="number">{by === 'visibility' ? count(value) : score(value)}</span>
          </>
        )}
      />
      {best?.pages.length === 0 && <p className="muted">No page scores above 0.</p>}
      {best && best.tied > 0 && (
        <p className="muted">{plural(best.tied, 'more page ties', 'more pages tie')} with the last.</p>
      )}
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
            {isUnknown(site.coverage) && <span className="tag">{COVERAGE_NAMES[site.coverage!].toLowerCase()}</span>}
            <span className="number">{count(site.visibility ?? 0)}</span>
          </li>
        ))}
      </ol>
    </Section>
  )
}
