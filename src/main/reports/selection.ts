// The part of a crawl that a report is about, and the one pass over its stored pages.
import { InputError } from '../../shared/errors'
import type { Analysis } from '../analysis/analysis'
import { sitesOf } from '../analysis/sites'
import { storedPage } from '../analysis/stored-pages'
import type { Job } from '../../shared/job'
import { nearestFirst } from '../graph/depth'
import { normaliseUrl } from '../graph/url'
import { PageText } from './page-text'

export interface Selection {
  analysis: Analysis
  /** In rising order. */
  ids: number[]
  job: Pick<Job, 'progress'>
}

/** A page with fewer words, to which scripts would add, is an empty shell. */
const SHELL_WORDS = 60

export type PageReader = (id: number, page: PageText) => void

/** `name` may be a site as the researcher defined it, or any host or address on it. Null selects the whole crawl. */
export function selectSite(analysis: Analysis, name: string | null, job: Selection['job']): Selection {
  if (name === null) return { analysis, ids: [...analysis.ids()], job }
  const site = siteNamed(analysis, name.trim())
  if (site === undefined) {
    const known = sitesOf(analysis).map((each) => each.site)
    const hint = known.length ? ` It has ${known.slice(0, 5).join(', ')}${known.length > 5 ? ' and more' : ''}.` : ''
    throw new InputError(`This crawl has no site "${name}".${hint}`)
  }
  return { analysis, ids: [...analysis.sites.nodesOf(site)], job }
}

function siteNamed({ graph: { siteNames, corpus }, sites }: Analysis, name: string): number | undefined {
  const url = normaliseUrl(name.includes('://') ? name : `http://${name}`)
  const inAnyCase = siteNames.find((known) => known.toLowerCase() === name.toLowerCase())
  const candidates = [name, inAnyCase, url && corpus.sites.nameOf(url)].map((known) => siteNames.indexOf(known ?? ''))
  return candidates.find((site) => sites.nodesOf(site).length)
}

export function pagesOf({ analysis, ids }: Selection): number[] {
  return ids.filter((id) => analysis.graph.isPage[id])
}

/** At most `limit` of these pages, the nearest to the seeds, in rising order. */
export function nearestPages({ measures }: Analysis, pages: number[], limit: number): number[] {
  return pages.length <= limit
    ? pages
    : pages
        .toSorted(nearestFirst(measures.depths))
        .slice(0, limit)
        .sort((a, b) => a - b)
}

export function maskOf({ analysis, ids }: Selection): Uint8Array {
  const mask = new Uint8Array(analysis.graph.size)
  for (const id of ids) mask[id] = 1
  return mask
}

export function inBlackHole({ graph }: Analysis, id: number): boolean {
  return graph.holes[graph.hole[id]! - 1]?.allowed === false
}

/** What was stored is not what a visitor sees: a sign-in page, or a shell whose scripts were not run. */
export function hidesContent({ graph }: Analysis, page: number): boolean {
  const needs = graph.needs.get(page)
  return needs === 'login' || (needs === 'scripts' && graph.length[page]! < SHELL_WORDS)
}

export function bytesOf({ graph, reader }: Analysis, page: number): number {
  return reader.page(graph.response[page]!)?.bytes ?? 0
}

export function pageText(analysis: Analysis, id: number): PageText | null {
  const page = storedPage(analysis, id)
  return page && new PageText(page.document, page.body)
}

export function readPages(selection: Selection, ...readers: PageReader[]): void {
  const pages = pagesOf(selection)
  for (const [done, id] of pages.entries()) {
    selection.job.progress(done, pages.length, 'Reading pages')
    const page = pageText(selection.analysis, id)
    if (page) for (const read of readers) read(id, page)
  }
}
