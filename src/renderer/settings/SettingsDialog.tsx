import { useState, type ReactNode } from 'react'
import { messageOf } from '../../shared/errors'
import type { QueueAddress } from '../../shared/settings'
import { isOffline } from '../../shared/status'
import { call } from '../app/bridge'
import { configure, resume } from '../app/steering'
import { useApp } from '../app/store'
import { Dialog } from '../ui/Dialog'
import { QueueField, ScriptField } from './RunFields'
import { SettingsFields, tidy } from './SettingsFields'

const NO_QUEUE: QueueAddress = { url: '' }
const NOT_LOADED = 'It steered this crawl before. Choose its file to use it again.'

/** The status never carries the queue's address, which may hold a password. */
let lastQueue = NO_QUEUE

const close = (): void => useApp.setState({ settingsOpen: false })

export function SettingsDialog(): ReactNode {
  const [before] = useState(useApp.getState().status!)
  const [queueBefore] = useState(before.workers ? lastQueue : NO_QUEUE)
  const [settings, setSettings] = useState(before.settings)
  const [queue, setQueue] = useState(queueBefore)
  /** Undefined until it is changed. */
  const [script, setScript] = useState<string | null>()
  const [error, setError] = useState('')

  async function apply(): Promise<void> {
    const hadEnded = useApp.getState().status!.phase === 'finished'
    try {
      const checked = tidy(settings)
      if (script !== undefined) await call('crawl.setScript', script ? { path: script } : null)
      if (queue !== queueBefore) await call('crawl.setQueue', (lastQueue = queue).url ? queue : null)
      if (!(await configure(checked))) return
      close()
      if (hadEnded && !isOffline(useApp.getState().status!.origin)) await resume()
    } catch (thrown) {
      setError(messageOf(thrown))
    }
  }

  return (
    <Dialog title="Crawl settings" onClose={close}>
      <SettingsFields
        settings={settings}
        isSample={before.isSample}
        onChange={(change) => {
          setSettings({ ...settings, ...change })
          setError('')
        }}
      />
      <details open={Boolean(before.script ?? before.workers)}>
        <summary className="muted">Script and workers</summary>
        <div className="stack run-fields">
          <ScriptField
            script={script === undefined ? (before.script?.name ?? null) : script}
            note={script || before.script?.isLoaded ? undefined : NOT_LOADED}
            onChange={setScript}
          />
          <QueueField queue={queue} onChange={setQueue} />
        </div>
      </details>
      <div className="row settings-actions">
        {error ? (
          <span className="bad grow" role="alert">
            {error}
          </span>
        ) : (
          <span className="muted grow">Pages that are already fetched stay.</span>
        )}
        <button onClick={close}>Cancel</button>
        <button className="primary" onClick={() => void apply()}>
          Apply
        </button>
      </div>
    </Dialog>
  )
}
