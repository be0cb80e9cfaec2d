import type { ReactNode } from 'react'
import { plainLine, plural, shortAddress } from '../../shared/format'
import type { Catalogue } from '../../shared/reports/catalogue'
import { showNode } from '../app/store'

const MOST_KEYWORDS = 20

interface Props {
  entry: Catalogue['entries'][number]
  onKeyword(keyword: string): void
}

export function Entry({ entry, onKeyword }: Props): ReactNode {
  const { node, url, title, description, author, owner, modified, language, words, noindex, inBlackHole } = entry
  const facts = [
    entry.format === 'application/pdf' && 'PDF',
    author && `by ${author}`,
    owner && `owned by ${owner}`,
    entry.published && `published ${entry.published.slice(0, 10)}`,
    modified && `changed ${modified.slice(0, 10)}`,
    entry.captured && `captured ${entry.captured.slice(0, 10)}`,
    plural(words ?? 0, 'word'),
    language,
    noindex && 'noindex',
    inBlackHole && 'in a black hole',
  ]
  const chips = (label: string, keywords: string[] | null): ReactNode =>
    keywords?.length ? (
      <div className="row flow keywords">
        <span className="muted">{label}</span>
        {keywords.slice(0, MOST_KEYWORDS).map((keyword) => (
          <button key={keyword} disabled={noindex || inBlackHole} onClick={() => onKeyword(keyword.toLowerCase())}>
            <span className="clip">{plainLine(keyword)}</span>
          </button>
        ))}
      </div>
    ) : null
  return (
    <li className="lines entry">
      <div className="row">
        <h3 className="clip">
          <button className="plain clip" title="Show it in the graph" onClick={() => showNode(node)}>
            {plainLine(title ?? '') || 'Untitled'}
          </button>
        </h3>
        <span className="muted clip grow" title={url}>
          {shortAddress(url)}
        </span>
      </div>
      {description && (
        <p className="wrap" dir="auto">
          {plainLine(description)}
        </p>
      )}
      <p className="muted wrap">{plainLine(facts.filter(Boolean).join(' · '))}</p>
      {chips('META', entry.keywords)}
      {chips('Text', entry.textKeywords)}
    </li>
  )
}
