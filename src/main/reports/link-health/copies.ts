// Pages that say the same as another.
import { createHash } from 'node:crypto'
import type { Finding } from '../../../shared/reports/link-health'
import type { Analysis } from '../../analysis/analysis'
import { originOf } from '../../graph/url'
import { hidesContent, type PageReader } from '../selection'
import { addressOf, byUrl, newFinding } from './finding'

const hostAndPort = (url: string): string => originOf(url).replace(/^https?:/, '')

export class Copies {
  private readonly firstWith = new Map<string, number>()
  private readonly groups = new Map<number, number[]>()

  constructor(private readonly analysis: Analysis) {}

  readonly read: PageReader = (id, page) => {
    const { graph, measures } = this.analysis
    // The shells of a site are alike, though its pages are not.
    if (measures.destination[id] !== id || hidesContent(this.analysis, id)) return
    // Pages without text, such as framesets, are alike only if their bytes are.
    const content = page.text ? `${graph.titles[id] ?? ''}\n${page.text}` : page.body
    const hash = createHash('sha256').update(content).digest().toString('latin1', 0, 16)
    const first = this.firstWith.get(hash)
    if (first === undefined) this.firstWith.set(hash, id)
    else if (!this.groups.get(first)?.push(id)) this.groups.set(first, [first, id])
  }

  get findings(): Finding[] {
    const { analysis } = this
    return Array.from(this.groups.values(), (group) => {
      const copies = group
        .map((id) => addressOf(analysis, id))
        .sort((a, b) => a.url.length - b.url.length || byUrl(a, b))
      const hosts = new Set(copies.map(({ url }) => hostAndPort(url))).size
      const reason = `${copies.length} copies${hosts > 1 ? ` on ${hosts} hosts` : ''}`
      const kind = hosts > 1 ? 'mirrored' : 'duplicate'
      return newFinding(analysis, kind, copies[0]!.node, { reason, others: copies.slice(1) })
    })
  }
}
