// The nodes that no seed leads to any more, and that leave the graph. Call these when the plan has marked what is reached.
import { nodeOf } from '../graph/links'
import type { CrawlReader } from '../store/reader'
import { HIDDEN } from '../store/records'
import { FLAG, type Nodes } from './nodes'

const targetsOf = (nodes: Nodes, reader: CrawlReader, id: number): number[] =>
  nodes.response[id] ? reader.targets(nodes.response[id]).map(nodeOf) : []

/** The excluded nodes, and those that are reached only through them. */
export function behindExclusions(nodes: Nodes, reader: CrawlReader, isExcluded: (url: string) => boolean): Set<number> {
  const behind = new Set(nodes.where((id) => isExcluded(nodes.url(id))))
  for (const id of behind) {
    for (const target of targetsOf(nodes, reader, id)) if (!nodes.has(target, FLAG.reached)) behind.add(target)
  }
  return behind
}

/** The sign-in pages that the robot was once sent to, and the broken addresses whose links have been mended. */
export function leftoversOf(nodes: Nodes, reader: CrawlReader): Set<number> {
  const unreached = nodes.where((id) => !nodes.has(id, FLAG.reached))
  // One that was being checked again has no verdict any more.
  const wasBroken = (id: number): boolean =>
    nodes.has(id, FLAG.open)
      ? nodes.has(id, FLAG.again) || nodes.hidden[id] === HIDDEN.dropped
      : /dead|failed/.test(nodes.state(id))
  const broken = new Set(unreached.filter(wasBroken))
  // The pages of a removed seed stay, with their dead links.
  if (broken.size) for (const id of unreached) for (const target of targetsOf(nodes, reader, id)) broken.delete(target)
  return broken.union(new Set(unreached.filter((id) => nodes.has(id, FLAG.needsLogin))))
}
