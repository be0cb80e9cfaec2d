// The rules that find black holes while the crawl runs.
import { mediaTypeOf } from '../../files/decode'
import { redirectAmong } from '../../graph/links'
import type { HoleRecord, Verdict } from '../../store/records'
import type { CrawlWriter } from '../../store/writer'
import { FLAG, type Nodes } from '../nodes'
import { BarrenRuns } from './barren-runs'
import { FairShare } from './fair-share'
import { Filters } from './filters'
import { cutOff, Findings } from './findings'
import { IdleParameters } from './idle-parameters'
import { Novelty } from './novelty'
import { RedirectLoops } from './redirect-loop'
import { RepeatingPaths } from './repeating-path'

interface Rule {
  /** The black hole that this node would lead into, if any. */
  check(id: number): HoleRecord | null
}

export class BlackHoles {
  readonly novelty: Novelty
  readonly share: FairShare
  readonly findings: Findings
  readonly redirects: RedirectLoops
  readonly runs: BarrenRuns
  private readonly rules: Rule[]

  constructor(
    writer: CrawlWriter,
    private readonly nodes: Nodes,
    announce: (hole: HoleRecord) => void,
  ) {
    const redirectOf = (id: number): number => {
      const edges = nodes.has(id, FLAG.open) ? [] : writer.targets(nodes.response[id]!)
      return redirectAmong(edges)
    }
    const filters = new Filters()
    this.novelty = new Novelty(filters)
    this.share = new FairShare(nodes)
    this.findings = new Findings(writer, nodes, announce)
    this.redirects = new RedirectLoops(nodes, this.findings, redirectOf)
    const idle = new IdleParameters(nodes, this.findings)
    const typeOf = (id: number): string => mediaTypeOf(writer.response(nodes.response[id]!)?.headers['content-type'])
    this.runs = new BarrenRuns(nodes, this.findings, filters, idle, typeOf)
    const paths = new RepeatingPaths(nodes, this.findings, (id) => this.runs.shapeOf(id))
    this.rules = [this.redirects, paths, this.runs, idle]
  }

  /** Call just before a request, when the most is known. */
  check(id: number): Verdict | null {
    // What the researcher names is always requested; where a seed redirects to is not their choice.
    if (this.nodes.has(id, FLAG.seed) && this.nodes.parent[id]! < 0) return null
    for (const rule of this.rules) {
      const hole = rule.check(id)
      if (!hole) continue
      this.nodes.markHole(id, hole.id)
      return cutOff(hole)
    }
    return null
  }

  /** Whether a node that was cut off stays so. A seed is freed, and so is a step that a page with new content names. */
  standing(id: number): Verdict | null {
    const { nodes } = this
    const hole = this.findings.of(id)
    if (!hole) return null
    const isSeed = nodes.has(id, FLAG.seed) && nodes.parent[id]! < 0
    if (!isSeed && !(hole.kind === 'endless-sequence' && nodes.has(id, FLAG.trusted))) return cutOff(hole)
    nodes.markHole(id, 0)
    return null
  }
}
