import { unescape } from 'node:querystring'
import type { Job } from '../../shared/job'
import type { Analysis } from '../analysis/analysis'
import { documentOf } from '../analysis/stored-pages'
import { featuresOf, type Feature, type Source } from '../score/learning/features'
import type { Vector } from '../score/vectors'

const LEAD_CHARACTERS = 300
/** Of the links to a page, only the first so many are heard. */
const MAX_LINKS = 50

/** A vector for each of `pages`, in their order. */
export function pageVectors(
  analysis: Analysis,
  pages: number[],
  job: Pick<Job, 'progress'>,
): { vectors: Vector[]; features: Feature[] } {
  const { graph, measures } = analysis
  const linksTo = new Map(pages.map((page) => [page, [] as { anchor: string; title: string }[]]))
  for (const [done, source] of pages.entries()) {
    job.progress(done, pages.length, 'Reading links')
    for (const { target, kind, anchor } of analysis.edgesFrom(source)) {
      const links = kind === 'link' && linksTo.get(measures.destination[target]!)
      if (links && links.length < MAX_LINKS) links.push({ anchor, title: graph.titles[source] ?? '' })
    }
  }
  function sourcesOf(page: number, done: number): Record<Source, string> {
    job.progress(done, pages.length, 'Reading pages')
    // All of the page counts, since its menus too tell what kind of page it is.
    const text = documentOf(analysis, page)?.texts.join(' ').replace(/\s+/g, ' ') ?? ''
    const [url, links] = [graph.urls[page]!, linksTo.get(page)!]
    return {
      text,
      lead: text.slice(0, LEAD_CHARACTERS),
      title: graph.titles[page] ?? '',
      // Without the host, which would tell the sites of the examples and not their subject.
      address: unescape(url.slice(url.indexOf('/', 8))),
      anchors: links.map(({ anchor }) => anchor).join(' '),
      linking: links.map(({ title }) => title).join(' '),
    }
  }
  return featuresOf(pages.values().map(sourcesOf))
}
