import { useEffect, useState, type ReactNode } from 'react'
import { plural } from '../../shared/format'
import { call } from '../app/bridge'
import { loadSeedsDialog, openCrawl, openDialog } from '../app/files'
import { acceptsPace } from '../app/steering'
import { useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { VIEWS } from '../app/views'
import { ScriptField } from '../settings/RunFields'
import { SettingsFields, tidy } from '../settings/SettingsFields'
import { Section } from '../ui/Section'
import logo from '../../../assets/icon.svg'
import { SeedField, submitSeeds } from './SeedField'
import './start.css'

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' })

export function Start(): ReactNode {
  const recents = useApp((state) => state.recents)
  const folder = useApp((state) => state.folder)
  const [settings, setSettings] = useState(useApp.getState().settings)
  const [query, setQuery] = useState('')
  const [script, setScript] = useState<string | null>(null)
  const [busy, setBusy] = useState(false)
  useEffect(() => document.getElementById('seeds')?.focus(), [])

  function begin(work: Promise<unknown>): void {
    setBusy(true)
    attempt(work.finally(() => setBusy(false)))
  }
  const start = (): void =>
    begin(
      submitSeeds(async (seeds, corpus) => {
        const tidied = tidy(settings)
        if (!(await acceptsPace(tidied, await call('app.reachesOut', seeds)))) return false
        await call('app.create', { seeds, corpus, settings: tidied, query, script: script ?? undefined })
        return true
      }),
    )
  const changeFolder = (): void =>
    attempt(call('app.pickFolder').then((path) => path && useApp.setState({ folder: path })))

  return (
    <main className="start">
      <div className="stack">
        <header className="row">
          <img src={logo} alt="" width={52} height={52} />
          <div>
            <h1>Orbweaver</h1>
            <p className="muted">Crawl a link graph, then ask which pages matter and why.</p>
          </div>
        </header>
        <SeedField
          id="seeds"
          label="Seed addresses"
          placeholder="Paste addresses, one or many, or drop a list here"
          rows={4}
          onSubmit={() => busy || start()}
        />
        <div className="row">
          <button className="primary" disabled={busy} onClick={start}>
            Start
          </button>
          <button disabled={busy} onClick={() => begin(call('app.sample', 'web'))}>
            Try the sample web
          </button>
          <span className="grow" />
          <button className="quiet" onClick={() => attempt(loadSeedsDialog())}>
            Load a list…
          </button>
          <button className="quiet" onClick={() => begin(openDialog())}>
            Open…
          </button>
        </div>
        <details>
          <summary>
            Settings{' '}
            <span className="muted">
              · scope {settings.scope},{' '}
              {settings.maxPages ? `up to ${plural(settings.maxPages, 'page')}` : 'no page limit'}, {settings.delay} ms
              between requests
            </span>
          </summary>
          <div className="card stack">
            <SettingsFields settings={settings} onChange={(change) => setSettings({ ...settings, ...change })} />
            <ScriptField script={script} onChange={setScript} />
            <label className="field">
              <span className="muted">Query{settings.order === 'best' ? ' to follow' : ' (can be changed later)'}</span>
              <input value={query} maxLength={2000} onChange={({ target }) => setQuery(target.value)} />
            </label>
            <p className="row">
              <span className="muted clip">Crawls are saved as they run, in {folder}</span>
              <button className="link" onClick={changeFolder}>
                Change…
              </button>
            </p>
          </div>
        </details>
        <p className="row other-starts">
          <button className="link" disabled={busy} onClick={() => begin(call('app.sample', 'debate'))}>
            Try a study of two camps
          </button>
          <button className="link" disabled={busy} onClick={() => begin(call('app.sample', 'past'))}>
            Try a study over time
          </button>
          {VIEWS.filter((view) => view.startsCrawls).map(({ id, startsCrawls }) => (
            <button key={id} className="link" onClick={() => useApp.setState({ view: id })}>
              {startsCrawls}
            </button>
          ))}
        </p>
        {recents.length > 0 && (
          <Section title="Recent crawls">
            <ul className="recents">
              {recents.map(({ path, name, pages, openedAt }) => (
                <li key={path}>
                  <button className="quiet" title={path} disabled={busy} onClick={() => begin(openCrawl(path))}>
                    <span className="clip grow">{name}</span>
                    <span className="muted number">
                      {plural(pages, 'page')} · {DATE.format(openedAt)}
                    </span>
                  </button>
                </li>
              ))}
            </ul>
          </Section>
        )}
      </div>
    </main>
  )
}
