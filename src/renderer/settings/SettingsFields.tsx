import type { ReactNode } from 'react'
import { patternProblem } from '../../shared/patterns'
import { settingsSchema, type Settings } from '../../shared/settings'
import { NumberInput } from '../ui/NumberInput'
import './settings.css'

type Numeric =
  'outside' | 'depth' | 'maxPages' | 'maxPagesPerSite' | 'delay' | 'perHost' | 'concurrency' | 'timeout' | 'retries'

const SCOPES = { path: 'The seeds’ folders', host: 'The seeds’ hosts', site: 'The seeds’ sites', web: 'The whole web' }
const ORDERS = { bfs: 'Breadth first', dfs: 'Depth first', best: 'Best first, by the query' }

interface Props {
  settings: Settings
  onChange(change: Partial<Settings>): void
}

export function SettingNumber(props: Props & { name: Numeric; label: string; onCommitOnly?: boolean }): ReactNode {
  const { name, label, settings, onChange, onCommitOnly } = props
  // These store "no limit" as 0.
  const isLimit = name === 'maxPages' || name === 'maxPagesPerSite'
  const stored = (value: number | null): number | null => (isLimit ? (value ?? 0) : value)
  return (
    <label className="field">
      <span className="muted clip">{label}</span>
      <NumberInput
        min={0}
        step={name === 'timeout' ? 'any' : 1}
        placeholder={isLimit || name === 'depth' ? 'No limit' : undefined}
        value={isLimit ? settings[name] || null : settings[name]}
        accepts={(value) => settingsSchema.shape[name].safeParse(stored(value)).success}
        onChange={(value) => onChange({ [name]: stored(value) })}
        onCommitOnly={onCommitOnly}
      />
    </label>
  )
}

/** Patterns are kept as typed, blank lines and all; `tidy` makes them fit to send. */
export function SettingsFields(props: Props): ReactNode {
  const { settings, onChange } = props
  const choice = (name: 'scope' | 'order', label: string, options: Record<string, string>): ReactNode => (
    <label className="field">
      <span className="muted">{label}</span>
      <select value={settings[name]} onChange={({ target }) => onChange({ [name]: target.value })}>
        {Object.entries(options).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  )
  const patterns = (name: 'include' | 'exclude', label: string, example: string): ReactNode => {
    const problem = tidy(settings)[name].map(patternProblem).find(Boolean)
    return (
      <label className="field half">
        <span className="muted">{label}</span>
        <textarea
          rows={2}
          placeholder={example}
          value={settings[name].join('\n')}
          onChange={({ target }) => onChange({ [name]: target.value.split('\n') })}
        />
        {problem && <span className="bad">This {problem}.</span>}
      </label>
    )
  }
  const toggle = (name: 'sitemaps' | 'checkLinks', label: string): ReactNode => (
    <label className="row half">
      <input type="checkbox" checked={settings[name]} onChange={({ target }) => onChange({ [name]: target.checked })} />
      {label}
    </label>
  )
  return (
    <div className="settings">
      {choice('scope', 'Scope', SCOPES)}
      <SettingNumber {...props} name="outside" label="Clicks beyond it" />
      <SettingNumber {...props} name="depth" label="Depth" />
      {choice('order', 'Order', ORDERS)}
      <SettingNumber {...props} name="maxPages" label="Pages in all" />
      <SettingNumber {...props} name="maxPagesPerSite" label="Pages of one site" />
      <SettingNumber {...props} name="delay" label="Delay on a host, ms" />
      <SettingNumber {...props} name="perHost" label="At once on a host" />
      <SettingNumber {...props} name="concurrency" label="At once in all" />
      <SettingNumber {...props} name="timeout" label="Time-out, s" />
      <SettingNumber {...props} name="retries" label="Retries" />
      <label className="field">
        <span className="muted">Your contact, for site owners</span>
        <input
          maxLength={200}
          placeholder="E-mail or web address"
          value={settings.contact}
          onChange={({ target }) => onChange({ contact: target.value })}
        />
      </label>
      {patterns('include', 'Only addresses with (one pattern a line)', '/research/')}
      {patterns('exclude', 'No addresses with', '*/print/*')}
      {toggle('sitemaps', 'Also seed from sitemaps')}
      {toggle('checkLinks', 'Test outside links and embeds')}
    </div>
  )
}

export function tidy(settings: Settings): Settings {
  const lines = (patterns: string[]): string[] => patterns.map((pattern) => pattern.trim()).filter(Boolean)
  return { ...settings, include: lines(settings.include), exclude: lines(settings.exclude) }
}
