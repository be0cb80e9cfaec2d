// What one group is about: its words, its leading sites, whom it cites, and what it is made of.
import { useState, type ReactNode } from 'react'
import { count, plural } from '../../../shared/format'
import { percent, type GroupProfile } from '../../../shared/network'
import { call } from '../../app/bridge'
import { selectSite, setLook, useApp } from '../../app/store'
import { attempt } from '../../app/toasts'

const LISTED = { sites: 5, codes: 3, values: 4 }

interface Props {
  profile: GroupProfile
  nameOf(group: string): string
  /** Its terms, where the study has pages. */
  words: ReactNode
  canRename: boolean
}

function showSite(site: string): void {
  setLook({ level: 'sites' })
  selectSite(site)
  useApp.setState({ view: 'graph' })
}

async function rename(community: number, name: string): Promise<void> {
  await call('crawl.saveNote', { name: 'communities', value: await call('view.communityNamed', { community, name }) })
  await call('view.communitiesRenamed')
}

export function GroupCard({ profile, nameOf, words, canRename }: Props): ReactNode {
  const { group, sites, leading, cites, makeUp, steadiness } = profile
  const name = nameOf(group)
  return (
    <section className="card stack group-card" aria-label={name}>
      {canRename ? <Renamable community={Number(group)} name={name} /> : <h3 className="wrap">{name}</h3>}
      <p className="muted">
        {plural(sites, 'site')}
        {steadiness !== null && (
          <span title="How often its sites stay in it when the edges are resampled">
            , {percent(steadiness)} steady
          </span>
        )}
      </p>
      {words}
      <Sites title="Leading sites" unit="cited by" rows={leading} />
      <Sites
        title="Cites outside"
        unit="its sites"
        rows={cites.map(([site, citing, other]) => [site, citing, other === null ? undefined : nameOf(other)])}
      />
      {makeUp.slice(0, LISTED.codes).map(([code, values]) => (
        <p key={code} className="wrap">
          <span className="muted">{code}: </span>
          {values
            .slice(0, LISTED.values)
            .map(([value, n]) => `${value} ${percent(n / sites)}`)
            .join(', ')}
          {values.length > LISTED.values && ', …'}
        </p>
      ))}
      {makeUp.length > LISTED.codes && (
        <details>
          <summary className="muted">{plural(makeUp.length - LISTED.codes, 'more code')}</summary>
          {makeUp.slice(LISTED.codes).map(([code, values]) => (
            <p key={code} className="wrap">
              <span className="muted">{code}: </span>
              {values.map(([value, n]) => `${value} ${percent(n / sites)}`).join(', ')}
            </p>
          ))}
        </details>
      )}
    </section>
  )
}

function Sites({
  title,
  unit,
  rows,
}: {
  title: string
  unit: string
  rows: [string, number, (string | undefined)?][]
}): ReactNode {
  return (
    <div>
      <div className="row muted">
        <h4 className="grow">{title}</h4>
        {rows.length ? unit : 'none'}
      </div>
      <ul className="lines">
        {rows.slice(0, LISTED.sites).map(([site, n, group]) => (
          <li key={site} className="row">
            <button
              className="plain clip grow"
              title={group ? `${site}, of ${group}` : site}
              onClick={() => showSite(site)}
            >
              {site}
            </button>
            <span className="muted number">{count(n)}</span>
          </li>
        ))}
      </ul>
    </div>
  )
}

function Renamable({ community, name }: { community: number; name: string }): ReactNode {
  const [typed, setTyped] = useState<string>()
  if (typed === undefined) {
    return (
      <div className="row">
        <h3 className="wrap grow">{name}</h3>
        <button
          className="link"
          aria-label={`Rename ${name}`}
          onClick={() => setTyped(name.replace(/^\d+(?: · |$)/, ''))}
        >
          Rename
        </button>
      </div>
    )
  }
  return (
    <form
      className="row"
      onSubmit={(event) => {
        event.preventDefault()
        attempt(rename(community, typed).then(() => setTyped(undefined)))
      }}
    >
      <input
        autoFocus
        className="grow"
        aria-label={`Name of community ${community}`}
        placeholder="Empty for the automatic name"
        maxLength={80}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={({ key }) => key === 'Escape' && setTyped(undefined)}
      />
      <button className="primary">Save</button>
    </form>
  )
}
