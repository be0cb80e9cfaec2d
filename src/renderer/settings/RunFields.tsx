// What a run is given besides its settings. Neither is kept in the crawl file.
import type { ReactNode } from 'react'
import type { QueueAddress } from '../../shared/settings'
import { call } from '../app/bridge'
import { fileName } from '../app/files'
import { attempt } from '../app/toasts'

const SCRIPTS = { title: 'Choose a script', filters: [{ name: 'ES module', extensions: ['mjs', 'js'] }] }

/** `script` is a path or a name. */
export function ScriptField(props: {
  script: string | null
  note?: string
  onChange(path: string | null): void
}): ReactNode {
  const { script, note = 'It runs with your rights, so choose only one that you trust.', onChange } = props
  const choose = (): void => attempt(call('app.pickFiles', SCRIPTS).then(([path]) => path && onChange(path)))
  return (
    <div className="field">
      <p className="row">
        <span className="muted">Script</span>
        <span className="clip">{script ? fileName(script) : 'None'}</span>
        <button className="link" aria-label="Choose a script" onClick={choose}>
          Choose…
        </button>
        {script && (
          <button className="link" aria-label="Remove the script" onClick={() => onChange(null)}>
            Remove
          </button>
        )}
      </p>
      {script && <span className="muted">{note}</span>}
    </div>
  )
}

export function QueueField({
  queue,
  onChange,
}: {
  queue: QueueAddress
  onChange(queue: QueueAddress): void
}): ReactNode {
  return (
    <>
      <label className="field">
        <span className="muted">Queue for workers on other machines</span>
        <input
          placeholder="redis://host:6379"
          value={queue.url}
          onChange={({ target }) => onChange({ ...queue, url: target.value.trim() })}
        />
      </label>
      {queue.url && (
        <label className="row">
          <input
            type="checkbox"
            checked={queue.secrets ?? false}
            onChange={({ target }) => onChange({ ...queue, secrets: target.checked })}
          />
          Let passwords and cookies pass through it
        </label>
      )}
    </>
  )
}
