import type { ReactNode } from 'react'
import { count, plural } from '../../shared/format'
import type { SceneNode } from '../../shared/scene'
import { useAnswer } from '../app/answers'
import { select, useApp } from '../app/store'
import { siteActions } from '../graph/interactions'
import { Section } from '../ui/Section'
import { Deselect } from './Deselect'

export function SiteView({ node }: { node: SceneNode }): ReactNode {
  const pages = useApp((state) => state.overview?.sites.find(({ site }) => site === node.site)?.pages ?? 0)
  const { sources = [], targets = [] } = useAnswer('view.around', { key: node.key }) ?? {}
  const nameOf = (key: string): string => key.slice('s:'.length)
  function showLinks(source: string, target: string): void {
    select(null)
    useApp.setState({ selectedEdge: { source, target, label: `${nameOf(source)} → ${nameOf(target)}` } })
  }
  const list = (title: string, keys: string[], onClick: (key: string) => void): ReactNode => (
    <Section title={`${title} · ${count(keys.length)}`}>
      <ul className="lines">
        {keys.toSorted().map((key) => (
          <li key={key} className="row">
            <button className="plain clip" onClick={() => onClick(key)}>
              {nameOf(key)}
            </button>
          </li>
        ))}
      </ul>
    </Section>
  )
  return (
    <>
      <Section title="Site" aside={<Deselect />}>
        <h3 className="wrap">{node.site}</h3>
        <p className="muted">{pages ? plural(pages, 'page') : 'Not crawled'}</p>
        <p className="row flow">
          {siteActions({ ...node, count: pages }).map(({ label, run }) => (
            <button key={label} className="link" onClick={run}>
              {label}
            </button>
          ))}
        </p>
      </Section>
      {list('Cited by', sources, (key) => showLinks(key, node.key))}
      {list('Cites', targets, (key) => showLinks(node.key, key))}
    </>
  )
}
