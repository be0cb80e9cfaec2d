// "Crawl it anyway", and taking that back.
import type { HoleRecord } from '../store/records'
import type { CrawlWriter } from '../store/writer'
import { FLAG, type Nodes } from './nodes'
import type { Recorder } from './recorder'

export function overrule(writer: CrawlWriter, { holes, nodes }: Recorder, { id }: HoleRecord): void {
  const region = holes.findings.allow(id)
  writer.setMeta('overruled', { ...writer.meta('overruled'), [id]: region })
  for (const node of region) if (nodes.state(node) === 'redirect') nodes.reopen(node)
}

/** The region has grown meanwhile, by all that only its pages name. */
export function cutOffAgain(writer: CrawlWriter, nodes: Nodes, hole: HoleRecord): void {
  const region = new Set(writer.meta('overruled')?.[hole.id])
  for (let id = 0; id < nodes.size; id++) {
    const bringsNews = nodes.state(id) === 'fetched' && !nodes.has(id, FLAG.barren)
    if (region.has(nodes.parent[id]!) && !bringsNews && !nodes.has(id, FLAG.trusted)) region.add(id)
  }
  for (const id of region) nodes.markHole(id, hole.id)
  writer.saveHole({ ...hole, allowed: false })
}
