import type { ReactNode } from 'react'
import { isNotable, type ChangeReport } from '../../shared/changes'
import { count, shortAddress } from '../../shared/format'
import type { EdgeChangeKind, SiteChange as Change } from '../../shared/site-changes'
import { Section } from '../ui/Section'
import { NAMES } from './kinds'
import { Sign } from './Sign'

const MOST_LINES = 100
const EDGE_LISTS: [title: string, change: EdgeChangeKind, own: 'source' | 'target'][] = [
  ['Newly cites', 'new', 'source'],
  ['No longer cites', 'lost', 'source'],
  ['Newly cited by', 'new', 'target'],
  ['No longer cited by', 'lost', 'target'],
  ['Not observed both times: cites', 'unobserved', 'source'],
  ['Not observed both times: cited by', 'unobserved', 'target'],
]

interface Props {
  change: Change
  report: ChangeReport
  onSite(site: string): void
  onPage(url: string): void
}

export function SiteChange({ change, report, onSite, onPage }: Props): ReactNode {
  const { site, findings } = change
  const { summary, sites, edges } = report.sites
  const listed = new Set(sites.map((other) => other.site))
  const pages = report.changes.filter((page) => page.site === site && isNotable(page.kind))
  return (
    <div className="stack">
      <div className="stack changes-about">
        <h2 className="wrap">{site}</h2>
        {findings.map(({ kind, detail }) => (
          <p key={kind} className="row">
            <Sign kind={kind} />
            <span className="wrap">
              <b>{NAMES[kind]}</b> <span className="muted">{detail}</span>
            </span>
          </p>
        ))}
        <table className="data">
          <thead>
            <tr>
              <th>In</th>
              <th className="right">Pages</th>
              <th className="right">Cited by</th>
            </tr>
          </thead>
          <tbody>
            {(['earlier', 'later'] as const).map((side) => (
              <tr key={side}>
                <td>{summary[side].name}</td>
                <td className="right">{change[side].pages ? count(change[side].pages) : 'none seen'}</td>
                <td className="right">{count(change[side].citedBy)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {EDGE_LISTS.map(([title, kind, own]) => (
        <Lines key={title} title={title} items={edges.filter((edge) => edge.change === kind && edge[own] === site)}>
          {({ source, target }) => {
            const other = own === 'source' ? target : source
            return listed.has(other) ? (
              <button className="link clip" onClick={() => onSite(other)}>
                {other}
              </button>
            ) : (
              <span className="clip">{other}</span>
            )
          }}
        </Lines>
      ))}
      <Lines title="Its pages" items={pages}>
        {({ kind, url, title }) => (
          <>
            <Sign kind={kind} />
            <button className="link clip" title={`${NAMES[kind]}: ${url}`} onClick={() => onPage(url)}>
              {title ?? shortAddress(url)}
            </button>
          </>
        )}
      </Lines>
    </div>
  )
}

function Lines<Item>({
  title,
  items,
  children,
}: {
  title: string
  items: Item[]
  children(item: Item): ReactNode
}): ReactNode {
  if (!items.length) return null
  return (
    <Section title={`${title} · ${count(items.length)}`}>
      <ul className="lines">
        {items.slice(0, MOST_LINES).map((item, i) => (
          <li key={i} className="row">
            {children(item)}
          </li>
        ))}
      </ul>
      {items.length > MOST_LINES && <p className="muted">The CSV file has them all.</p>}
    </Section>
  )
}
