import type { ReactNode } from 'react'
import { count, plural } from '../../shared/format'
import { call } from './bridge'
import { fileName } from './files'
import { useApp } from './store'
import { attempt } from './toasts'

const PHASES = { running: 'Crawling', paused: 'Paused', stopped: 'Stopped', finished: 'Finished' }
const COUNTS = { fetched: 'fetched', queued: 'queued', dead: 'dead', failed: 'failed', blocked: 'barred by robots.txt' }

function showHoles(): void {
  useApp.setState({ view: 'graph' })
  document.querySelector('.sidebar [aria-label="Black holes"]')?.scrollIntoView()
}

export function StatusBar(): ReactNode {
  const { phase, counts, notice, readOnly, holes } = useApp((state) => state.status!)
  const path = useApp((state) => state.crawl!.path)
  const rescoring = useApp((state) => state.rescoring)
  const states = (Object.keys(COUNTS) as (keyof typeof COUNTS)[]).filter(
    (state) => counts[state] || state === 'fetched',
  )
  return (
    <footer>
      {notice && (
        <p className="notice row" role="alert">
          <span className="grow">{notice.text}</span>
          {!notice.isFault && (
            <button className="link" onClick={() => useApp.setState({ settingsOpen: true })}>
              Settings
            </button>
          )}
        </p>
      )}
      <div className="status-bar row">
        <span className={`phase ${phase}`} role="status" aria-label="Crawl state">
          {PHASES[phase]}
        </span>
        {states.map((state) => (
          <span key={state} className="number">
            {count(counts[state])} {COUNTS[state]}
          </span>
        ))}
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
