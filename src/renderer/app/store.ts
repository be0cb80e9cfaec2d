// What the parts of the window share. The crawl itself stays in the main process.
import { create } from 'zustand'
import type { AppState } from '../../shared/api/app'
import type { NodeDetails, Overview } from '../../shared/api/view'
import type { Marking } from '../../shared/map/figure/painters'
import type { Filter } from '../../shared/filter'
import { lookSchema, type Look } from '../../shared/map/layout'
import { siteKey, type SceneNode, type SceneSummary } from '../../shared/scene'
import { DEFAULT_SCORING, type Scoring } from '../../shared/scoring'
import { DEFAULT_SETTINGS } from '../../shared/settings'
import type { CrawlStatus, LogEntry } from '../../shared/status'
import type { ViewId } from '../../shared/views'

export interface SelectedEdge {
  source: string
  target: string
  label: string
}

export interface CrawlState {
  /** Colours that another view gave to the nodes that it shows. They last until the filter or the colouring changes. */
  markings: Marking[] | null
  status: CrawlStatus | null
  scoring: Scoring
  look: Look
  log: LogEntry[]
  /** Rises whenever the graph or its scores change. */
  version: number
  rescoring: boolean
  overview: Overview | null
  selected: number | null
  selectedEdge: SelectedEdge | null
  selectedSite: Pick<SceneNode, 'key' | 'site'> | null
  /** What the graph draws, once it does. */
  summary: SceneSummary | null
  /** Of the selected node, once they have come. */
  details: NodeDetails | null
  /** What the graph draws for the selection: its best order of clicks, or its path from a seed. */
  trail: 'clicks' | 'path'
  /** The response up to which the timeline shows the crawl. */
  until: number | null
}

export interface State extends AppState, CrawlState {
  ready: boolean
  view: ViewId
  settingsOpen: boolean
}

export const NO_CRAWL: CrawlState = {
  markings: null,
  status: null,
  scoring: DEFAULT_SCORING,
  look: lookSchema.parse({}),
  log: [],
  version: 0,
  rescoring: false,
  overview: null,
  selected: null,
  selectedEdge: null,
  selectedSite: null,
  summary: null,
  details: null,
  trail: 'clicks',
  until: null,
}

export const useApp = create<State>(() => ({
  ...NO_CRAWL,
  crawl: null,
  recents: [],
  settings: DEFAULT_SETTINGS,
  folder: '',
  ready: false,
  view: 'graph',
  settingsOpen: false,
}))

export function setLook(change: Partial<Look>): void {
  const { look, markings } = useApp.getState()
  const keepsMarkings = !change.colouring && (change.filter ?? look.filter).within === look.filter.within
  useApp.setState({ look: { ...look, ...change }, markings: keepsMarkings ? markings : null })
}

export function setFilter(change: Partial<Filter>): void {
  setLook({ filter: { ...useApp.getState().look.filter, ...change } })
}

export function select(id: number | null): void {
  const { selected, details } = useApp.getState()
  useApp.setState({ selected: id, selectedEdge: null, selectedSite: null, details: id === selected ? details : null })
}

export function selectSite(site: string): void {
  select(null)
  useApp.setState({ selectedSite: { key: siteKey(site), site } })
}

/** Goes to the graph and its table, showing only these nodes. */
export function showNodes(label: string, nodes: number[]): void {
  showWithin({ kind: 'nodes', label, nodes })
  select(nodes.length === 1 ? nodes[0]! : null)
}

export function showMarked(label: string, markings: Marking[]): void {
  showNodes(
    label,
    markings.flatMap(({ nodes }) => nodes),
  )
  useApp.setState({ markings })
}

export function showWithin(within: Filter['within']): void {
  const { states } = useApp.getState().look.filter
  setLook({ level: 'pages', filter: { ...NO_CRAWL.look.filter, states, within } })
  useApp.setState({ view: 'graph', until: null })
}

/** Goes to the graph with this node selected. */
export function showNode(id: number): void {
  setLook({ level: 'pages' })
  select(id)
  useApp.setState({ view: 'graph' })
}
