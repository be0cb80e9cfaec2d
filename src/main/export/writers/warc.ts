import { gzipSync } from 'node:zlib'
import { ALL_TIME, spanOf } from '../../../shared/period'
import { writeWhole } from '../../files/write-whole'
import { edgesOf, KIND, kindOf, nodeOf } from '../../graph/links'
import { normaliseUrl } from '../../graph/url'
import { warcRecords } from '../../import/warc/write'
import { Captures } from '../../store/captures'
import type { Export } from '../export'
import { cssTemplate, decodeCss } from '../mirror/css'
import { markupTemplate } from '../mirror/markup'
import type { Template } from '../mirror/template'
import { provenanceJson } from '../provenance'

/** It holds every capture, unless the export names a period. */
export default function writeWarc(source: Export): Promise<void> {
  const { analysis, job, request } = source
  const chosen = request.filter ? withAssets(source) : null
  const records = warcRecords(analysis.reader, {
    provenance: provenanceJson(source),
    span: spanOf(job.scoring.at ?? ALL_TIME)!,
    has: (node) => (chosen?.has(node) ?? true) && !analysis.graph.isHidden(node),
    onProgress: (done, total) => job.progress(done, total, 'Writing records'),
  })
  // Each record is packed alone, so that an index can point into the file.
  return writeWhole(
    request.output,
    /\.gz$/i.test(request.output) ? records.map((one) => gzipSync(one)) : records,
    job.signal,
  )
}

/** A page that a filter lets through takes along its images and styles, and what those styles name. */
function withAssets({ analysis: { graph, measures, reader }, ids }: Export): Set<number> {
  const chosen = new Set(ids)
  const captures = new Captures(reader)
  const files = new Map<string, number>()
  for (const [id, url] of graph.urls.entries()) if (!graph.isPage[id] && captures.has(id)) files.set(url, id)
  const add = (url: string | null | undefined): void => void (files.has(url!) && chosen.add(files.get(url!)!))
  const addParts = (template: Template, base: string): void => {
    for (const slot of template) {
      if (typeof slot !== 'string' && /part|alternative/.test(slot.role)) add(normaliseUrl(slot.href, base))
    }
  }
  const wanted = new Set(ids)
  for (const id of files.size ? chosen : []) {
    for (const edge of edgesOf(measures.links, id)) {
      const isPart = kindOf(edge) === KIND.embed || (kindOf(edge) === KIND.redirect && !wanted.has(id))
      if (isPart) add(graph.urls[nodeOf(edge)])
    }
    for (const content of new Set(captures.of(id).map((capture) => captures.content[capture]!))) {
      const type = reader.response(content)!.headers['content-type'] ?? ''
      const isCss = /css/i.test(type) || /\.css(?:\?|$)/i.test(graph.urls[id]!)
      const body = isCss || graph.isPage[id] ? reader.body(content) : undefined
      if (body && isCss) addParts(cssTemplate(decodeCss(body, type)), graph.urls[id]!)
      else if (body?.includes('url(') || body?.includes('@import'))
        addParts(markupTemplate(String(body), 'html'), graph.urls[id]!)
    }
  }
  return chosen
}
