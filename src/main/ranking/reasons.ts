// Why a result moved. A move has two parts: from the engine's order to that of TEXTINFO, and from there by its links.
import type { RerankedResult, Reranking } from '../../shared/api/ranking'
import { count, plainLine, plural, score } from '../../shared/format'
import { PART_NAMES, RELEVANCE_PARTS } from '../../shared/scoring'

export interface Placing {
  result: RerankedResult
  /** Its rank by TEXTINFO alone. */
  textRank: number
  /** Its TEXTINFO is the engine's score. */
  byEngine: boolean
  /** The click that gains most. */
  bestClick: { name: string; gain: number } | null
  /** Why it is not a page. */
  problem: string | null
}

const way = (places: number): string => `${places > 0 ? 'up' : 'down'} ${count(Math.abs(places))}`

export function reasonFor({ result, textRank, byEngine, bestClick, problem }: Placing, order: Reranking): string {
  const { state, originalRank, rank, textinfo, hyperinfo, unfetched } = result
  const byText = originalRank - textRank
  const byLinks = textRank - rank
  const sentences: string[] = []
  if (state !== 'fetched') {
    const why = plainLine(problem ?? (state === 'redirect' ? 'Its redirects never end' : state))
    sentences.push(state === 'queued' ? 'Not fetched yet' : `Not fetched (${why})`)
    sentences.push(byEngine ? 'It keeps the engine’s score' : 'Without a score it goes last')
  } else {
    if (byText) sentences.push(`Its ${byEngine ? 'score' : 'text'} (${score(textinfo)}) moves it ${way(byText)}`)
    if (order === 'relevance') {
      const shares = RELEVANCE_PARTS.map((part) => `${PART_NAMES[part].toLowerCase()} ${score(result.parts![part])}`)
      sentences.push(`${byLinks > 0 ? `Links move it ${way(byLinks)}` : 'Its parts are'}: ${shares.join(', ')}`)
    } else if (bestClick && hyperinfo) {
      const moved = byLinks > 0 ? ` and move it ${way(byLinks)}` : ''
      sentences.push(`Its links add ${score(hyperinfo)}${moved}; “${bestClick.name}” gives ${score(bestClick.gain)}`)
    } else {
      sentences.push('Its links add nothing')
    }
  }
  if (byLinks < 0) sentences.push(`Results that gain more by their links move it ${way(byLinks)}`)
  if (unfetched) sentences.push(`${plural(unfetched, 'neighbour is', 'neighbours are')} not fetched`)
  return `${sentences.join('. ')}.`
}
