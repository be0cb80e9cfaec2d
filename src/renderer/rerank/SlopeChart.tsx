// Old rank against new: two lists, and a line for each result between them.
import { useState, type CSSProperties, type ReactNode } from 'react'
import { RANKING_NAMES, type RerankedResult, type Reranking } from '../../shared/api/ranking'
import { count, score, shortAddress } from '../../shared/format'
import { showNode } from '../app/store'

const ROW = 58
/** Where in its row a line ends: beside the title. */
const ANCHOR = 16
const WIDTH = 100
const AT_A_TIME = 50
const PART_KEYS: Record<Reranking, [text: string, links: string]> = {
  information: ['TEXTINFO', 'HYPERINFO'],
  relevance: ['Own text', 'Links'],
}

const trendOf = ({ rank, originalRank }: RerankedResult): string =>
  rank < originalRank ? 'up' : rank > originalRank ? 'down' : 'level'
const nameOf = ({ title, url }: RerankedResult): string => title ?? shortAddress(url)

export function SlopeChart({ results, by }: { results: RerankedResult[]; by: Reranking }): ReactNode {
  const [most, setMost] = useState(AT_A_TIME)
  const [active, setActive] = useState<number | null>(null)
  const rows = Math.min(most, results.length)
  const before = results
    .filter(({ originalRank }) => originalRank <= rows)
    .sort((a, b) => a.originalRank - b.originalRank)
  const top = results[0]![by] || 1
  // A line to a rank that is not listed leaves by the lower edge.
  const y = (rank: number): number => (Math.min(rank, rows + 2) - 1) * ROW + ANCHOR
  const classOf = (result: RerankedResult): string =>
    `${trendOf(result)}${result.originalRank === active ? ' active' : ''}`
  const highlights = ({ originalRank }: RerankedResult): object => ({
    onPointerEnter: () => setActive(originalRank),
    onPointerLeave: () => setActive(null),
    onFocus: () => setActive(originalRank),
    onBlur: () => setActive(null),
  })

  return (
    <section
      className="rerank-slope"
      aria-label="Old rank against new"
      style={{ '--row': `${ROW}px` } as CSSProperties}
    >
      <h3>Engine’s order</h3>
      <span />
      <div className="row rerank-legend">
        <h3 className="grow">By {RANKING_NAMES[by]}</h3>
        <span className="rerank-key text">{PART_KEYS[by][0]}</span>
        <span className="rerank-key hyper">{PART_KEYS[by][1]}</span>
      </div>
      <ol className="rerank-before" aria-label="Engine’s order">
        {before.map((result) => (
          <li key={result.url} className={classOf(result)} {...highlights(result)}>
            <div className="grow">
              <p className="clip">{nameOf(result)}</p>
              {result.title && <p className="clip muted">{shortAddress(result.url)}</p>}
            </div>
            <span className="rerank-rank">{result.originalRank}</span>
          </li>
        ))}
      </ol>
      <svg viewBox={`0 0 ${WIDTH} ${rows * ROW}`} preserveAspectRatio="none" height={rows * ROW} aria-hidden>
        {results
          .filter(({ rank, originalRank }) => Math.min(rank, originalRank) <= rows)
          .map((result) => (
            <line
              key={result.url}
              className={classOf(result)}
              strokeDasharray={result.state === 'fetched' ? undefined : '3 5'}
              x1={2}
              y1={y(result.originalRank)}
              x2={WIDTH - 2}
              y2={y(result.rank)}
            />
          ))}
      </svg>
      <ol aria-label="New order">
        {results.slice(0, rows).map((result) => (
          <li key={result.url} className={classOf(result)} {...highlights(result)}>
            <Reranked result={result} top={top} by={by} />
          </li>
        ))}
      </ol>
      {rows < results.length && (
        <button className="rerank-more" onClick={() => setMost(most + AT_A_TIME)}>
          Show more ({count(rows)} of {count(results.length)} shown)
        </button>
      )}
    </section>
  )
}

function Reranked({ result, top, by }: { result: RerankedResult; top: number; by: Reranking }): ReactNode {
  const { rank, originalRank, state, node, reason } = result
  const text = by === 'relevance' ? (result.parts?.text ?? null) : result.textinfo
  const links = text === null ? null : result[by]! - text
  const places = originalRank - rank
  const share = (value: number | null): CSSProperties => ({ width: `${(100 * (value ?? 0)) / top}%` })
  const parts = `${PART_KEYS[by][0]} ${score(text)} + ${PART_KEYS[by][1]} ${score(links)}`
  return (
    <>
      <span className="rerank-rank">{rank}</span>
      <div className="grow">
        <div className="row">
          <button
            className="plain clip"
            title={`Show ${shortAddress(result.finalUrl)} on the graph`}
            disabled={node < 0}
            onClick={() => showNode(node)}
          >
            {nameOf(result)}
          </button>
          {places !== 0 && (
            <span className="rerank-move number" role="img" aria-label={`was ${originalRank}`}>
              {places > 0 ? '▲' : '▼'} {Math.abs(places)}
            </span>
          )}
          {state !== 'fetched' && <span className="tag">{state}</span>}
          <span className="grow" />
          <span className="rerank-bar" role="img" aria-label={parts} title={parts}>
            <span className="text" style={share(text)} />
            <span className="hyper" style={share(links)} />
          </span>
          <span className="rerank-total number">{score(result[by])}</span>
        </div>
        <p className="rerank-reason muted wrap" title={reason}>
          {reason}
        </p>
      </div>
    </>
  )
}
