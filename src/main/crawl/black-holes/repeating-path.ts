import { folderOf, originOf, pathOf } from '../../graph/url'
import type { HoleRecord } from '../../store/records'
import { FLAG, type Nodes } from '../nodes'
import type { Findings } from './findings'

/** How often a folder name must recur, on pages that bring nothing new and on any page. */
const REPEATS = { barren: 3, always: 8 }

/** A relative link on a page that is served at any depth makes the path grow for ever. */
export class RepeatingPaths {
  /** The shapes of the pages that are known to do so. */
  private readonly growing = new Map<number, HoleRecord>()

  constructor(
    private readonly nodes: Nodes,
    private readonly findings: Findings,
    private readonly shapeOf: (id: number) => number | undefined,
  ) {}

  check(id: number): HoleRecord | null {
    const { nodes } = this
    const parent = nodes.parent[id]!
    const url = nodes.url(id)
    if (parent < 0 || url.length <= nodes.url(parent).length) return null
    const shape = nodes.has(id, FLAG.trusted) ? undefined : this.shapeOf(parent)
    const known = shape === undefined ? undefined : this.growing.get(shape)
    if (known && !known.allowed && url.startsWith(folderOf(nodes.url(parent)))) {
      nodes.markHole(parent, known.id)
      return known
    }

    const segments = pathOf(url).split('/')
    const least = nodes.has(id, FLAG.trusted) ? REPEATS.always : REPEATS.barren
    // Dates and numbered sections repeat quite innocently.
    const name = segments.find((segment) => /\D/.test(segment) && occurrences(segments, segment) >= least)
    if (!name) return null
    const repeatsIn = (node: number): number => occurrences(pathOf(nodes.url(node)).split('/'), name)
    if (repeatsIn(parent) !== repeatsIn(id) - 1) return null

    const second = segments.indexOf(name, segments.indexOf(name) + 1)
    const pattern = `${originOf(url)}${segments.slice(0, second + 1).join('/')}/…`
    const region = [id, ...nodes.ancestors(id, 100).filter((node) => repeatsIn(node) > 1)]
    const evidence = `Each page links to a longer path; “${name}” came ${repeatsIn(id)} times in one.`
    const hole = this.findings.report('repeating-path', pattern, region, evidence)
    if (hole && shape !== undefined) this.growing.set(shape, hole)
    return hole
  }
}

function occurrences(segments: string[], name: string): number {
  return segments.reduce((sum, segment) => sum + Number(segment === name), 0)
}
