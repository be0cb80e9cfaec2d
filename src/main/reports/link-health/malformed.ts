// Links that name no address, such as `htp://a.test`. They make no node, so the graph cannot show them.
import type { Finding } from '../../../shared/reports/link-health'
import { wholeLinkDetails } from '../../store/update'
import { pagesOf, type Selection } from '../selection'
import { addReferrer, addressOf, newFinding } from './finding'

export function findMalformed(selection: Selection, limit: number): Finding[] {
  const { analysis, job } = selection
  const found = new Map<string, Finding>()
  for (const page of pagesOf(selection)) {
    job.progress(page, analysis.graph.size, 'Looking for malformed links')
    for (const [href, anchor, count] of wholeLinkDetails(analysis.reader, analysis.graph.response[page]!).malformed) {
      const finding = found.get(href) ?? newFinding(analysis, 'malformed', page, { url: href, status: null })
      found.set(href, finding)
      addReferrer(finding, { ...addressOf(analysis, page), anchor, kind: 'link', via: null, count }, limit)
    }
  }
  return [...found.values()]
}
