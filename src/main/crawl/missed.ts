// What a browser would show and the robot has not read, and the nodes to fetch again so that it does.
import type { Settings } from '../../shared/settings'
import type { Missed } from '../../shared/status'
import { mediaTypeOf } from '../files/decode'
import { redirectAmong } from '../graph/links'
import { extensionOf } from '../graph/url'
import { mayBeRead, type Headers } from '../readers/types'
import type { CrawlReader } from '../store/reader'
import { FLAG, type Nodes } from './nodes'

const MAX_HOPS = 20

/** The headers of a reply that was dropped for its type. */
function droppedHeaders(reader: CrawlReader, nodes: Nodes, id: number): Headers | undefined {
  return nodes.causes[id] === 'type' ? reader.response(nodes.response[id]!)?.headers : undefined
}

export function countMissed(reader: CrawlReader, nodes: Nodes, settings: Settings): Missed {
  const shown = (test: (id: number) => boolean): number[] =>
    nodes.where((id) => test(id) && !nodes.hidden[id] && !nodes.has(id, FLAG.again))
  const isPdf = (id: number): boolean => {
    if (nodes.causes[id] === 'extension') return extensionOf(nodes.url(id)) === 'pdf'
    const headers = droppedHeaders(reader, nodes, id)
    return headers !== undefined && mediaTypeOf(headers['content-type']).endsWith('pdf')
  }
  const logins = shown((id) => nodes.has(id, FLAG.needsLogin) && nodes.has(id, FLAG.inScope))
  return {
    scripts: shown((id) => nodes.has(id, FLAG.needsScripts)).length,
    logins: logins.length,
    signInAt: logins.length ? nodes.url(logins[0]!) : null,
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
    const headers = readsPdfs && droppedHeaders(reader, nodes, id)
    return headers ? mayBeRead(headers, true) : fills && nodes.has(id, FLAG.hasForms)
  })
}

/** Whether its answer was a sign-in page, a demand for a password, or a redirect that leads to one. */
export function leadsToLogin(reader: CrawlReader, nodes: Nodes, start: number): boolean {
  for (let id = start, hops = 0; id >= 0 && hops < MAX_HOPS; hops++) {
    if (nodes.has(id, FLAG.needsLogin) || (hops && isSignInAddress(nodes.url(id)))) return true
    id = nodes.state(id) === 'redirect' ? redirectAmong(reader.targets(nodes.response[id]!)) : -1
  }
  return false
}

/** For where a redirect leads, which may not have been requested yet, or lie outside the scope. */
export function isSignInAddress(url: string): boolean {
  return /[/.=:_-](?:user)?(?:log|sign)[_-]?[io]n\b|[/.](?:sso|idp|saml2?|oauth2?|auth|authorize|anmelden)[/.?]/i.test(
    `${url}/`,
  )
}
