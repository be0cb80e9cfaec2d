import { useState, type ReactNode } from 'react'
import { count, plural } from '../../shared/format'
import { useAnswer } from '../app/answers'
import { resume } from '../app/steering'
import { useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { CheckList } from './CheckList'

import { EditDialog } from './EditDialog'
import { editCorpus } from './edits'
import { PlatformNotice } from './PlatformNotice'

const COMPARED = 6

/** A study tends to keep to one threshold. */
let lastLeast = 2

export default function SnowballDialog(): ReactNode {
  const { settings, counts, phase } = useApp((state) => state.status)!
  const [typed, setTyped] = useState(String(lastLeast))
  const least = /^[1-9]\d{0,5}$/.test(typed) ? Number(typed) : null
  const [toggled, setToggled] = useState(new Set<string>())
  const preview = useAnswer('sites.snowball', least)
  // Taken in whole, a platform would pass for a broker, so it has to be ticked.
  const platforms = new Set(preview?.sites.flatMap(({ name, isPlatform }) => (isPlatform ? name : [])))
  const spared = platforms.symmetricDifference(toggled)
  const sites = preview?.sites.filter(({ name }) => !spared.has(name)) ?? []
  const room = settings.maxPages - counts.fetched
  async function submit(): Promise<void> {
    lastLeast = least!
    const passedOver = preview!.sites.map(({ name }) => name).filter((name) => spared.has(name))
    const whole = [...platforms.difference(spared)]
    await editCorpus({ kind: 'snowball', sites, least: least!, passedOver, platforms: whole })
    attempt(resume())
  }
  return (
    <EditDialog
      title="Snowball round"
      action={`Take in ${plural(sites.length, 'site')} and crawl`}
      disabled={!sites.length || preview?.least !== least}
      onSubmit={submit}
    >
      <label className="row">
        Take in the undecided sites that at least
        <input
          type="number"
          className="least"
          aria-label="Least citing sites"
          min={1}
          value={typed}
          aria-invalid={least === null}
          onChange={({ target }) => setTyped(target.value)}
        />
        sites of the corpus cite.
      </label>
      <p className="row flow muted">
        Compare:
        {preview?.sizes.slice(0, COMPARED).map((size, i) => (
          <button key={i} type="button" className="link" onClick={() => setTyped(String(i + 1))}>
            {i + 1} adds {count(size)}
          </button>
        ))}
      </p>
      {preview?.sites.length === 0 ? (
        <p className="muted">No undecided site is cited that often.</p>
      ) : (
        <CheckList
          label="Sites"
          headings={['Cited by the corpus']}
          rows={
            preview?.sites.map(({ name, citedByIn, isPlatform }) => ({
              name,
              numbers: [citedByIn],
              remark: isPlatform && <span className="tag">platform?</span>,
            })) ?? []
          }
          spared={spared}
          onChange={(next) => setToggled(platforms.symmetricDifference(next))}
        />
      )}
      <PlatformNotice />
      {(phase === 'running' || counts.queued > 0) && (
        <p className="notice">The crawl has not finished, so some citations are not known yet.</p>
      )}
      {settings.maxPages > 0 && room < sites.length && (
        <p className="notice">
          The limit of {plural(settings.maxPages, 'page')} leaves room for {count(Math.max(0, room))} more. Raise it in
          the settings.
        </p>
      )}
      <p className="muted">
        Each is crawled from its cited addresses,{' '}
        {settings.maxPagesPerSite
          ? `up to ${plural(settings.maxPagesPerSite, 'page')}`
          : 'with no limit of pages for a site'}
        {settings.depth !== null && ` and ${plural(settings.depth, 'click')} deep`}.{' '}
        <button type="button" className="link" onClick={() => useApp.setState({ settingsOpen: true })}>
          Settings…
        </button>
      </p>
    </EditDialog>
  )
}
