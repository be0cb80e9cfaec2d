import { useMemo, useState, type DragEvent, type ReactNode } from 'react'
import type { ReadResults, ResultList } from '../../shared/api/ranking'
import { plural } from '../../shared/format'
import { DEFAULT_SCORING, MAX_K } from '../../shared/scoring'
import type { Settings } from '../../shared/settings'
import { call } from '../app/bridge'
import { fileName } from '../app/files'
import { useJob } from '../app/jobs'
import { acceptsPace } from '../app/steering'
import { useApp } from '../app/store'
import { attempt, notify } from '../app/toasts'
import { SettingNumber } from '../settings/SettingsFields'
import { useDebounced } from '../ui/debounced'
import { NumberInput } from '../ui/NumberInput'
import { EMPTY_DRAFT, pickFile, useDraft } from './draft'
import { Warnings } from './Warnings'

/** At a polite pace, about what a researcher will wait for. */
export const PAGES_AT_A_TIME = 500
const MAX_DROPPED = 2_000_000

export function ResultsForm({ onCancel }: { onCancel?: () => void }): ReactNode {
  const { text, path, query, queries } = useDraft()
  const hasCrawl = useApp((state) => state.crawl !== null)
  const [settings, setSettings] = useState<Settings>(() => ({
    ...useApp.getState().settings,
    scope: 'web',
    maxPages: PAGES_AT_A_TIME,
    sitemaps: false,
    checkLinks: false,
  }))
  const [k, setK] = useState<number>(DEFAULT_SCORING.k)
  const [topic, setTopic] = useState('')
  const [isStarting, setStarting] = useState(false)

  const typed = useDebounced(text, 250)
  const source = path ? { path } : typed.trim() ? { text: typed } : null
  const job = useJob('rerank.read', source && { ...source, paths: queries ? [queries] : [] })
  const read = source && job.phase === 'done' && (path || typed === text) ? job.value : null
  const lists = useMemo(
    () => (!read ? [] : queries ? read.lists : [read.lists.find((list) => list.topic === topic) ?? read.lists[0]!]),
    [read, queries, topic],
  )
  const isReady = lists.length > 0 && (queries !== null || query.trim() !== '') && !isStarting

  async function start(): Promise<void> {
    if (!(await acceptsPace(settings, true))) return
    const scoring = { ...DEFAULT_SCORING, k, query: lists[0]!.query ?? query }
    await call('rerank.start', { lists, scoring, settings: { ...settings, depth: k } })
    useDraft.setState(EMPTY_DRAFT)
  }
  function begin(work: Promise<void>): void {
    setStarting(true)
    attempt(work.finally(() => setStarting(false)))
  }
  const load = (key: 'path' | 'queries', title: string): void =>
    attempt(pickFile(title).then((file) => file && useDraft.setState({ [key]: file })))
  const pace = { settings, onChange: (change: Partial<Settings>) => setSettings({ ...settings, ...change }) }

  return (
    <form
      className="rerank-form stack"
      onDrop={takeDrop}
      onSubmit={(event) => {
        event.preventDefault()
        if (isReady) begin(start())
      }}
    >
      <header>
        <h2>Re-rank a search engine’s results</h2>
        <p className="muted">
          The robot fetches each result and the pages that it leads to. Results that lead to good pages move up.
        </p>
      </header>
      {path ? (
        <ChosenFile label="Results" path={path} onRemove={() => useDraft.setState({ path: null })} />
      ) : (
        <textarea
          aria-label="Search results"
          placeholder="Paste addresses, best first. CSV, JSON and TREC runs work too, with or without scores."
          rows={8}
          spellCheck={false}
          value={text}
          onChange={({ target }) => useDraft.setState({ text: target.value })}
        />
      )}
      <div className="row">
        <p className={`grow wrap ${source && job.error ? 'bad' : 'muted'}`} role="status">
          {!source ? 'No results yet.' : (job.error ?? (read ? describe(lists) : 'Reading…'))}
        </p>
        <button type="button" onClick={() => load('path', 'Load search results')}>
          Load results…
        </button>
      </div>
      {read && <Warnings warnings={read.warnings} />}
      {read && read.lists.length > 1 && !queries && (
        <TopicChoice read={read} value={lists[0]!.topic} onChange={setTopic}>
          <button type="button" className="link" onClick={() => load('queries', 'Load topics')}>
            Take all, with a file of queries…
          </button>
        </TopicChoice>
      )}
      {queries ? (
        <ChosenFile label="Queries" path={queries} onRemove={() => useDraft.setState({ queries: null })} />
      ) : (
        <label className="field">
          <span className="muted">The query that they answer</span>
          <input value={query} maxLength={2000} onChange={({ target }) => useDraft.setState({ query: target.value })} />
        </label>
      )}
      <div className="rerank-limits">
        <label className="field">
          <span className="muted">Clicks ahead, k</span>
          <NumberInput
            min={1}
            max={MAX_K}
            value={k}
            accepts={(value) => Number.isInteger(value) && value! >= 1 && value! <= MAX_K}
            onChange={(value) => setK(value!)}
          />
        </label>
        <SettingNumber {...pace} name="maxPages" label="Pages in all" />
        <SettingNumber {...pace} name="delay" label="Delay on a host, ms" />
      </div>
      <div className="row">
        <button className="primary" disabled={!isReady}>
          Fetch and re-rank
        </button>
        <button type="button" disabled={isStarting} onClick={() => begin(call('rerank.sample'))}>
          Try sample results
        </button>
        {onCancel && (
          <button type="button" onClick={onCancel}>
            Cancel
          </button>
        )}
        <span className="muted">
          {lists.length && !isReady && !isStarting
            ? 'Type the query first.'
            : hasCrawl && 'This starts a new crawl. The open one stays saved.'}
        </span>
      </div>
    </form>
  )
}

function describe(lists: ResultList[]): string {
  const results = lists.flatMap((list) => list.results)
  const scores = results.some(({ score }) => score !== null) ? 'with the engine’s scores' : 'without scores'
  return `${plural(results.length, 'result')}${lists.length > 1 ? ` in ${plural(lists.length, 'topic')}` : ''}, ${scores}.`
}

/** Elsewhere in the window, a dropped file is taken for a seed list. */
function takeDrop(event: DragEvent): void {
  const [file] = event.dataTransfer.files
  if (!file || /\.(?:orb|warc|gz)$/i.test(file.name)) return
  event.preventDefault()
  if (file.size > MAX_DROPPED)
    return notify(`${file.name} is too large to drop. Use “Load results…”.`, { isError: true })
  // Unlike `file.text`, this heeds a byte order mark.
  const reader = new FileReader()
  reader.onload = () => useDraft.setState({ text: String(reader.result), path: null })
  reader.readAsText(file)
}

function TopicChoice(props: {
  read: ReadResults
  value: string
  onChange(topic: string): void
  children: ReactNode
}): ReactNode {
  return (
    <div className="row">
      <label className="row">
        <span className="muted">Topic</span>
        <select value={props.value} onChange={({ target }) => props.onChange(target.value)}>
          {props.read.lists.map(({ topic }) => (
            <option key={topic}>{topic}</option>
          ))}
        </select>
      </label>
      {props.children}
    </div>
  )
}

function ChosenFile({ label, path, onRemove }: { label: string; path: string; onRemove(): void }): ReactNode {
  return (
    <div className="card row">
      <span className="muted">{label}</span>
      <span className="grow clip">{fileName(path)}</span>
      <button type="button" className="link" aria-label={`Remove ${fileName(path)}`} onClick={onRemove}>
        Remove
      </button>
    </div>
  )
}
