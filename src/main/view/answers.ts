// The window's questions about a query, an expression and a learnt code.
import type { answersViewCalls, BestPages, Concordance, Reasons, Suggested } from '../../shared/api/answers'
import type { Handlers } from '../../shared/api/call'
import { NOTE, type PageCode } from '../../shared/corpus'
import { EXACT } from '../../shared/scoring'
import type { Analysis, Scores } from '../analysis/analysis'
import { best } from '../analysis/best'
import { fieldsOf } from '../analysis/field-set'
import { matchingPages, searchedPages } from '../analysis/match'
import { relevanceOf, startOf } from '../analysis/relevance'
import { targetsOf } from '../graph/network'
import { partsAt } from '../score/relevance'
import { concordanceOf, groupsBy, hits, pagesMatching } from '../text/concordance'
import { oneSpelling, ownCodes } from '../ranking/learn'
import { storedLearnt } from '../store/search-learnt'
import { listed } from './answers-titles'

const SHOWN = 3
const DOUBTFUL = 5
const LINES_OF_A_PAGE = 10

export const answersHandlers: Handlers<typeof answersViewCalls, { analysis: Analysis }> = {
  'answers.best': ({ analysis }, { by, match, limit }) => bestPages(analysis, by, match, limit),
  'answers.reasons': ({ analysis }, page) => reasons(analysis, page),
  'answers.hits': ({ analysis }, { match, by, at }) => hits(inPeriod(analysis, at), match, by),
  async 'answers.concordance'(view, { match, by, at, group, pages }): Promise<Concordance> {
    const analysis = inPeriod(view.analysis, at)
    const groupOf = await groupsBy(analysis, by)
    const all = pagesMatching(analysis, match).filter((page) => group === null || groupOf(page) === group)
    const shown = listed(analysis, all.slice(0, pages)).map((page) => {
      const lines = [...concordanceOf(analysis, page.id, match)]
      return { ...page, lines: lines.slice(0, LINES_OF_A_PAGE), total: lines.length }
    })
    return { pages: shown, total: all.length }
  },
  'answers.pageCodes': ({ analysis }) =>
    [...new Set(analysis.graph.pageCodes.map(({ name }) => name))].filter((name) => name !== NOTE).sort(),
  'answers.suggested': ({ analysis }, { name, least }) => suggested(analysis, name, least),
  'answers.sure': ({ analysis }, { name, least }) =>
    openSuggestions(analysis, name).flatMap(({ url, value, confidence }) =>
      confidence! >= least ? [[url, value] as [string, string]] : [],
    ),
}

const otherPeriods = new WeakMap<Analysis['measures'], Analysis>()

/** The study as another period shows it. It is kept, since a concordance asks several times. */
function inPeriod(analysis: Analysis, at = analysis.lens.at): Analysis {
  if (at === analysis.lens.at) return analysis
  const { measures } = analysis
  if (otherPeriods.get(measures)?.lens.at !== at) otherPeriods.set(measures, analysis.through({ at }))
  return otherPeriods.get(measures)!
}

function bestPages(analysis: Analysis, by: string, match: string, limit: number): BestPages {
  const { graph, scores } = analysis
  const valueOf = fieldsOf(analysis).numbers('pages', by)
  const mask = match.trim() ? matchingPages(analysis, match) : graph.indexed
  const scoring = searchedPages(analysis, mask)
    .filter((page) => valueOf(page) > 0)
    .toArray()
  const last = Math.min(...best(scoring, limit, valueOf).map(valueOf))
  // Ties are settled as the search command settles them.
  const textOf = (page: number): number => scores?.textinfo[page] ?? 0
  const top = scoring
    .filter((page) => valueOf(page) >= last - EXACT * last)
    .sort((a, b) => valueOf(b) - valueOf(a) || textOf(b) - textOf(a) || (graph.urls[a]! < graph.urls[b]! ? 1 : -1))
  const pages = listed(analysis, top.slice(0, limit)).map((page) => ({
    ...page,
    value: valueOf(page.id),
    hasWords: textOf(page.id) > 0,
  }))
  return { pages, tied: top.length - pages.length }
}

function reasons(analysis: Analysis, page: number): Reasons {
  const { graph, scores } = analysis
  const own = scores?.hyperinfo[page]
  const suggestions = graph.pageCodes
    .filter(
      ({ url, origin, name }) =>
        url === graph.urls[page] && origin === 'predicted' && !ownCodes(analysis, name).has(url),
    )
    .map(({ name, value, confidence }) => ({ name, value, confidence: confidence! }))
  const hasQuery = own !== undefined && scores!.scoring.query.trim() !== ''
  return {
    relevance: hasQuery ? relevanceReasons(analysis, scores!, page) : null,
    start: hasQuery ? startReasons(analysis, scores!, page) : null,
    tied: own ? scores!.hyperinfo.reduce((sum, value) => sum + Number(Math.abs(value - own) <= EXACT * own), -1) : 0,
    suggestions,
  }
}

function relevanceReasons(analysis: Analysis, scores: Scores, page: number): Reasons['relevance'] {
  const found = relevanceOf(analysis, scores)
  const quotes = [...(found.said.get(page) ?? [])].sort(([a, m], [b, n]) => b.strength - a.strength || n - m)
  const leaders = found.order.values().filter((source) => targetsOf(analysis.measures.reading, source).includes(page))
  return {
    parts: partsAt(found, page),
    quotes: quotes.slice(0, SHOWN).map(([{ text }, links]) => ({ text, links })),
    leaders: listed(analysis, [...leaders.take(SHOWN)]).map((leader) => ({
      ...leader,
      value: scores.textinfo[leader.id]!,
    })),
  }
}

function startReasons(analysis: Analysis, scores: Scores, page: number): Reasons['start'] {
  const start = startOf(analysis, scores.scoring.query, scores.textinfo)
  const earning = start.shares(page)
  const shown = listed(
    analysis,
    earning.slice(0, SHOWN).map((share) => share.page),
  )
  return {
    value: start.scores[page]!,
    links: start.linksOf(page),
    earning: earning.length,
    best: shown.map((link, i) => ({ ...link, value: earning[i]!.gain })),
  }
}

/** Those for pages that have not been coded since. */
function openSuggestions(analysis: Analysis, name: string): PageCode[] {
  const coded = ownCodes(analysis, name)
  return analysis.graph.pageCodes.filter(
    (code) => code.name === name && code.origin === 'predicted' && !coded.has(code.url),
  )
}

function suggested(analysis: Analysis, name: string, least: number): Suggested {
  const open = openSuggestions(analysis, name)
  const coded = [...ownCodes(analysis, name).values()]
  const doubts = open
    .toSorted((a, b) => a.confidence! - b.confidence!)
    .values()
    .map((code) => ({ ...code, page: analysis.graph.urls.indexOf(code.url) }))
    .filter(({ page }) => analysis.graph.isPage[page])
    .take(DOUBTFUL)
    .toArray()
  const tally = (values: Iterable<string>): [string, number][] =>
    Array.from(Map.groupBy(values, String), ([value, same]) => [value, same.length])
  return {
    learnt: storedLearnt(analysis.reader, name),
    coded: tally(coded.map(oneSpelling(coded))),
    suggested: tally(open.map(({ value }) => value)),
    sure: open.filter(({ confidence }) => confidence! >= least).length,
    doubtful: listed(
      analysis,
      doubts.map(({ page }) => page),
    ).map((page, i) => ({ ...page, value: doubts[i]!.value, confidence: doubts[i]!.confidence! })),
  }
}
