import { useState, type ReactNode } from 'react'
import { messageOf } from '../../shared/errors'
import { configure, resume } from '../app/steering'
import { useApp } from '../app/store'
import { Dialog } from '../ui/Dialog'
import { SettingsFields, tidy } from './SettingsFields'

const close = (): void => useApp.setState({ settingsOpen: false })

export function SettingsDialog(): ReactNode {
  const [settings, setSettings] = useState(useApp.getState().status!.settings)
  const [error, setError] = useState('')

  async function apply(): Promise<void> {
    const hadEnded = useApp.getState().status!.phase === 'finished'
    try {
      if (!(await configure(tidy(settings)))) return
      close()
      if (hadEnded) await resume()
    } catch (thrown) {
      setError(messageOf(thrown))
    }
  }

  return (
    <Dialog title="Crawl settings" onClose={close}>
      <SettingsFields settings={settings} onChange={(change) => setSettings({ ...settings, ...change })} />
      <div className="row">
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
