// Where each thing of the scene is, and when the layout worker must run.
import { GOLDEN_ANGLE, type LayoutName, type Point, type SavedLayout } from '../../../shared/layout'
import type { SceneNode } from '../../../shared/scene'
import type { SceneModel } from '../scene-model'
import type { LayoutFrame, LayoutRequest } from './model'

const REMEMBERED = 6000

export class Placement {
  /** It also keeps what is filtered out, so that it comes back to its place. */
  positions: Map<string, Point>
  private pinned: Set<string>
  /** While a subset is shown: its name, and the picture of the whole to go back to. */
  private aside: { subset: string; positions: Map<string, Point>; pinned: Set<string> } | null = null
  settled = true
  /** A fresh layout is on its way, and there is nothing worth drawing until it comes. */
  awaitingFirst = false
  private readonly worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
  private layout: LayoutName
  private keys: string[] = []
  private parents = new Map<string, string | null>()
  private wasFolded = false
  private round = 0
  private born = 0
  private heat = 0
  /** The layout that is running started afresh. */
  isFresh = false

  constructor(
    saved: SavedLayout,
    private readonly model: SceneModel,
    private readonly radiusOf: (node: SceneNode) => number,
    /** Resolves once the new positions are drawn. */
    onMove: () => Promise<void>,
  ) {
    this.positions = new Map(Object.entries(saved.positions))
    this.pinned = new Set(saved.pinned)
    this.layout = saved.layout
    this.worker.onmessage = async ({ data }: MessageEvent<LayoutFrame>) => {
      if (data.round !== this.round) return
      this.keys.forEach((key, i) => {
        if (!this.pinned.has(key)) this.positions.set(key, [data.positions[2 * i]!, data.positions[2 * i + 1]!])
      })
      this.settled = data.settled
      this.awaitingFirst = false
      this.heat *= 0.8
      await onMove()
      if (!data.settled && data.round === this.round) this.worker.postMessage('next')
    }
  }

  /** Call after each batch. The picture moves only for what has never had a place. */
  follow(frozen: boolean): void {
    const { nodes, summary } = this.model
    if (summary!.subset !== (this.aside?.subset ?? null)) this.switchTo(summary!.subset)
    const unplaced = [...nodes.values()].filter(({ key }) => !this.positions.has(key))
    const rehung = [...nodes.values()].filter(
      ({ key, parent }) => this.parents.has(key) && this.parents.get(key) !== parent,
    )
    const previousKeys = this.parents
    this.parents = new Map([...nodes.values()].map(({ key, parent }) => [key, parent]))
    const isAllNew = unplaced.length > 0 && !nodes.values().some((node) => this.positions.has(node.key))
    for (const node of unplaced) this.place(node, previousKeys)
    // When all groups unfold at once, next to nothing of the old picture is left to keep still.
    const hasUnfolded =
      this.wasFolded &&
      !summary!.groups &&
      unplaced.length > 0.4 * nodes.size &&
      !nodes.values().some(({ kind }) => kind === 'folder')
    this.wasFolded = summary!.groups > 0
    if (isAllNew || hasUnfolded || this.awaitingFirst) return this.start(true)
    if (frozen || !(unplaced.length || (rehung.length && !this.settled))) return
    // A growing crawl keeps the layout warm; one added page hardly stirs it.
    this.heat = Math.max(
      this.heat,
      Math.min(0.5, 0.02 + 2.5 * Math.sqrt((unplaced.length + rehung.length) / nodes.size) ** 1.5),
    )
    this.start(false)
  }

  /** Returns whether that is a change. */
  use(layout: LayoutName): boolean {
    if (layout === this.layout) return false
    this.layout = layout
    this.restart()
    return true
  }

  restart(): void {
    this.pinned.clear()
    this.aside?.positions.clear()
    for (const key of this.positions.keys()) if (!this.model.nodes.has(key)) this.positions.delete(key)
    this.start(true)
  }

  pin(key: string, point: Point): void {
    this.pinned.add(key)
    this.positions.set(key, point)
    if (!this.settled && !this.isFresh) this.start(false)
  }

  saved(): Pick<SavedLayout, 'positions' | 'pinned'> {
    const isDrawn = ([key]: [string, Point]): number => Number(this.model.nodes.has(key))
    const { positions, pinned } = this.aside ?? { positions: this.positions, pinned: this.pinned }
    const entries = [...positions].sort((a, b) => isDrawn(b) - isDrawn(a)).slice(0, REMEMBERED)
    const round = (value: number): number => Math.round(value * 10) / 10
    return {
      positions: Object.fromEntries(entries.map(([key, [x, y]]) => [key, [round(x), round(y)]])),
      pinned: [...pinned],
    }
  }

  close(): void {
    this.worker.terminate()
  }

  private switchTo(subset: string | null): void {
    const { positions, pinned } = this.aside ?? { positions: this.positions, pinned: this.pinned }
    this.aside = subset === null ? null : { subset, positions, pinned }
    this.positions = this.aside ? new Map() : positions
    this.pinned = this.aside ? new Set() : pinned
    this.parents.clear()
    // Frames that are still on their way belong to the other picture.
    this.round++
    this.settled = true
    this.awaitingFirst = false
  }

  /** Beside what stood for it, or else beside its parent, on the side away from the grandparent. */
  private place(node: SceneNode, before: Map<string, unknown>, hops = 0): Point {
    const known = this.positions.get(node.key)
    if (known) return known
    const { nodes } = this.model
    const parent = nodes.get(node.parent ?? node.previous ?? '')
    const origin = node.origin !== null && before.has(node.origin) ? this.positions.get(node.origin) : undefined
    const base = origin ?? (parent && hops < 200 ? this.place(parent, before, hops + 1) : undefined)
    const turn = this.born++ * GOLDEN_ANGLE
    let point: Point
    if (base) {
      const from = this.positions.get(parent?.parent ?? '')
      const angle = from && !origin ? Math.atan2(base[1] - from[1], base[0] - from[0]) + 1.3 * Math.sin(turn) : turn
      const distance = 18 + 14 * ((this.born * 0.618) % 1)
      point = [base[0] + distance * Math.cos(angle), base[1] + distance * Math.sin(angle)]
    } else {
      const edge = nodes
        .keys()
        .reduce((most, key) => Math.max(most, Math.hypot(...(this.positions.get(key) ?? [0, 0]))), 0)
      const distance = Math.min(edge + 80, 200 + 25 * Math.sqrt(nodes.size))
      point = [distance * Math.cos(turn), distance * Math.sin(turn)]
    }
    this.positions.set(node.key, point)
    return point
  }

  private start(fresh: boolean): void {
    const nodes = [...this.model.nodes.values()]
    this.keys = nodes.map(({ key }) => key)
    const index = new Map(this.keys.map((key, i) => [key, i]))
    const indexOf = (key: string | null): number => index.get(key ?? '') ?? -1
    const bodies = nodes.map((node) => {
      const [x, y] = this.positions.get(node.key)!
      const { key, parent, previous, depth, site } = node
      return {
        x,
        y,
        depth,
        site,
        radius: this.radiusOf(node),
        parent: indexOf(parent),
        previous: indexOf(previous),
        pinned: this.pinned.has(key),
      }
    })
    const links = [...this.model.edges.values()].map(({ source, target, weight }): LayoutRequest['links'][number] => [
      indexOf(source),
      indexOf(target),
      weight,
    ])
    this.settled = false
    this.awaitingFirst = this.isFresh = fresh
    const { layout, heat } = this
    this.worker.postMessage({ round: ++this.round, layout, bodies, links, fresh, heat } satisfies LayoutRequest)
  }
}
