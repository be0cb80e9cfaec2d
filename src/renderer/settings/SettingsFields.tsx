import type { ReactNode } from 'react'
import { InputError, validate } from '../../shared/errors'
import { patternProblem } from '../../shared/patterns'
import { settingsSchema, sourceProblem, type Settings } from '../../shared/settings'
import { notify } from '../app/toasts'
import { WebOf } from '../periods/WebOf'
import { NumberInput } from '../ui/NumberInput'
import './settings.css'

const NUMBERS = {
  outside: 'Clicks beyond the scope',
  depth: 'Depth',
  maxPages: 'Pages in all',
  maxPagesPerSite: 'Pages of one site',
  delay: 'Delay on a host, ms',
  perHost: 'At once on a host',
  concurrency: 'At once in all',
  timeout: 'Time-out, s',
  retries: 'Retries',
}
type Numeric = keyof typeof NUMBERS

const SCOPES = { path: 'The seeds’ folders', host: 'The seeds’ hosts', site: 'The seeds’ sites', web: 'The whole web' }
const ORDERS = { bfs: 'Breadth first', dfs: 'Depth first', best: 'Best first, by the query' }
const RENDERING = { never: 'Never', auto: 'Where needed', always: 'On every page' }

interface Props {
  settings: Settings
  onChange(change: Partial<Settings>): void
}

/** In a form, a number out of range is passed on and marked, so that `tidy` refuses the whole form. */
export function SettingNumber(props: Props & { name: Numeric; label?: string; onCommitOnly?: boolean }): ReactNode {
  const { name, label = NUMBERS[name], settings, onChange, onCommitOnly } = props
  // These store "no limit" as 0.
  const isLimit = name === 'maxPages' || name === 'maxPagesPerSite'
  const stored = (value: number | null): number | null => (isLimit ? (value ?? 0) : value)
  const problemOf = (value: number | null): string | undefined =>
    settingsSchema.shape[name].safeParse(stored(value)).error?.issues[0]?.message
  const problem = problemOf(settings[name])
  return (
    <label className="field">
      <span className="muted clip">{label}</span>
      <NumberInput
        min={0}
        step={name === 'timeout' ? 'any' : 1}
        placeholder={isLimit || name === 'depth' ? 'No limit' : undefined}
        value={isLimit ? settings[name] || null : settings[name]}
        aria-invalid={problem !== undefined}
        accepts={(value) => !onCommitOnly || !problemOf(value)}
        onChange={(value) => onChange({ [name]: stored(value) })}
        onReject={(value) => notify(`“${label}” ${problemOf(value)}, so it stays as it was.`)}
        onCommitOnly={onCommitOnly}
      />
      {problem && <span className="bad">This {problem}.</span>}
    </label>
  )
}

/** Patterns are kept as typed, blank lines and all; `tidy` makes them fit to send. */
export function SettingsFields({ isSample, ...props }: Props & { isSample?: boolean }): ReactNode {
  const { settings, onChange } = props
  const choice = (name: 'scope' | 'order' | 'render', label: string, options: Record<string, string>): ReactNode => (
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
    const problem = lines(settings[name]).map(patternProblem).find(Boolean)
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
  const toggle = (name: 'sitemaps' | 'checkLinks' | 'pdf' | 'forms' | 'shortLinks', label: string): ReactNode => (
    <label className="row half">
      <input type="checkbox" checked={settings[name]} onChange={({ target }) => onChange({ [name]: target.checked })} />
      {label}
    </label>
  )
  return (
    <div className="settings">
      <div className="whole">
        <WebOf value={settings} onChange={onChange} isSample={isSample} />
      </div>
      {choice('scope', 'Scope', SCOPES)}
      <SettingNumber {...props} name="outside" />
      <SettingNumber {...props} name="depth" />
      {choice('order', 'Order', ORDERS)}
      <SettingNumber {...props} name="maxPages" />
      <SettingNumber {...props} name="maxPagesPerSite" />
      <SettingNumber {...props} name="delay" />
      <SettingNumber {...props} name="perHost" />
      <SettingNumber {...props} name="concurrency" />
      <SettingNumber {...props} name="timeout" />
      <SettingNumber {...props} name="retries" />
      <label className="field">
        <span className="muted">Your contact, for site owners</span>
        <input
          maxLength={200}
          placeholder="E-mail or web address"
          value={settings.contact}
          onChange={({ target }) => onChange({ contact: target.value })}
        />
      </label>
      {choice('render', 'Run pages’ scripts', RENDERING)}
      <label className="field wide">
        <span className="muted">Text for search forms</span>
        <input
          maxLength={200}
          placeholder="The query"
          disabled={!settings.forms}
          value={settings.formText}
          onChange={({ target }) => onChange({ formText: target.value })}
        />
      </label>
      {patterns('include', 'Only addresses with (one pattern a line)', '/research/')}
      {patterns('exclude', 'No addresses with', '*/print/*')}
      {toggle('sitemaps', 'Also seed from sitemaps')}
      {toggle('checkLinks', 'Test outside links and embeds')}
      {toggle('shortLinks', 'Follow short links')}
      {toggle('pdf', 'Read PDFs')}
      {toggle('forms', 'Fill in search forms')}
    </div>
  )
}

const lines = (patterns: string[]): string[] => patterns.map((pattern) => pattern.trim()).filter(Boolean)

/** Throws for a value that is out of range, and names its field. */
export function tidy(settings: Settings): Settings {
  const labels: Record<string, string> = {
    ...NUMBERS,
    archive: 'The archive’s address',
    at: 'Year or period',
    include: 'Only addresses with',
    exclude: 'No addresses with',
  }
  const typed = { ...settings, include: lines(settings.include), exclude: lines(settings.exclude) }
  const checked = validate(settingsSchema, typed, (key) => `“${labels[key] ?? key}”`)
  const problem = sourceProblem(checked)
  if (problem) throw new InputError(problem)
  return checked
}
