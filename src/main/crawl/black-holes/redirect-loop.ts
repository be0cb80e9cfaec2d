import type { HoleRecord } from '../../store/records'
import type { Nodes } from '../nodes'
import type { Findings } from './findings'
import { narrowPattern } from './patterns'

/** As many as browsers follow. */
export const MAX_REDIRECTS = 20

/** Redirects that come round again, or go on without end. */
export class RedirectLoops {
  private readonly hops = new Map<number, number>()

  constructor(
    private readonly nodes: Nodes,
    private readonly findings: Findings,
    private readonly redirectOf: (id: number) => number,
  ) {}

  /** The nodes of the circle that the redirect from `source` closes, starting at its target. Empty if none. */
  circle(source: number, target: number): number[] {
    const members: number[] = []
    for (let id = target; id >= 0 && !members.includes(id) && members.length < 1000; id = this.redirectOf(id)) {
      members.push(id)
      if (id === source) return members
    }
    return []
  }

  reportCircle(members: number[]): void {
    const first = members.map((id) => this.nodes.url(id)).sort()[0]!
    const evidence =
      members.length === 1
        ? 'It redirects to itself.'
        : `${members.length} addresses redirect to each other in a circle.`
    this.findings.report('redirect-loop', narrowPattern(first), members, evidence)
  }

  noteHop(source: number, target: number): void {
    this.hops.set(target, (this.hops.get(source) ?? 0) + 1)
    this.hops.delete(source)
  }

  check(id: number): HoleRecord | null {
    if ((this.hops.get(id) ?? 0) <= MAX_REDIRECTS) return null
    const chain = [id, ...this.nodes.ancestors(id, MAX_REDIRECTS + 1).filter((node) => this.redirectOf(node) >= 0)]
    const evidence = `More than ${MAX_REDIRECTS} redirects in a row.`
    const hole = this.findings.report('redirect-loop', narrowPattern(this.nodes.url(chain.at(-1)!)), chain, evidence)
    // Once overruled, the chain gets as many hops again.
    if (!hole) this.hops.delete(id)
    return hole
  }
}
