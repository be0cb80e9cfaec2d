// The post-processor: a search engine's results in the order of their INFORMATION or their Relevance.
import type { RerankedList, RerankedResult, Reranking } from '../../shared/api/ranking'
import { plainLine, shortAddress } from '../../shared/format'
import type { Analysis } from '../analysis/analysis'
import { unfetchedNeighbours } from '../analysis/unfetched-neighbours'
import { relevanceOf } from '../analysis/relevance'
import { partsAt } from '../score/relevance'
import type { Ranker } from './ranker'
import { reasonFor, type Placing } from './reasons'
import type { StoredList } from './results-crawl'

/** Scaled to a top of 1. Where some are negative, 0 means nothing, so the lowest becomes 0. */
export function scaleScores(scores: (number | null)[]): (number | null)[] {
  const given = scores.filter((score) => score !== null)
  const top = given.reduce((a, b) => Math.max(a, b), -Infinity)
  const floor = given.reduce((a, b) => Math.min(a, b), 0)
  return scores.map((score) => (score === null ? null : score === top ? 1 : (score - floor) / (top - floor)))
}

export function rerank(ranker: Ranker, list: StoredList, order: Reranking = 'information'): RerankedList {
  const { analysis, scoring, job } = ranker
  const { graph } = analysis
  const { query } = list
  const nodes = list.results.map((result) => ranker.find(result))
  const scores = scaleScores(list.results.map(({ score }) => score))

  const measured = ranker.textinfo(query)
  const text = measured.slice()
  // Where several results end at one page, its neighbours see the best of their scores.
  const scoredPages = [...nodes.entries()].filter(([i, node]) => graph.isPage[node] && scores[i] !== null)
  for (const [i, node] of scoredPages.sort(([a], [b]) => scores[a]! - scores[b]!)) text[node] = scores[i]!

  const { search, hyperinfo, hyperinfoMax } = analysis.beginScores(scoring, text)
  for (const [i, node] of nodes.entries()) {
    job.progress(i, nodes.length, 'Re-ranking')
    if (graph.isPage[node]) ({ low: hyperinfo[node], high: hyperinfoMax[node] } = search.interval(node))
  }
  const relevance = relevanceOf(analysis, { scoring: { ...scoring, query }, textinfo: text, hyperinfo })
  const nameOf = (node: number): string => plainLine(graph.titles[node] ?? '') || shortAddress(graph.urls[node]!)
  const placings = list.results.map(({ url }, i): Placing => {
    job.progress(i, nodes.length, 'Explaining')
    const node = nodes[i]!
    const isPage = graph.isPage[node] === 1
    const textinfo = scores[i] ?? (isPage ? measured[node]! : null)
    const [low, high] = isPage ? [hyperinfo[node]!, hyperinfoMax[node]!] : [0, 0]
    const parts = isPage ? partsAt(relevance, node) : { text: textinfo ?? 0, anchors: 0, incoming: 0, outgoing: 0 }
    const steps = isPage ? search.explain(node) : []
    const best = steps.reduce((a, b) => (b.gain > a!.gain ? b : a), steps[0])
    const finalUrl = graph.urls[node] ?? url
    const shown = list.results[i]!.bare && finalUrl === url.replace('https:', 'http:') ? finalUrl : url
    const result: RerankedResult = {
      rank: 0,
      url: shown,
      id: list.results[i]!.id ?? shown,
      originalRank: i + 1,
      textinfo,
      hyperinfo: textinfo === null ? null : low,
      information: textinfo === null ? null : textinfo + low,
      hyperinfoMax: textinfo === null ? null : high,
      relevance: isPage ? relevance.total[node]! : textinfo,
      parts: textinfo === null ? null : parts,
      title: graph.titles[node] ? nameOf(node) : null,
      finalUrl,
      node,
      state: graph.state(node),
      unfetched: isPage
        ? [...unfetchedNeighbours(analysis, node, scoring.k)].filter((end) => isUntried(analysis, end)).length
        : 0,
      reason: '',
    }
    return {
      result,
      textRank: 0,
      byEngine: scores[i] !== null,
      bestClick: best ? { name: nameOf(best.page), gain: best.gain } : null,
      problem: isPage || node < 0 ? null : analysis.reason(node),
    }
  })

  const by = (key: 'textinfo' | Reranking): Placing[] =>
    placings.toSorted((a, b) => (b.result[key] ?? -1) - (a.result[key] ?? -1))
  by('textinfo').forEach((placing, i) => (placing.textRank = i + 1))
  const results = by(order).map((placing, i) => {
    placing.result.rank = i + 1
    return { ...placing.result, reason: reasonFor(placing, order) }
  })
  return { topic: list.topic, query, scored: scores.some((score) => score !== null), results }
}

/** A limit or a pause kept the robot from it. */
function isUntried({ graph }: Analysis, node: number): boolean {
  if (graph.state(node) !== 'skipped') return graph.state(node) === 'queued'
  return ['depth', 'scope', 'site-budget'].includes(graph.cause(node) ?? '')
}
