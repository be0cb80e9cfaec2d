// Where each thing of the scene is, and when the layout worker must run.
import { GOLDEN_ANGLE, type Point } from '../../shared/map/geometry'
import { followRenames, pictureOf, type Picture, type SavedLayout } from '../../shared/map/layout'
import { layoutRequest } from '../../shared/map/layouts'
import type { SceneNode } from '../../shared/scene'
import type { LayoutFrame, LayoutRound } from './layout-worker'
import type { SceneModel } from './scene-model'

const REMEMBERED = { positions: 6000, pictures: 16 }

export class Placement {
  /** It also keeps what is filtered out, so that it comes back to its place. */
  private picture = pictureOf()
  private name = ''
  /** By name, the latest last. */
  private readonly pictures: Map<string, Picture>
  settled = true
  /** A fresh layout is on its way, and there is nothing worth drawing until it comes. */
  awaitingFirst = false
  /** The layout that is running started afresh. */
  isFresh = false
  private readonly worker = new Worker(new URL('./layout-worker.ts', import.meta.url), { type: 'module' })
  private keys: string[] = []
  /** What was laid out after the batch before. */
  private before = new Map<string, SceneNode>()
  private wasFolded = false
  private moveSites = false
  private round = 0
  private born = 0
  private heat = 0

  constructor(
    saved: SavedLayout['pictures'],
    private readonly model: SceneModel,
    private readonly radiusOf: (node: SceneNode) => number,
    /** Resolves once the new positions are drawn. */
    onMove: () => Promise<void>,
  ) {
    this.pictures = new Map(Object.entries(saved).map(([name, picture]) => [name, pictureOf(picture)]))
    this.worker.onmessage = async ({ data }: MessageEvent<LayoutFrame>) => {
      if (data.round !== this.round) return
      this.keys.forEach((key, i) => {
        if (!this.picture.pinned.has(key)) this.positions.set(key, data.points[i]!)
      })
      if (this.awaitingFirst) this.placeSelection()
      this.settled = data.settled
      this.moveSites &&= !data.settled
      this.awaitingFirst = false
      this.heat *= 0.8
      await onMove()
      if (!data.settled && data.round === this.round) this.worker.postMessage('next')
    }
  }

  get positions(): Map<string, Point> {
    return this.picture.positions
  }

  get pinned(): ReadonlySet<string> {
    return this.picture.pinned
  }

  /** Call after each batch. The picture moves only for what has never had a place, or when the map of sites changes. */
  follow(frozen: boolean, growing: boolean): void {
    const summary = this.model.summary!
    if (summary.picture !== this.name) this.switchTo(summary.picture)
    const nodes = this.model.laidOut()
    if (summary.level === 'sites') followRenames(this.picture, nodes)
    const { before, positions } = this
    const unplaced = nodes.filter(({ key }) => !positions.has(key))
    const isMap = summary.level === 'sites' && summary.layout === 'force'
    const isAllNew =
      unplaced.length > 0 && nodes.every(({ key }) => !positions.has(key) || this.picture.pinned.has(key))
    if (summary.places === 'missing' && (isAllNew || isMap)) return this.halt(true)

    const changed = (of: (node: SceneNode) => unknown): number =>
      nodes.filter((node) => before.has(node.key) && String(of(before.get(node.key)!)) !== String(of(node))).length
    const rehung = changed(({ parent }) => parent)
    const hasNewMap = summary.layout === 'force' && changed(({ place }) => place) > 0
    // The map of sites is not what is remembered, but what the links give now.
    const isAstray = isMap && nodes.some((node) => this.isAstray(node))
    const hasNewSite = unplaced.some(({ parent, origin, place }) => place && parent === null && origin === null)
    this.before = new Map(nodes.map((node) => [node.key, node]))
    for (const node of this.model.nodes.values()) this.place(node, before)
    // When all groups unfold at once, next to nothing of the old picture is left to keep still.
    const hasUnfolded =
      this.wasFolded &&
      !summary.groups &&
      unplaced.length > 0.4 * nodes.length &&
      !nodes.some(({ kind }) => kind === 'folder')
    this.wasFolded = summary.groups > 0
    if (isAllNew || hasUnfolded || this.awaitingFirst || (isAstray && !before.size)) return this.start(true)
    if (isMap) return isAstray ? this.start(false) : undefined
    if (frozen || !(unplaced.length || hasNewMap || (rehung && !this.settled))) return
    this.moveSites ||= hasNewMap || hasNewSite || growing
    // A growing crawl keeps the layout warm; one added page hardly stirs it.
    const stirred = hasNewMap ? 0.3 : 0.02 + 2.5 * Math.sqrt((unplaced.length + rehung) / nodes.length) ** 1.5
    this.heat = Math.max(this.heat, Math.min(0.5, stirred))
    this.start(false)
  }

  /** Lays out this picture again. The others keep their positions and drags. */
  restart(): void {
    this.picture.pinned.clear()
    for (const key of this.positions.keys()) if (!this.model.nodes.has(key)) this.positions.delete(key)
    if (this.model.summary?.places !== 'missing') this.start(true)
  }

  pin(key: string, point: Point): void {
    this.picture.pinned.add(key)
    this.positions.set(key, point)
    if (!this.settled && !this.isFresh) this.start(false)
  }

  /** The picture in view, those of the whole graph, and any other in which something was dragged. */
  saved(): SavedLayout['pictures'] {
    const isDrawn = ([key]: [string, Point]): number => Number(this.model.nodes.has(key))
    const round = (value: number): number => Math.round(value * 10) / 10
    const kept = [...this.pictures].filter(
      ([name, { pinned }]) => pinned.size || name === this.name || name === 'pages force',
    )
    const written = kept.slice(-REMEMBERED.pictures).map(([name, { positions, pinned }]) => {
      const isWhole = !(name === this.name && this.awaitingFirst)
      const entries = [...positions]
        .filter(([key]) => isWhole || pinned.has(key))
        .sort((a, b) => isDrawn(b) - isDrawn(a))
      const rounded = entries.slice(0, REMEMBERED.positions).map(([key, point]) => [key, point.map(round)])
      return [name, { positions: Object.fromEntries(rounded), pinned: [...pinned] }]
    })
    return Object.fromEntries(written)
  }

  close(): void {
    this.worker.terminate()
  }

  private isAstray({ key, place }: SceneNode): boolean {
    return !this.picture.pinned.has(key) && String(this.positions.get(key) ?? place) !== String(place)
  }

  private switchTo(name: string): void {
    // A first layout that was left half-way is not worth coming back to.
    if (!this.settled && this.isFresh) this.forget(this.positions.keys())
    this.name = name
    this.picture = this.pictures.get(name) ?? pictureOf()
    this.pictures.delete(name)
    this.pictures.set(name, this.picture)
    this.before.clear()
    this.halt(false)
  }

  /** Frames that are still on their way are passed over. */
  private halt(awaiting: boolean): void {
    this.round++
    this.settled = !awaiting
    this.awaitingFirst = awaiting
  }

  private forget(keys: Iterable<string>): void {
    for (const key of keys) if (!this.picture.pinned.has(key)) this.positions.delete(key)
  }

  /** What is drawn only because it is selected is not laid out, but follows what it hangs from. */
  private placeSelection(): void {
    const selection = [...this.model.nodes.values()].filter(({ key }) => !this.before.has(key))
    this.forget(selection.map(({ key }) => key))
    for (const node of selection) this.place(node, this.before)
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
    if (node.kind === 'site' && node.place) {
      point = node.place
    } else if (base) {
      const from = this.positions.get(parent?.parent ?? '')
      const angle = from && !origin ? Math.atan2(base[1] - from[1], base[0] - from[0]) + 1.3 * Math.sin(turn) : turn
      const distance = (parent?.kind === 'group' ? this.radiusOf(parent) : 0) + 18 + 14 * ((this.born * 0.618) % 1)
      point = [base[0] + distance * Math.cos(angle), base[1] + distance * Math.sin(angle)]
    } else {
      const distance = 80 + 25 * Math.sqrt(nodes.size)
      point = [distance * Math.cos(turn), distance * Math.sin(turn)]
    }
    this.positions.set(node.key, point)
    return point
  }

  private start(fresh: boolean): void {
    const { model, heat, moveSites } = this
    this.keys = model.links.keys
    this.settled = false
    this.awaitingFirst = this.isFresh = fresh
    const request = layoutRequest(model.summary!.layout, model.laidOut(), model.links, this.radiusOf, this.picture)
    this.worker.postMessage({ ...request, fresh, heat, moveSites, round: ++this.round } satisfies LayoutRound)
  }
}
