// Brings what the main process says into the store.
import type { AppEvent, MenuCommand } from '../../shared/api'
import type { AppState } from '../../shared/api/app'
import { lookSchema } from '../../shared/map/layout'
import type { Format } from '../../shared/formats'
import { siteKey } from '../../shared/scene'
import type { CrawlStatus } from '../../shared/status'
import { offerUpdates } from '../archives/update'
import { call, drop, listen } from './bridge'
import { exportCrawl } from './exports'
import { newCrawl, openDialog, openFiles } from './files'
import { retryFailures, togglePause } from './steering'
import { NO_CRAWL, useApp } from './store'
import { attempt, notify } from './toasts'
import { VIEWS, viewsFor } from './views'
import { recall, remember } from './whereabouts'

const LOG_KEPT = 500

export function connect(): void {
  listen(hear)
  offerUpdates()
  useApp.subscribe(({ crawl, view, selected, selectedSite }, before) => {
    const hasMoved = view !== before.view || selected !== before.selected || selectedSite !== before.selectedSite
    if (crawl && hasMoved) remember(crawl.path, { view, selected, site: selectedSite?.site ?? null })
  })
  attempt(call('app.state').then(takeState))
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault())
  addEventListener('drop', (event) => {
    if (event.defaultPrevented || !event.dataTransfer?.files.length) return
    event.preventDefault()
    drop([...event.dataTransfer.files])
  })
}

function takeState(state: AppState): void {
  const { crawl } = state
  const { view } = useApp.getState()
  // A new crawl may have the name of one that was deleted.
  if (crawl?.status.phase === 'running') remember(crawl.path, null)
  const left = crawl ? recall(crawl.path) : {}
  document.title = crawl ? `${crawl.name} – Orbweaver` : 'Orbweaver'
  useApp.setState({
    ...NO_CRAWL,
    ...state,
    ...(crawl && {
      status: crawl.status,
      scoring: crawl.scoring,
      log: crawl.log,
      look: lookSchema.parse(crawl.layout),
      selected: left.selected ?? null,
      selectedSite: left.site ? { key: siteKey(left.site), site: left.site } : null,
    }),
    ready: true,
    settingsOpen: false,
    // A view that started this crawl goes on to show it.
    view:
      crawl && VIEWS.find(({ id }) => id === view)?.startsCrawls
        ? view
        : ((crawl && viewsFor(crawl.status.origin).find(({ id }) => id === left.view))?.id ?? 'graph'),
  })
}

function takeStatus(status: CrawlStatus): void {
  const { crawl, scoring, status: before } = useApp.getState()
  const at = status.period
  if (!crawl || !at || at === before?.period) return useApp.setState({ status })
  // The robot has turned to another period, and made that the study's own.
  const studyScoring = { ...crawl.studyScoring, at }
  useApp.setState({ status, scoring: { ...scoring, at }, crawl: { ...crawl, studyScoring } })
}

function hear(event: AppEvent): void {
  switch (event.type) {
    case 'state':
      return takeState(event.state)
    case 'status':
      return takeStatus(event.status)
    case 'log':
      return useApp.setState(({ log }) => ({ log: [...log, ...event.entries].slice(-LOG_KEPT) }))
    case 'analysis':
    case 'resync':
      return useApp.setState(({ version }) => ({ version: version + 1 }))
    case 'scoring':
      return useApp.setState({ rescoring: event.busy })
    case 'message':
      return notify(event.text, { isError: event.isError })
    case 'files':
      return attempt(openFiles(event.paths))
    case 'command':
      return obey(event.command)
  }
}

/** Commands about the picture are heard by the graph itself. */
function obey(command: MenuCommand): void {
  const [kind, detail = ''] = command.split(':')
  const focus = (id: string): void => {
    if (id !== 'query') useApp.setState({ view: 'graph' })
    requestAnimationFrame(() => {
      const field = document.getElementById(id)
      field?.focus()
      if (field instanceof HTMLInputElement) field.select()
    })
  }
  if (kind === 'new') attempt(newCrawl())
  else if (kind === 'open') attempt(openDialog())
  else if (kind === 'toggle-pause') togglePause()
  else if (kind === 'stop') attempt(call('crawl.stop'))
  else if (kind === 'retry') attempt(retryFailures())
  else if (kind === 'settings') useApp.setState({ settingsOpen: true })
  else if (kind === 'add-seeds' || kind === 'find' || kind === 'query') focus(kind)
  else if (kind === 'view') useApp.setState({ view: VIEWS[Number(detail)]?.id ?? 'graph' })
  else if (kind === 'export' && detail !== 'png' && detail !== 'svg') attempt(exportCrawl(detail as Format))
}
