// Cytoscape, kept in step with the scene in slices that are short enough never to freeze the window.
import cytoscape, { type Core, type ElementDefinition, type NodeSingular, type StylesheetJson } from 'cytoscape'
import { INK, type Theme } from '../../shared/map/colours'
import { DASH } from '../../shared/map/figure/marks'
import type { Appearance } from '../../shared/map/figure/palette'
import type { Point } from '../../shared/map/geometry'
import type { SceneEdge } from '../../shared/scene'
import { drawDirectly, prepareFrame } from './renderer-internals'

const SLICE = 250
const SHAPES = {
  circle: 'ellipse',
  ring: 'ellipse',
  dashed: 'ellipse',
  diamond: 'diamond',
  box: 'round-rectangle',
} as const

export interface Drawing {
  looks: ReadonlyMap<string, Appearance>
  edges: ReadonlyMap<string, SceneEdge>
  positions: ReadonlyMap<string, Point>
  theme: Theme
}

const STYLE: StylesheetJson = [
  {
    selector: 'node',
    style: {
      width: 'data(size)',
      height: 'data(size)',
      shape: 'data(shape)' as 'ellipse',
      'background-color': 'data(fill)',
      'border-color': 'data(rim)',
      'border-width': 'data(rimWidth)',
      'border-style': 'data(rimStyle)' as 'solid',
      'border-dash-pattern': DASH,
      'overlay-opacity': 0,
    } as cytoscape.Css.Node,
  },
  // The lines are painted beneath this canvas. Its own are there to be clicked.
  { selector: 'edge', style: { 'curve-style': 'haystack', width: 1, opacity: 0, 'overlay-opacity': 0 } },
  { selector: 'edge[?faint]', style: { 'z-index': -1 } },
  { selector: 'edge[?tie]', style: { events: 'no' } },
  { selector: 'core', style: { 'active-bg-opacity': 0, 'outside-texture-bg-opacity': 0 } as cytoscape.Css.Core },
]

function dataOf({ shape, colour, radius }: Appearance, theme: Theme): Record<string, string | number> {
  const isRing = shape === 'ring' || shape === 'dashed'
  const { bg, rim } = INK[theme]
  return {
    size: 2 * radius,
    shape: SHAPES[shape],
    fill: isRing ? bg : colour,
    rim: isRing ? colour : rim,
    rimStyle: shape === 'dashed' ? 'dashed' : 'solid',
    rimWidth: isRing ? Math.max(2, radius / 5) : 0.6,
  }
}

export class Canvas {
  readonly cy: Core
  private readonly nodes = new Map<string, { element: NodeSingular; look: string }>()
  private readonly edges = new Map<string, SceneEdge>()
  private next: Drawing | null = null
  private syncing: Promise<void> | null = null

  constructor(container: HTMLElement) {
    this.cy = cytoscape({
      container,
      style: STYLE,
      textureOnViewport: true,
      boxSelectionEnabled: false,
      autounselectify: true,
      minZoom: 0.01,
      maxZoom: 6,
    })
    drawDirectly(this.cy)
  }

  /** Resolves once this drawing, or a later one, is in place. */
  draw(drawing: Drawing): Promise<void> {
    this.next = drawing
    return (this.syncing ??= this.sync().finally(() => (this.syncing = null)))
  }

  move(positions: ReadonlyMap<string, Point>): void {
    this.cy.nodes().positions((element) => {
      const point = positions.get(element.id())
      const now = element.position()
      const stays = !point || element.grabbed() || Math.abs(point[0] - now.x) + Math.abs(point[1] - now.y) < 0.05
      // Cytoscape passes over a node for which it gets nothing.
      return (stays ? undefined : { x: point[0], y: point[1] })!
    })
    prepareFrame(this.cy)
  }

  private async sync(): Promise<void> {
    for (let drawing; (drawing = this.next);) {
      this.next = null
      const steps = this.changes(drawing)
      while (!this.cy.destroyed()) {
        let done: boolean | undefined
        this.cy.batch(() => void (done = steps.next().done))
        prepareFrame(this.cy)
        if (done) break
        await new Promise((resume) => setTimeout(resume))
      }
    }
  }

  /** Yields after each slice of work. */
  private *changes({ looks, edges, positions, theme }: Drawing): Generator<void> {
    const { cy } = this
    const gone = [
      ...[...this.edges.keys()].filter((key) => this.edges.get(key)!.faint !== edges.get(key)?.faint),
      ...[...this.nodes.keys()].filter((key) => !looks.has(key)),
    ]
    for (let from = 0; from < gone.length; from += 4 * SLICE) {
      const slice = new Set(gone.slice(from, from + 4 * SLICE))
      cy.remove(cy.elements().filter((element) => slice.has(element.id())))
      for (const key of slice) if (!this.edges.delete(key)) this.nodes.delete(key)
      if (slice.size > SLICE) yield
    }

    const added: [ElementDefinition, string][] = []
    for (const [id, appearance] of looks) {
      const data = dataOf(appearance, theme)
      const look = Object.values(data).join()
      const known = this.nodes.get(id)
      const [x, y] = positions.get(id) ?? [0, 0]
      if (!known) added.push([{ group: 'nodes', data: { id, ...data }, position: { x, y } }, look])
      else if (known.look !== look) Object.assign(known, { look }).element.data(data)
    }
    for (const [id, edge] of edges) {
      const { source, target, weight, faint } = edge
      if (this.edges.has(id)) continue
      this.edges.set(id, edge)
      added.push([{ group: 'edges', data: { id, source, target, faint, tie: weight === 0 }, pannable: true }, ''])
    }
    for (let from = 0; from < added.length; from += SLICE) {
      if (from) yield
      const slice = added.slice(from, from + SLICE)
      cy.add(slice.map(([definition]) => definition)).forEach((element, i) => {
        if (element.isNode()) this.nodes.set(element.id(), { element, look: slice[i]![1] })
      })
    }
  }
}
