// Keeps the live picture in step with the window's state.
import { useEffect, useMemo, useState, type RefObject } from 'react'
import type { Focus } from '../../shared/map/figure/annotations'
import type { Legend } from '../../shared/map/figure/painters'
import type { Spot } from '../../shared/map/figure/spots'
import type { SceneNode, SceneRequest } from '../../shared/scene'
import { useAnswer } from '../app/answers'
import { listen } from '../app/bridge'
import { useApp, type State } from '../app/store'
import { attempt } from '../app/toasts'
import { recall } from '../app/whereabouts'
import { useDebounced } from '../ui/debounced'
import { useTheme } from '../ui/theme'
import { boxesOver } from './boxes'
import { Graph } from './graph'
import { click, contextMenu } from './interactions'
import { exportPicture, offerPictureOf } from './picture'
import { Saver } from './saving'

/** The steps of a best order of clicks that the graph numbers. Later ones gain next to nothing. */
export const STEPS_DRAWN = 5
const RACING_DELAY_MS = 20

export interface LiveGraph {
  graph: Graph | null
  legend: Legend | null
  hovered: Spot<SceneNode> | null
  settled: boolean
}

export function useGraph(frame: RefObject<HTMLElement | null>): LiveGraph {
  const [graph, setGraph] = useState<Graph | null>(null)
  const [legend, setLegend] = useState<Legend | null>(null)
  const [hovered, setHovered] = useState<Spot<SceneNode> | null>(null)
  const [settled, setSettled] = useState(false)

  useEffect(() => {
    const root = frame.current!
    const { path, layout } = useApp.getState().crawl!
    const saver = new Saver(() => made)
    const made: Graph = new Graph(
      root,
      { pictures: layout.pictures, camera: 'camera' in recall(path) ? recall(path).camera! : layout.camera },
      { markings: null, theme: 'light' },
      {
        onDrawn(summary, drawnLegend) {
          useApp.setState({ summary })
          setLegend(drawnLegend)
        },
        onSettled: setSettled,
        onHover: setHovered,
        onClick: (thing) => click(thing, made.model),
        onMenu: contextMenu,
        onEdited: () => saver.noteEdit(),
        onMoved: () => saver.noteMove(),
        reserved: boxesOver(root, '.floating > *'),
      },
    )
    // oxlint-disable-next-line react/set-state-in-effect -- Cytoscape can be made only once its element is there.
    setGraph(made)
    const stopListening = listen((event) => {
      const command = event.type === 'command' ? event.command : ''
      if (command === 'fit') made.fit()
      if (command === 'export:png' || command === 'export:svg')
        attempt(exportPicture(command === 'export:png' ? 'png' : 'svg'))
    })
    offerPictureOf(made)
    return () => {
      stopListening()
      saver.close()
      made.close()
    }
  }, [frame])

  useSceneOf(graph)
  return { graph, legend, hovered, settled }
}

function useSceneOf(graph: Graph | null): void {
  const look = useApp((state) => state.look)
  const shownSite = useApp((state) => state.selectedSite?.site ?? null)
  const motion = useMotion()
  const until = useApp((state) => state.until)
  const selected = useApp(
    (state) => state.selectedSite?.key ?? (state.selected === null ? null : String(state.selected)),
  )
  const edge = useApp((state) => state.selectedEdge)
  const trailKey = useApp((state) => JSON.stringify(trailOf(state)))
  const summary = useApp((state) => state.summary)
  const markings = useApp((state) => state.markings)
  const theme = useTheme()
  const trail = useMemo(() => JSON.parse(trailKey) as Focus['trail'], [trailKey])
  // The neighbours are named by what stands for them, so they are asked for again when the scene changes.
  const around = useAnswer('view.around', selected === null ? null : { key: selected }, summary)

  useEffect(() => graph?.setStyle({ markings, theme }), [graph, markings, theme])
  useEffect(() => {
    const shown = [...new Set([selected, ...trail.flat()])].flatMap((key) =>
      key && /^\d+$/.test(key) ? Number(key) : [],
    )
    graph?.show({ ...look, until, motion, shown, shownSite })
  }, [graph, look, until, motion, selected, shownSite, trail])
  useEffect(() => {
    const { sources = [], targets = [] } = around?.key === selected ? around : {}
    graph?.setFocus({ selected, trail, sources, targets, edge: edge && [edge.source, edge.target] })
  }, [graph, selected, trail, around, edge])
}

function useMotion(): SceneRequest['motion'] {
  const phase = useApp((state) => state.status?.phase)
  const isRacing = useApp((state) => (state.status?.settings.delay ?? Infinity) < RACING_DELAY_MS)
  // A short pause is not worth a new picture.
  const wasRunning = useDebounced(phase, 1000) === 'running'
  if (phase !== 'running' && !(phase === 'paused' && wasRunning)) return 'still'
  return isRacing ? 'racing' : 'growing'
}

function trailOf({ details, trail }: State): Focus['trail'] {
  if (!details) return []
  if (trail === 'path') return details.path.slice(1).map(({ id }, i) => [String(details.path[i]!.id), String(id)])
  return details.steps.slice(0, STEPS_DRAWN).map(({ from, id }) => [String(from), String(id)])
}
