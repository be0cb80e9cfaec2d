import { History, Maximize, RefreshCw, X } from 'lucide-react'
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react'
import { describeScene } from '../../shared/map/figure/scene-note'
import { DEFAULT_FILTER, isFiltered } from '../../shared/filter'
import { plural } from '../../shared/format'
import { LAYOUTS, type LayoutName } from '../../shared/map/layout'
import type { SceneSummary } from '../../shared/scene'
import { select, setFilter, setLook, useApp } from '../app/store'
import { PlatformNotice } from '../corpus/PlatformNotice'
import { useLens } from '../lens/lens'
import { Empty } from '../ui/Empty'
import { ColourBar } from './ColourBar'
import type { Graph } from './graph'
import { LegendCard } from './LegendCard'
import { VIEW_KEYS } from './pan-zoom'
import { Timeline } from './Timeline'
import { Tooltip } from './Tooltip'
import { useGraph } from './use-graph'

const LAYOUT_NAMES: Record<LayoutName, string> = {
  force: 'Force',
  rings: 'Rings',
  tree: 'Tree',
  imported: 'As imported',
}

export function GraphPanel(): ReactNode {
  const frame = useRef<HTMLElement>(null)
  const { graph, legend, hovered, settled } = useGraph(frame)
  const look = useApp((state) => state.look)
  const summary = useApp((state) => state.summary)
  const isReplaying = useApp((state) => state.until !== null)
  const { at, links } = useLens()
  const zeroScores = useApp((state) => state.overview?.zeroScores)
  const isScore = ['textinfo', 'hyperinfo', 'information'].includes(summary?.colour.id ?? '')
  const isNetwork = useApp((state) => state.overview?.isNetwork)
  useEffect(() => {
    if (isNetwork && look.level === 'pages') setLook({ level: 'sites' })
  }, [isNetwork, look.level])
  const isEmpty = !summary || !legend || summary.drawn + summary.groups === 0

  function onKeyDown(event: KeyboardEvent): void {
    const move = VIEW_KEYS[event.key]
    if (move) graph?.camera.nudge(...move)
    else if (event.key === '0') graph?.fit()
    else if (event.key === 'Escape') select(null)
    else if (event.key === 'PageDown' || event.key === 'PageUp') graph?.point(event.key === 'PageDown' ? 1 : -1)
    else if (event.key === 'Enter') graph?.clickPointed()
    else if (event.key === 'ContextMenu' || (event.key === 'F10' && event.shiftKey)) graph?.menuOfPointed()
    else return
    event.preventDefault()
  }

  return (
    <section
      ref={frame}
      className="graph"
      aria-label="Link graph"
      aria-busy={!settled || summary?.places !== 'ready' || summary.colour.pending || summary.at !== at}
    >
      <canvas className="underlay" aria-hidden />
      <div
        className="canvas"
        role="application"
        aria-label="Graph. Arrow keys pan, plus and minus zoom, and 0 fits. Page Down and Page Up point at one thing after another, and Enter selects or opens it. The table lists every node."
        tabIndex={0}
        style={{ cursor: hovered ? 'pointer' : undefined }}
        onKeyDown={onKeyDown}
      />
      <canvas className="overlay" aria-hidden />
      {isEmpty && !isReplaying && <NothingDrawn />}
      <div className="floating top">
        <ColourBar />
        <Tools graph={graph} />
        {look.filter.within && <WithinChip />}
        {look.level === 'sites' && !links.includes('embed') && <PlatformNotice />}
        {isScore && zeroScores && (
          <p className="notice" role="status">
            {zeroScores}
          </p>
        )}
      </div>
      <div className="floating bottom">
        {legend && !isEmpty && <LegendCard legend={legend} />}
        {isReplaying ? <Timeline /> : !isEmpty && <SceneNote summary={summary} />}
      </div>
      <div aria-live="polite">{hovered && <Tooltip spot={hovered} />}</div>
    </section>
  )
}

function Tools({ graph }: { graph: Graph | null }): ReactNode {
  const { layout, level } = useApp((state) => state.look)
  const { isNetwork, hasImportedLayout, periods = [] } = useApp((state) => state.overview) ?? {}
  // A network has no seeds, and so neither depths nor paths.
  const layouts = LAYOUTS.filter((name) =>
    name === 'imported' ? hasImportedLayout && level === 'sites' : name === 'force' || !isNetwork,
  )
  const isReplaying = useApp((state) => state.until !== null)
  const tool = (label: string, icon: ReactNode, onClick: () => void, pressed?: boolean): ReactNode => (
    <button className="quiet" aria-label={label} title={label} aria-pressed={pressed} onClick={onClick}>
      {icon}
    </button>
  )
  return (
    <div className="tools">
      <select
        aria-label="Layout"
        value={layouts.includes(layout) ? layout : 'force'}
        onChange={({ target }) => setLook({ layout: target.value as LayoutName })}
      >
        {layouts.map((value) => (
          <option key={value} value={value}>
            {LAYOUT_NAMES[value]}
          </option>
        ))}
      </select>
      {tool('Lay out again', <RefreshCw size={14} />, () => graph?.layOutAgain())}
      {tool('Fit', <Maximize size={14} />, () => graph?.fit())}
      {!isNetwork &&
        !periods.length &&
        tool(
          'Replay the crawl',
          <History size={14} />,
          () => useApp.setState({ until: isReplaying ? null : 1 }),
          isReplaying,
        )}
    </div>
  )
}

function SceneNote({ summary }: { summary: SceneSummary }): ReactNode {
  const chosen = useApp((state) => state.look.everyLine)
  return (
    <p className="card scene-note muted row flow">
      <span>{describeScene(summary)}</span>
      {summary.edgesLeftOut > 0 && (
        <label className="row">
          <input
            type="checkbox"
            checked={chosen ?? summary.everyLine}
            onChange={({ target }) => setLook({ everyLine: target.checked })}
          />
          Every line
        </label>
      )}
    </p>
  )
}

function WithinChip(): ReactNode {
  const within = useApp((state) => state.look.filter.within!)
  return (
    <p className="chip row">
      <span className="clip">{within.label}</span>
      {within.kind === 'neighbourhood' && (
        <select
          aria-label="Clicks around it"
          value={within.clicks}
          onChange={({ target }) => setFilter({ within: { ...within, clicks: Number(target.value) } })}
        >
          {[1, 2, 3].map((clicks) => (
            <option key={clicks} value={clicks}>
              {plural(clicks, 'click')}
            </option>
          ))}
        </select>
      )}
      <button className="quiet" onClick={() => setFilter({ within: null })}>
        <X size={13} /> Show all
      </button>
    </p>
  )
}

function NothingDrawn(): ReactNode {
  const { phase, counts, seedProblems } = useApp((state) => state.status!)
  const isLoaded = useApp((state) => state.summary !== null && state.overview !== null)
  const hidesAll = useApp(
    (state) =>
      isFiltered(state.look.filter, state.look.level) &&
      Boolean(state.overview?.sites.length || state.overview?.isNetwork),
  )
  const isPlacing = useApp(
    (state) => state.summary?.places === 'missing' && state.summary.drawn + state.summary.groups > 0,
  )
  let content = (
    <Empty
      title={
        counts.fetched ? `Loading ${plural(counts.fetched, 'page')}…` : 'Asking for robots.txt and the first page…'
      }
    />
  )
  const isNetwork = useApp((state) => state.overview?.isNetwork)
  if (isPlacing || (isNetwork && !hidesAll)) {
    content = <Empty title="Laying out the sites…" />
  } else if (isLoaded && hidesAll) {
    content = (
      <Empty title="Nothing matches the filters">
        <button onClick={() => setFilter(DEFAULT_FILTER)}>Clear the filters</button>
      </Empty>
    )
  } else if (!counts.fetched && phase !== 'running') {
    content = (
      <Empty title="No page has been fetched">
        {seedProblems.map((problem) => (
          <p key={problem}>{problem}</p>
        ))}
        <p>{counts.queued ? 'Resume to go on.' : 'Add another seed on the left.'}</p>
      </Empty>
    )
  }
  return <div className="nothing">{content}</div>
}
