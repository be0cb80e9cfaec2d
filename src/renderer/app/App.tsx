import { Suspense, useEffect, type ReactNode } from 'react'
import { CorpusDialogs } from '../corpus/dialogs'
import { SettingsDialog } from '../settings/SettingsDialog'
import { Start } from '../start/Start'
import { ConfirmHost } from '../ui/Confirm'
import { MenuHost } from '../ui/Menu'
import { useAnswer } from './answers'
import './app.css'
import { Corner } from './Corner'
import { Guard } from './Guard'
import { StatusBar } from './StatusBar'
import { useApp } from './store'
import { TopBar } from './TopBar'
import { VIEWS } from './views'

export function App(): ReactNode {
  const ready = useApp((state) => state.ready)
  const sessionId = useApp((state) => state.crawl?.sessionId)
  return (
    <>
      {ready && (sessionId === undefined ? <NoCrawl /> : <OpenCrawl key={sessionId} />)}
      <Corner />
      <MenuHost />
      <ConfirmHost />
    </>
  )
}

function NoCrawl(): ReactNode {
  const current = useApp((state) => state.view)
  const view = VIEWS.find(({ id, startsCrawls }) => id === current && startsCrawls)
  if (!view) return <Start />
  return (
    <div className="shell">
      <header className="top-bar plain-bar row">
        <button onClick={() => useApp.setState({ view: 'graph' })}>Back</button>
        <h1>{view.label}</h1>
      </header>
      <main className="views">
        <Pane id={view.id} />
      </main>
    </div>
  )
}

function OpenCrawl(): ReactNode {
  const view = useApp((state) => state.view)
  const settingsOpen = useApp((state) => state.settingsOpen)
  const overview = useAnswer('view.overview', undefined)
  useEffect(() => useApp.setState({ overview: overview ?? null }), [overview])
  return (
    <div className="shell">
      <TopBar />
      <main className="views">
        {/* The graph stays mounted, so that it keeps its picture and can be exported from any tab. */}
        <Pane id="graph" hidden={view !== 'graph'} />
        {view !== 'graph' && <Pane key={view} id={view} />}
      </main>
      <StatusBar />
      <CorpusDialogs />
      {settingsOpen && <SettingsDialog />}
    </div>
  )
}

function Pane({ id, hidden }: { id: string; hidden?: boolean }): ReactNode {
  const { Component, label } = VIEWS.find((view) => view.id === id)!
  return (
    <div className={hidden ? 'view behind' : 'view'} role="tabpanel" aria-label={label} inert={hidden}>
      <Guard>
        <Suspense>
          <Component />
        </Suspense>
      </Guard>
    </div>
  )
}
