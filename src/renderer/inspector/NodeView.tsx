import { Ellipsis } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Neighbour, NodeDetails } from '../../shared/api/view'
import { bytes, count, plural, shortAddress } from '../../shared/format'
import { BLACK_HOLE_NAMES, STATE_NAMES } from '../../shared/model'
import { call } from '../app/bridge'
import { addSeeds, setScoring } from '../app/steering'
import { useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { PageCodes } from '../corpus/CodeList'
import { openNodeMenu } from '../graph/node-menu'
import { Section } from '../ui/Section'
import { Deselect } from './Deselect'
import { Explanation } from './Explanation'
import { LinkKindTag } from './LinkKindTag'
import { Measures } from './Measures'
import { NodeLink } from './NodeLink'
import { PageFacts } from './PageFacts'

const KEYWORDS = 6

export function NodeView({ details, onMoreLinks }: { details: NodeDetails; onMoreLinks(): void }): ReactNode {
  const { row, reason, destination, canonical, archiveCopy, keywords, path, linksIn, linksOut } = details
  const trail = useApp((state) => state.trail)
  const facts = [
    row.state === 'fetched' && 'Fetched',
    row.status,
    details.bytes !== null && bytes(details.bytes),
    row.depth === null ? 'no path from a seed' : `depth ${row.depth}`,
    `visibility ${count(row.visibility)}`,
    row.orphan && 'only in a sitemap',
    row.selfLink && 'links to itself',
    details.noindex && 'noindex',
  ]
  const actions = (
    <>
      <button
        className="quiet actions"
        aria-label="Actions"
        aria-haspopup="menu"
        onClick={(event) => attempt(openNodeMenu(row.id, event.currentTarget))}
      >
        <Ellipsis size={16} />
      </button>
      <Deselect />
    </>
  )
  const draw = (
    <button className="link" onClick={() => useApp.setState({ trail: trail === 'path' ? 'clicks' : 'path' })}>
      {trail === 'path' ? 'Hide' : 'Draw it'}
    </button>
  )
  return (
    <>
      <Section title={row.state === 'fetched' ? 'Page' : STATE_NAMES[row.state]} aside={actions}>
        <div className="field">
          {row.title && <h3 className="wrap">{row.title}</h3>}
          <button
            className="link wrap address"
            title={archiveCopy ? 'Open today’s page in the browser' : 'Open in the browser'}
            onClick={() => attempt(call('app.browse', row.url))}
          >
            {shortAddress(row.url)
              .split(/(?=[/?&])/)
              .flatMap((part, i) => [part, <wbr key={i} />])}
          </button>
          <p className="muted">{facts.filter(Boolean).join(' · ')}</p>
          {canonical && <p className="muted wrap">Canonical: {shortAddress(canonical)}</p>}
        </div>
        <PageFacts facts={details.facts} />
        {archiveCopy && (
          <p>
            <button className="link" title={archiveCopy} onClick={() => attempt(call('app.browse', archiveCopy))}>
              Open its copy in the archive
            </button>
          </p>
        )}
        {reason && <p className="notice">{reason}</p>}
        {row.blackHole && <p className="bad">In a black hole: {BLACK_HOLE_NAMES[row.blackHole].toLowerCase()}</p>}
        {destination && (
          <p className="row">
            <span className="muted">Ends at</span>
            <NodeLink node={destination} />
          </p>
        )}
        {row.state === 'skipped' && reason?.startsWith('Outside') && (
          <button onClick={() => attempt(addSeeds([{ url: row.url, bare: false }]))}>Crawl from here</button>
        )}
      </Section>
      {row.information !== null && <Explanation details={details} />}
      {row.state === 'fetched' && <PageCodes url={row.url} />}
      <Measures id={row.id} />
      {keywords.length > 0 && (
        <Section title="Keywords">
          <p className="row keywords">
            {keywords.slice(0, KEYWORDS).map((query) => (
              <button key={query} title="Use as the query" onClick={() => setScoring({ query })}>
                {query}
              </button>
            ))}
          </p>
        </Section>
      )}
      {path.length > 1 && (
        <Section title={`Path from a seed · ${plural(row.depth!, 'click')}`} aside={draw}>
          <ol className="lines">
            {path.slice(0, -1).map((node, i) => (
              <li key={node.id} className="row">
                <span className="muted">{i ? '↳' : '●'}</span>
                <NodeLink node={node} />
              </li>
            ))}
          </ol>
        </Section>
      )}
      <Links title="Links in" {...linksIn} onMore={onMoreLinks} remark={({ anchor }) => anchor && `“${anchor}”`} />
      {(linksOut.total > 0 || row.state === 'fetched') && (
        <Links title="Links out" {...linksOut} onMore={onMoreLinks} remark={remarkOnTarget} />
      )}
    </>
  )
}

function remarkOnTarget({ state, status, outer }: Neighbour): ReactNode {
  if (state === 'dead' || state === 'failed') return <span className="bad">{status ?? state}</span>
  return [outer && 'outer', state !== 'fetched' && STATE_NAMES[state].toLowerCase()].filter(Boolean).join(', ')
}

interface LinksProps {
  title: string
  total: number
  first: Neighbour[]
  remark(neighbour: Neighbour): ReactNode
  onMore(): void
}

function Links({ title, total, first, remark, onMore }: LinksProps): ReactNode {
  return (
    <Section title={`${title} · ${count(total)}`}>
      <ul className="lines">
        {first.map((neighbour) => (
          <li key={neighbour.id} className="row">
            <NodeLink node={neighbour} />
            <span className="muted clip remark">{remark(neighbour)}</span>
            <LinkKindTag kind={neighbour.kind} />
          </li>
        ))}
      </ul>
      {total > first.length && first.length < 1500 && (
        <button className="link" onClick={onMore}>
          {count(total - first.length)} more
        </button>
      )}
    </Section>
  )
}
