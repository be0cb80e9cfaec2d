// The renderer's copy of the scene, kept up by numbered batches.
import type { SceneBatch, SceneEdge, SceneLinks, SceneNode, SceneRequest, SceneSummary } from '../../shared/scene'
import { call, listen } from '../app/bridge'

export class SceneModel {
  readonly nodes = new Map<string, SceneNode>()
  readonly edges = new Map<string, SceneEdge>()
  links: SceneLinks = { keys: [], plain: new Int32Array(), menus: new Int32Array() }
  summary: SceneSummary | null = null
  /** The number of the last batch; null while a snapshot is awaited. */
  private last: number | null = null
  request: SceneRequest | null = null
  private asking = false
  private outdated = false
  readonly close = listen((event) => {
    if (event.type === 'scene') this.take(event.batch)
    else if (event.type === 'resync') this.resync()
  })

  constructor(private readonly onChange: () => void) {}

  show(request: SceneRequest): void {
    this.request = request
    void this.ask()
  }

  /** The map of sites keeps its positions through edits until it is asked for new ones. */
  layOutAgain(): void {
    if (this.summary?.placedBy === 'kept') void call('view.layOutAgain').catch(() => {})
  }

  laidOut(): SceneNode[] {
    return this.links.keys.map((key) => this.nodes.get(key)!)
  }

  /** One request is out at a time, and only the latest follows it. */
  private async ask(): Promise<void> {
    this.outdated = true
    if (this.asking) return
    this.asking = true
    while (this.outdated && this.request) {
      this.outdated = false
      // A thread that cannot answer has said why.
      await call('view.show', { request: this.request, snapshot: this.last === null }).catch(() => {})
    }
    this.asking = false
  }

  private resync(): void {
    this.last = null
    void this.ask()
  }

  private take(batch: SceneBatch): void {
    if (!batch.reset && this.last === null) return
    if (!batch.reset && batch.number !== this.last! + 1) return this.resync()
    this.last = batch.number
    const changes = batch.nodes.length + batch.edges.length + batch.removed.length
    if (!changes && !batch.links && JSON.stringify(batch.summary) === JSON.stringify(this.summary)) return
    this.summary = batch.summary
    this.links = batch.links ?? this.links
    if (batch.reset) for (const items of [this.nodes, this.edges]) items.clear()
    for (const key of batch.removed) if (!this.nodes.delete(key)) this.edges.delete(key)
    for (const node of batch.nodes) this.nodes.set(node.key, node)
    for (const edge of batch.edges) this.edges.set(edge.key, edge)
    this.onChange()
  }
}
