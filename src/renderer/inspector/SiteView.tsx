import { useState, type ReactNode } from 'react'
import type { SiteDetails } from '../../shared/api/corpus'
import { COVERAGE_NAMES, isUnknown, type Coverage } from '../../shared/coverage'
import { showValue } from '../../shared/fields'
import { count, plural, shortAddress } from '../../shared/format'
import { useAnswer } from '../app/answers'
import { call } from '../app/bridge'
import { selectSite, setFilter, setLook, useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { CodeList } from '../corpus/CodeList'
import { Decision } from '../corpus/Decision'
import { SiteLinks } from '../corpus/SiteLinks'
import { Section } from '../ui/Section'
import { Deselect } from './Deselect'

const LISTED_AT_FIRST = 12

function showPages(site: string): void {
  setLook({ level: 'pages' })
  setFilter({ site })
  useApp.setState({ view: 'graph' })
}

export function SiteView({ node: { site } }: { node: { site: string } }): ReactNode {
  const fields = useAnswer('sites.summary', undefined)?.measures ?? []
  const details = useAnswer('sites.site', site)
  if (details === null) return <p className="muted">There is no site {site} any more.</p>
  if (!details) return null
  const { site: name, prefixes, measures, address, anchors } = details
  const isUnread = isUnknown(measures['coverage'])
  const pages = Number(measures['pages'])
  return (
    <>
      <Section title="Site" aside={<Deselect />}>
        <h3 className="wrap">{name}</h3>
        {prefixes.join() !== name && <p className="muted wrap">{prefixes.join(' ')}</p>}
        <p className="row flow">
          {pages ? (
            <button className="link" onClick={() => showPages(name)}>
              Show its {pages === 1 ? 'page' : plural(pages, 'page')}
            </button>
          ) : (
            <span className="muted">{COVERAGE_NAMES[measures['coverage'] as Coverage]}</span>
          )}
          {address && (
            <button className="link" title={shortAddress(address)} onClick={() => attempt(call('app.browse', address))}>
              Open in the browser
            </button>
          )}
        </p>
        {details.isPlatform && (
          <p className="notice">It looks like a platform of many authors. Split it to count each as a site.</p>
        )}
        <Decision key={name} sites={[name]} status={details.status} />
      </Section>
      <CodeList on="site" target={name} codes={details.codes} />
      {anchors.length > 0 && (
        <Section title="Links to it say">
          <p className="wrap">{anchors.map((anchor) => `“${anchor}”`).join(', ')}</p>
        </Section>
      )}
      <Section title="Measures">
        <dl className="codes measures">
          {fields
            .filter(({ id, valueType }) => valueType !== 'string' || measures[id] !== null)
            .map((field) => (
              <div key={field.id} title={`${field.about} ${field.caveat ?? ''}`}>
                <dt className="muted">{field.label}</dt>
                <dd className="number">
                  {field.caveat && '≈ '}
                  {field.id === 'cites' && isUnread ? 'Not known' : showValue(field, measures[field.id])}
                </dd>
              </div>
            ))}
        </dl>
      </Section>
      <Neighbours
        key={`${name} in`}
        title="Cited by"
        sites={details.citedBy}
        edge={(source) => ({ source, target: name })}
      />
      {isUnread ? (
        <Section title="Cites">
          <p className="muted">Not known, since none of its pages was read.</p>
        </Section>
      ) : (
        <Neighbours
          key={`${name} out`}
          title="Cites"
          sites={details.citing}
          edge={(target) => ({ source: name, target })}
        />
      )}
    </>
  )
}

interface NeighboursProps {
  title: string
  sites: SiteDetails['citedBy']
  edge(other: string): { source: string; target: string }
}

function Neighbours({ title, sites, edge }: NeighboursProps): ReactNode {
  const [listed, setListed] = useState(LISTED_AT_FIRST)
  const [open, setOpen] = useState<string>()
  return (
    <Section title={`${title} · ${count(sites.length)}`}>
      <ul className="lines">
        {sites.slice(0, listed).map(({ site, status, links }) => (
          <li key={site}>
            <div className="row">
              <span className={`status ${status}`} role="img" aria-label={status} title={status} />
              <button className="plain clip grow" onClick={() => selectSite(site)}>
                {site}
              </button>
              <button
                className="link number"
                aria-expanded={open === site}
                onClick={() => setOpen(open === site ? undefined : site)}
              >
                {plural(links, 'link')}
              </button>
            </div>
            {open === site && <SiteLinks {...edge(site)} />}
          </li>
        ))}
      </ul>
      {sites.length > listed && (
        <button className="link" onClick={() => setListed(listed * 5)}>
          Show more
        </button>
      )}
    </Section>
  )
}
