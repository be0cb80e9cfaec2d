// What the side bar shows about the crawl as a whole.
import type { Overview } from '../../shared/api/view'
import type { Analysis } from '../analysis/analysis'
import { storedNetwork } from '../analysis/inherited'
import { pagesBySite, sitesOf } from '../analysis/sites'
import { whyNoMatch } from '../score/textinfo'
import { corpusVersion } from '../store/corpus'
import { periodsOf } from './periods'

const LISTED = 200

export function overview(analysis: Analysis): Overview {
  const { graph } = analysis
  const pages = pagesBySite(analysis)
  let lastResponse = 0
  for (let id = 0; id < graph.size; id++) lastResponse = Math.max(lastResponse, graph.response[id]!)
  return {
    counts: graph.stateCounts(),
    seedCount: graph.seeds.length,
    seeds: graph.seeds.slice(0, LISTED).map((id) => {
      const end = analysis.measures.destination[id]! < 0 ? id : analysis.measures.destination[id]!
      return {
        id,
        url: graph.urls[id]!,
        pages: pages[graph.site[end]!]!,
        problem: graph.isPage[end] ? null : analysis.reason(end),
      }
    }),
    sites: sitesOf(analysis, pages).slice(0, 5 * LISTED),
    sitesOut: graph.corpus.records.values().reduce((sum, { status }) => sum + Number(status === 'out'), 0),
    periods: periodsOf(analysis).periods,
    isNetwork: storedNetwork(analysis.reader) !== null && Boolean(analysis.sites.inherited),
    hasImportedLayout: storedNetwork(analysis.reader)?.nodes.some(([, , position]) => position) ?? false,
    lastResponse,
    corpusVersion: corpusVersion(analysis.reader),
    zeroScores: whyZero(analysis),
    scoring: analysis.scores?.scoring ?? null,
  }
}

function whyZero({ graph, measures, scores }: Analysis): string | null {
  if (!scores || !graph.isPage.includes(1)) return null
  const { query, fIn, fOut } = scores.scoring
  if (!scores.textinfo.some(Boolean)) {
    if (!graph.indexed.includes(1)) return 'Every score is 0, because every page is marked noindex.'
    if (!query.trim()) return 'Every score is 0, because no page has any text.'
    return `Every score is 0. ${whyNoMatch(query, graph.langs)}`
  }
  if (scores.hyperinfo.some(Boolean)) return null
  const { offsets, targets, size } = measures.reading
  let outer = false
  for (let id = 0; id < size && !outer; id++) {
    for (let i = offsets[id]!; i < offsets[id + 1]!; i++) outer ||= graph.site[targets[i]!] !== graph.site[id]
  }
  const start = 'HYPERINFO is 0 everywhere, because'
  if (!fIn && !fOut) return `${start} both factors are 0.`
  if (!fIn && !outer) return `${start} F_in is 0 and no link joins pages of two sites. Raise F_in, or crawl more sites.`
  return `${start} no link that counts leads to a page with a word of the query.`
}
