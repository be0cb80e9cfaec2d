// The measures that need no stored body: the crawler has kept all that they ask for.
import type { Analysis } from '../../analysis/analysis'
import { edgesOf, KIND, kindOf, nodeOf } from '../../graph/links'
import { mediaTypeOf } from '../../files/decode'
import type { MarkupCounts } from '../../readers/markup'
import { extensionOf, originOf } from '../../graph/url'
import { NOT_REQUESTED } from '../../store/records'
import type { Collector } from './collector'

const BROWSER_TAGS = new Set(
  'bgsound blink comment ilayer layer marquee multicol nobr noembed nolayer server spacer xml'.split(' '),
)
const OBSOLETE_TAGS = new Set(
  (
    'acronym applet basefont big center dir font frame frameset isindex keygen listing menuitem nextid noframes ' +
    'param plaintext rb rtc strike tt xmp'
  ).split(' '),
)

/** Grouped as in the Inktomi study, so that the figures compare. */
const SAME_TYPE = new Map(
  ['html htm', 'jpg jpeg jpe', 'gz gzip tar tgz', 'ps eps', 'mpg mpeg mpe', 'mov qt'].flatMap((group) => {
    const [type, ...others] = group.split(' ')
    return others.map((other) => [other, type!] as const)
  }),
)

export const NONE = '(none)'

export const sumOf = (counts: Record<string, number>): number => Object.values(counts).reduce((a, b) => a + b, 0)

function portOf(url: string): string {
  return /:(\d+)$/.exec(originOf(url))?.[1] ?? (url.startsWith('https:') ? '443' : '80')
}

function fileTypeOf(url: string): string {
  const extension = extensionOf(url)
  // The end of a version number or a date is no file type.
  return SAME_TYPE.get(extension) ?? (/[a-z]/.test(extension) ? extension : NONE)
}

export function observeReply({ graph, reader }: Analysis, into: Collector, id: number): void {
  const response = graph.response[id] ? reader.response(graph.response[id]) : undefined
  if (!response || response.method === NOT_REQUESTED) return
  const { status, headers, elapsed } = response
  into.count('statusCodes', id, String(status))
  if (status >= 200 && status < 300) {
    into.count('contentTypes', id, mediaTypeOf(headers['content-type']) || NONE)
  }
  if (elapsed !== null) into.measure('responseTime', id, Math.max(0, elapsed))
}

export function observeMarkup({ tags, attributes }: MarkupCounts, into: Collector, id: number): void {
  for (const [name, occurrences] of Object.entries(tags)) {
    into.count('tags', id, name, occurrences)
    if (BROWSER_TAGS.has(name)) into.count('browserTags', id, name, occurrences)
    if (OBSOLETE_TAGS.has(name)) into.count('obsoleteTags', id, name, occurrences)
  }
  for (const [name, occurrences] of Object.entries(attributes)) into.count('attributes', id, name, occurrences)
  into.measure('tagsPerPage', id, sumOf(tags))
  into.measure('distinctTags', id, Object.keys(tags).length)
  into.measure('attributesPerPage', id, sumOf(attributes))
  into.measure('distinctAttributes', id, Object.keys(attributes).length)
}

/** Returns what takes in one page's place in the graph. */
export function linkObserver({ graph, measures }: Analysis, into: Collector): (page: number) => void {
  // A target is named by many pages, so its address is taken apart once.
  const ports = Array.from<string | undefined>({ length: graph.size })
  const types = [...ports]
  return (id) => {
    let outDegree = 0
    for (const edge of edgesOf(measures.links, id)) {
      const target = nodeOf(edge)
      into.count('linkPorts', id, (ports[target] ??= portOf(graph.urls[target]!)))
      into.count('fileTypes', id, (types[target] ??= fileTypeOf(graph.urls[target]!)))
      if (kindOf(edge) !== KIND.link) continue
      outDegree++
      into.count('links', id, graph.site[target] === graph.site[id] ? 'inner' : 'outer')
    }
    let inDegree = 0
    for (const edge of edgesOf(measures.backlinks, id)) if (kindOf(edge) === KIND.link) inDegree++
    into.measure('inDegree', id, inDegree)
    into.measure('outDegree', id, outDegree)
    into.count('ports', id, portOf(graph.urls[id]!))
    const depth = measures.depths.depth[id]!
    if (depth >= 0) into.measure('depth', id, depth)
  }
}
