import { unescape } from 'node:querystring'
import type { Job } from '../../shared/job'
import type { Analysis } from '../analysis/analysis'
import { storedDocument } from '../analysis/stored-pages'
import { searchedText } from '../readers'
import { Vectoriser, type Feature, type Vector } from '../score/learning/vectors'

const LEAD_CHARACTERS = 300
/** Of the links to a page, only the first so many are heard. */
const MAX_LINKS = 50

/** A vector for each of `pages`, in their order. */
export function pageVectors(
  analysis: Analysis,
  pages: number[],
  job: Pick<Job, 'progress'>,
): { vectors: Vector[]; features: Feature[] } {
  const { graph, measures, reader } = analysis
  const linksTo = new Map(pages.map((page) => [page, [] as { anchor: string; title: string }[]]))
  for (const [done, source] of pages.entries()) {
    job.progress(done, pages.length, 'Reading links')
    for (const { target, kind, anchor } of analysis.edgesFrom(source)) {
      const links = kind === 'link' && linksTo.get(measures.destination[target]!)
      if (links && links.length < MAX_LINKS) links.push({ anchor, title: graph.titles[source] ?? '' })
    }
  }
  const vectoriser = new Vectoriser()
  for (const [done, page] of pages.entries()) {
    job.progress(done, pages.length, 'Reading pages')
    const document = storedDocument(reader, graph.response[page]!)
    const text = document ? searchedText(document).replace(/\s+/g, ' ') : ''
    const url = graph.urls[page]!
    vectoriser.add({
      text,
      lead: text.slice(0, LEAD_CHARACTERS),
      title: graph.titles[page] ?? '',
      // Without the host, which would tell the sites of the examples and not their subject.
      address: unescape(url.slice(url.indexOf('/', 8))),
      anchors: linksTo
        .get(page)!
        .map(({ anchor }) => anchor)
        .join(' '),
      linking: linksTo
        .get(page)!
        .map(({ title }) => title)
        .join(' '),
    })
  }
  return { vectors: vectoriser.finish(), features: vectoriser.features }
}
