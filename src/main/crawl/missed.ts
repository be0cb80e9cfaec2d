// What a browser would show and the robot has not read, and the nodes to fetch again so that it does.
import type { Settings } from '../../shared/settings'
import type { Gate, Missed } from '../../shared/status'
import { mediaTypeOf } from '../files/decode'
import { extensionOf, siteOf } from '../graph/url'
import { isShortLink } from '../graph/wrappers'
import { mayBeRead, type Headers } from '../readers/types'
import type { CrawlReader } from '../store/reader'
import { gateAt, standInAt } from './gates'
import { FLAG, type Nodes } from './nodes'
import type { Recorder } from './recorder'

/** The sites that the window offers to open. */
const MOST_GATES = 30

/** The headers of a reply that was dropped for its type. */
function droppedHeaders(reader: CrawlReader, nodes: Nodes, id: number): Headers | undefined {
  return nodes.causes[id] === 'type' ? reader.response(nodes.response[id]!)?.headers : undefined
}

export function countMissed(reader: CrawlReader, { nodes, plan }: Recorder, settings: Settings): Missed {
  const shown = (test: (id: number) => boolean): number[] =>
    nodes.where((id) => test(id) && !nodes.hidden[id] && !nodes.has(id, FLAG.again))
  const isPdf = (id: number): boolean => {
    if (nodes.causes[id] === 'extension') return extensionOf(nodes.url(id)) === 'pdf'
    const headers = droppedHeaders(reader, nodes, id)
    return headers !== undefined && mediaTypeOf(headers['content-type']).endsWith('pdf')
  }
  // What was asked for is counted, and not the steps by which it was sent to a gate.
  const isAsked = (id: number): boolean =>
    nodes.has(id, FLAG.inScope) && nodes.response[id]! > 0 && !nodes.isRedirectedTo(id)
  const gated = shown(isAsked).flatMap((id) => {
    const kind = gateAt(reader, nodes, id)
    return kind ? { kind, url: nodes.url(id) } : []
  })
  const bySite = Map.groupBy(gated, ({ kind, url }) => `${kind} ${siteOf(url)}`).values()
  const gates = Array.from(bySite, (all): Gate => ({ ...all[0]!, site: siteOf(all[0]!.url), pages: all.length }))
  const isShut = (id: number): boolean => nodes.has(id, FLAG.inScope) && standInAt(reader, nodes, id) === 'bot-check'
  return {
    scripts: shown((id) => nodes.has(id, FLAG.needsScripts)).length,
    logins: gated.filter(({ kind }) => kind === 'login').length,
    walls: gated.filter(({ kind }) => kind === 'consent').length,
    gates: gates.sort((a, b) => b.pages - a.pages).slice(0, MOST_GATES),
    botChecks: shown(isShut).length,
    archiveErrors: shown((id) => nodes.causes[id] === 'archive-error').length,
    sites: plan.scope.size,
    hasShortLinks: nodes.urls.some(
      (url, id) => nodes.state(id) !== 'redirect' && !nodes.has(id, FLAG.inScope) && isShortLink(url),
    ),
    pdfs: settings.pdf ? 0 : shown(isPdf).length,
    forms: settings.forms ? 0 : shown((id) => nodes.has(id, FLAG.hasForms)).length,
  }
}

/** The nodes that the new settings read differently. */
export function gainingFrom(reader: CrawlReader, nodes: Nodes, before: Settings, now: Settings): number[] {
  const renders = now.render !== 'never' && now.render !== before.render
  const fills = now.forms && (!before.forms || now.formText !== before.formText)
  const readsPdfs = now.pdf && !before.pdf
  return nodes.where((id) => {
    if (renders && nodes.has(id, FLAG.needsScripts | (now.render === 'always' ? FLAG.unrendered : 0))) return true
    if (nodes.causes[id] === 'no-capture') return now.archive !== before.archive
    const headers = readsPdfs && droppedHeaders(reader, nodes, id)
    return headers ? mayBeRead(headers, true) : fills && nodes.has(id, FLAG.hasForms)
  })
}
