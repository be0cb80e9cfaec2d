import { ChevronDown, Pause, Play, Undo2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { ToAnswers } from '../answers/ToAnswers'
import { LensControl } from '../lens/LensControl'
import { openMenu } from '../ui/Menu'
import { SearchInput } from '../ui/SearchInput'
import { Tabs } from '../ui/Tabs'
import { call } from './bridge'
import { ExportDialog } from './ExportDialog'
import { newCrawl, openCrawl, openDialog } from './files'
import { setScoring, togglePause } from './steering'
import { useApp } from './store'
import { useRememberedTrial } from '../sidebar/remembered-trial'
import { isTrying, keepScoring } from '../sidebar/study-scoring'
import { attempt } from './toasts'
import { viewsFor } from './views'

export function TopBar(): ReactNode {
  const crawl = useApp((state) => state.crawl!)
  const view = useApp((state) => state.view)
  const origin = useApp((state) => state.status!.origin)
  const [exporting, setExporting] = useState(false)

  function openCrawlMenu(button: Element): void {
    const recents = useApp.getState().recents.filter(({ path }) => path !== crawl.path)
    openMenu('Crawl', button, [
      { label: 'New crawl', run: () => attempt(newCrawl()) },
      { label: 'Open…', run: () => attempt(openDialog()) },
      { label: 'Settings…', run: () => useApp.setState({ settingsOpen: true }) },
      ...(recents.length ? [null] : []),
      ...recents.map(({ name, path }) => ({ label: name, run: () => attempt(openCrawl(path)) })),
    ])
  }

  return (
    <header className="top-bar row">
      <h1>
        <button className="quiet" aria-haspopup="menu" onClick={(event) => openCrawlMenu(event.currentTarget)}>
          <span className="clip">{crawl.name}</span>
          <ChevronDown size={14} />
        </button>
      </h1>
      <RunButtons />
      <span className="grow" />
      {origin !== 'network' && <QueryField />}
      {origin !== 'network' && <ToAnswers />}
      <button onClick={() => setExporting(true)}>Export…</button>
      <div className="view-bar row">
        <Tabs
          label="Views"
          tabs={viewsFor(origin).map(({ id, label }) => [id, label] as const)}
          value={view}
          onChange={(id) => useApp.setState({ view: id })}
        />
        <LensControl />
      </div>
      {exporting && <ExportDialog onClose={() => setExporting(false)} />}
    </header>
  )
}

function RunButtons(): ReactNode {
  const phase = useApp((state) => state.status!.phase)
  const readOnly = useApp((state) => state.status!.readOnly)
  const isDone = useApp((state) => state.status!.phase === 'finished' && !state.status!.counts.queued)
  const isImported = useApp(({ status }) => status!.origin === 'imported' || status!.origin === 'network')
  const isRunning = phase === 'running'
  if (readOnly) return null
  if (isImported) return <button onClick={togglePause}>Crawl today’s web…</button>
  return (
    <>
      <button className={phase === 'finished' ? 'run' : 'run primary'} disabled={isDone} onClick={togglePause}>
        {isRunning ? <Pause size={13} fill="currentColor" /> : <Play size={13} fill="currentColor" />}
        {isRunning ? 'Pause' : 'Resume'}
      </button>
      <button disabled={phase === 'finished' || phase === 'stopped'} onClick={() => attempt(call('crawl.stop'))}>
        Stop
      </button>
    </>
  )
}

function QueryField(): ReactNode {
  const query = useApp((state) => state.scoring.query)
  const isTrial = useApp(isTrying)
  useRememberedTrial()
  return (
    <div className="query row">
      <label className="muted" htmlFor="query">
        Query
      </label>
      <SearchInput
        id="query"
        maxLength={2000}
        placeholder="What are you looking for?"
        value={query}
        onChange={(typed) => setScoring({ query: typed })}
      />
      {isTrial && <Trial />}
    </div>
  )
}

/** What is typed is only tried, until the researcher keeps it. */
function Trial(): ReactNode {
  const study = useApp((state) => state.crawl!.studyScoring)
  const readOnly = useApp((state) => state.status!.readOnly)
  const back = study.query.trim()
    ? `Back to the study’s query, “${study.query}”, and its factors`
    : 'Back to the study’s scoring, without a query'
  return (
    <span className="trial row">
      <button
        className="quiet"
        aria-label="Back to the study’s query"
        title={back}
        onClick={() => setScoring({ skipMenus: undefined, ...study })}
      >
        <Undo2 size={13} />
      </button>
      {!readOnly && (
        <button
          title="This query and its factors are only being tried. Keep them in the file, as the study’s own."
          onClick={() => attempt(keepScoring())}
        >
          Keep
        </button>
      )}
    </span>
  )
}
