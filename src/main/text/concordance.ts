// The matches of an expression: how many each site or code has, and each one in its context.
import type { ConcordanceLine, HitRow } from '../../shared/api/answers'
import { InputError } from '../../shared/errors'
import { isQuantity } from '../../shared/fields'
import { parseMatch, wantedTerms } from '../../shared/match'
import type { Analysis } from '../analysis/analysis'
import { fieldsOf } from '../analysis/field-set'
import { languageOfPage, matchingPages, partsOf, passagesOf, searchedPages } from '../analysis/match'
import { occurrences } from '../score/language/occurrences'

const CONTEXT = 60

/** A page's value of a field. `community` is that of its site, as on the map, unless the study is of one site. */
export async function groupsBy(analysis: Analysis, by: string): Promise<(page: number) => string> {
  const { graph } = analysis
  if (by.toLowerCase() === 'site') return (page) => graph.siteName(page)
  const fields = fieldsOf(analysis)
  const field = fields.named('pages', by)
  if (!field.code && isQuantity(field)) {
    throw new InputError(`Pages are grouped by site, by community or by a code, not by ${field.label}.`)
  }
  const ofSites =
    field.costly && new Set(searchedPages(analysis, graph.isPage).map((page) => graph.site[page])).size > 1
  await fields.compute(ofSites ? 'sites' : 'pages', [field.id])
  const column = fields.column(ofSites ? 'sites' : 'pages', field.id)
  return (page) => String(column(ofSites ? graph.site[page]! : page) ?? '')
}

/** The groups with the most matching pages come first. Those without any are listed too. */
export async function hits(analysis: Analysis, match: string, by: string): Promise<HitRow[]> {
  const groupOf = await groupsBy(analysis, by)
  const matches = matchingPages(analysis, match)
  const groups = Map.groupBy(searchedPages(analysis, analysis.graph.indexed), groupOf)
  return Array.from(groups, ([group, pages]) => {
    const matching = pages.filter((page) => matches[page]).length
    return { group, pages: pages.length, matching, share: matching / pages.length }
  }).sort((a, b) => b.matching - a.matching || (a.group < b.group ? -1 : 1))
}

/** By address, so that a site's pages stand together. */
export function pagesMatching(analysis: Analysis, match: string): number[] {
  const { urls } = analysis.graph
  return [...searchedPages(analysis, matchingPages(analysis, match))].sort((a, b) => (urls[a]! < urls[b]! ? -1 : 1))
}

export function* concordanceOf(analysis: Analysis, page: number, match: string): Generator<ConcordanceLine> {
  const terms = wantedTerms(parseMatch(match))
  const [url, site] = [analysis.graph.urls[page]!, analysis.graph.siteName(page)]
  for (const part of partsOf(analysis, page)) {
    for (const passage of passagesOf(analysis, part)) {
      const text = passage.replace(/\s+/g, ' ').trim()
      for (const { start, end } of occurrences(text, terms, languageOfPage(analysis, part))) {
        const [left, right] = [text.slice(Math.max(0, start - CONTEXT), start), text.slice(end, end + CONTEXT)]
        yield {
          url,
          site,
          left: (start > CONTEXT ? left.replace(/^\S{0,20} /, '') : left).toWellFormed(),
          match: text.slice(start, end),
          right: (end + CONTEXT < text.length ? right.replace(/ \S{0,20}$/, '') : right).toWellFormed(),
        }
      }
    }
  }
}
