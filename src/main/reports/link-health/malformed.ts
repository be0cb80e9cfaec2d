// Links that name no address, such as `htp://a.test`. They make no node, so the graph cannot show them.
import type { Finding } from '../../../shared/reports/link-health'
import { collectLinks, resolverFor } from '../../readers/links'
import type { MalformedLink } from '../../store/link-rows'
import { pagesOf, type PageReader, type Selection } from '../selection'
import { addReferrer, addressOf, newFinding } from './finding'

export class MalformedLinks {
  private readonly found = new Map<string, Finding>()
  /** Format version 1 did not store these links, so its pages must be read again. */
  private readonly unread = new Set<number>()

  constructor(
    private readonly selection: Selection,
    private readonly limit: number,
  ) {
    const { graph, reader } = selection.analysis
    const lastOfVersion1 = reader.lastOfVersion1()
    for (const id of pagesOf(selection)) {
      const response = graph.response[id]!
      if (response <= lastOfVersion1) this.unread.add(id)
      else this.add(id, reader.linkDetails(response).malformed)
    }
  }

  /** Null while there are pages that were not looked at. */
  get findings(): Finding[] | null {
    return this.unread.size ? null : [...this.found.values()]
  }

  readonly read: PageReader = (id, { document }) => {
    if (!this.unread.delete(id)) return
    const url = this.selection.analysis.graph.urls[id]!
    const { malformed } = collectLinks(url, document.references, resolverFor(url, document.base, document.encoding))
    // The copy lets go of the page that its strings are slices of.
    this.add(id, structuredClone(malformed))
  }

  private add(page: number, links: MalformedLink[]): void {
    const { analysis } = this.selection
    for (const [href, anchor, count] of links) {
      const finding = this.found.get(href) ?? newFinding(analysis, 'malformed', page, { url: href, status: null })
      this.found.set(href, finding)
      addReferrer(finding, { ...addressOf(analysis, page), anchor, kind: 'link', via: null, count }, this.limit)
    }
  }
}
