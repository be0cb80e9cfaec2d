import type { ReactNode } from 'react'
import { count, plural } from '../../shared/format'
import { MissedNotice } from '../activity/MissedNotice'
import { call } from './bridge'
import { fileName } from './files'
import { signIn } from './steering'
import { useApp } from './store'
import { attempt } from './toasts'

const PHASES = { running: 'Crawling', paused: 'Paused', stopped: 'Stopped', finished: 'Finished' }
const COUNTS = { fetched: 'fetched', queued: 'queued', dead: 'dead', failed: 'failed', blocked: 'barred by robots.txt' }

function showHoles(): void {
  useApp.setState({ view: 'graph' })
  document.querySelector('.sidebar [aria-label="Black holes"]')?.scrollIntoView()
}

export function StatusBar(): ReactNode {
  const { phase, origin, notice, readOnly, holes, refetching, workers, script } = useApp((state) => state.status!)
  // The robot counts the whole file as it goes; the overview counts the period that is shown.
  const counts = useApp(({ status, overview }) =>
    overview && (overview.periods.length > 1 || status!.origin !== 'live') ? overview.counts : status!.counts,
  )
  const path = useApp((state) => state.crawl!.path)
  const rescoring = useApp((state) => state.rescoring)
  const isImported = origin === 'imported' || origin === 'network'
  const states = (Object.keys(COUNTS) as (keyof typeof COUNTS)[]).filter(
    (state) => counts[state] || (state === 'fetched' && origin !== 'network'),
  )
  return (
    <footer>
      <MissedNotice key={path} />
      {notice && (
        <p className="notice row" role="alert">
          <span className="grow">{notice.text}</span>
          {notice.signInAt && (
            <button className="link" onClick={() => attempt(signIn(notice.signInAt!))}>
              Sign in…
            </button>
          )}
          {!notice.isFault && (
            <button className="link" onClick={() => useApp.setState({ settingsOpen: true })}>
              Settings
            </button>
          )}
        </p>
      )}
      <div className="status-bar row">
        <span className={`phase ${phase}`} role="status" aria-label="Crawl state">
          {isImported ? 'Imported' : PHASES[phase]}
        </span>
        {states.map((state) => (
          <span key={state} className="number">
            {isImported && state === 'fetched'
              ? plural(counts.fetched, 'page')
              : `${count(counts[state])} ${COUNTS[state]}`}
          </span>
        ))}
        {refetching > 0 && <span className="number">{count(refetching)} to fetch again</span>}
        {workers && phase === 'running' && (
          <span title={workers.map(({ name, done }) => `${name}: ${plural(done, 'task')} done`).join('\n')}>
            {workers.length ? plural(workers.length, 'worker') : 'Waiting for a worker'}
          </span>
        )}
        {script && (
          <button className="link" onClick={() => useApp.setState({ settingsOpen: true })}>
            {script.isLoaded ? script.name : `${script.name} is not loaded`}
          </button>
        )}
        {holes.length > 0 && (
          <button className="link" onClick={showHoles}>
            {plural(holes.length, 'black hole')}
          </button>
        )}
        <span className="grow">{rescoring && 'Scoring…'}</span>
        <button className="plain clip" title={path} onClick={() => attempt(call('app.reveal', { path }))}>
          {readOnly ? 'Read-only:' : 'Saved in'} {fileName(path)}
        </button>
      </div>
    </footer>
  )
}
