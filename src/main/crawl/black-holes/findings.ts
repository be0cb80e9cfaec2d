import { BLACK_HOLE_NAMES, type BlackHoleKind } from '../../../shared/model'
import type { HoleRecord, Verdict } from '../../store/records'
import type { CrawlWriter } from '../../store/writer'
import { skipped } from '../../fetch/http/failures'
import type { Nodes } from '../nodes'

/** The black holes found so far. */
export class Findings {
  private readonly holes: HoleRecord[]
  private readonly byPattern: Map<string, HoleRecord>

  constructor(
    private readonly writer: CrawlWriter,
    private readonly nodes: Nodes,
    private readonly announce: (hole: HoleRecord) => void,
  ) {
    this.holes = writer.holes()
    this.byPattern = new Map(this.holes.map((hole) => [hole.pattern, hole]))
  }

  of(node: number): HoleRecord | undefined {
    return this.holes[this.nodes.hole[node]! - 1]
  }

  /** Adds `region` to the hole with this pattern. Null if the researcher has overruled that one. */
  report(kind: BlackHoleKind, pattern: string, region: readonly number[], evidence: string): HoleRecord | null {
    let hole = this.byPattern.get(pattern)
    if (!hole) {
      const first = region.reduce((a, b) => Math.min(a, b))
      const entry = this.nodes.parent[first]! < 0 ? first : this.nodes.parent[first]!
      hole = { id: this.holes.length + 1, kind, pattern, entry, evidence, allowed: false }
      this.holes.push(hole)
      this.byPattern.set(pattern, hole)
      this.writer.saveHole(hole)
      this.announce(hole)
    }
    if (hole.allowed) return null
    for (const node of region) this.nodes.markHole(node, hole.id)
    return hole
  }

  /** Overrules a finding, and returns the nodes that it had. */
  allow(id: number): number[] {
    const hole = this.holes[id - 1]
    if (!hole) return []
    hole.allowed = true
    this.writer.saveHole(hole)
    const region = [...this.nodes.urls.keys()].filter((node) => this.nodes.hole[node] === id)
    for (const node of region) this.nodes.markHole(node, 0)
    return region
  }
}

export function cutOff({ kind, pattern }: HoleRecord): Verdict {
  return skipped('black-hole', `${BLACK_HOLE_NAMES[kind]}, cut off: ${pattern}`)
}
