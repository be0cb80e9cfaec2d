// Phrases and operators, as a filter on the graph, the table and the exports.
import { useState, type ReactNode } from 'react'
import { hasOperators, MatchError, MAX_MATCH, parseMatch, wantedTerms } from '../../shared/match'
import { setScoring } from '../app/steering'
import { setFilter, useApp } from '../app/store'
import { ConcordanceDialog } from './ConcordanceDialog'

export const useMatch = (): string => useApp((state) => state.look.filter.match ?? '')

function mistakeIn(expression: string): MatchError | null {
  try {
    if (expression.trim()) parseMatch(expression)
    return null
  } catch (error) {
    if (error instanceof MatchError) return error
    throw error
  }
}

function Mistake({ expression, error: { problem, at } }: { expression: string; error: MatchError }): ReactNode {
  return (
    <p className="bad wrap" role="alert">
      <code>
        {expression.slice(Math.max(0, at - 30), at)}
        <mark>{expression[at]}</mark>
        {expression.slice(at + 1, at + 30)}
      </code>
      <br />
      {problem}
    </p>
  )
}

/** It applies on Enter, since a phrase has pages read, and half an expression is mostly a wrong one. */
export function MatchFilter(): ReactNode {
  const match = useMatch()
  const [typed, setTyped] = useState<string | null>(null)
  const [error, setError] = useState<MatchError | null>(null)
  function apply(expression: string): void {
    const mistake = mistakeIn(expression)
    setError(mistake)
    if (mistake) return
    setTyped(null)
    if (expression.trim() !== match) setFilter({ match: expression.trim() })
  }
  return (
    <div className="field">
      <input
        type="search"
        aria-label="Text must match"
        aria-invalid={error !== null}
        title={'Words and "phrases" must all occur. OR, -word and brackets work. Press Enter.'}
        placeholder={'Match "a phrase"'}
        maxLength={MAX_MATCH}
        value={typed ?? match}
        onChange={({ target: { value } }) => (value ? (setTyped(value), setError(null)) : apply(''))}
        onKeyDown={({ key }) => key === 'Enter' && apply(typed ?? match)}
        onBlur={() => typed !== null && apply(typed)}
      />
      {error && <Mistake expression={typed!} error={error} />}
      {match && !error && <OpenConcordance />}
    </div>
  )
}

export function OpenConcordance(): ReactNode {
  const match = useMatch()
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <button className="link" onClick={() => setOpen(true)}>
        Hits and concordance…
      </button>
      {isOpen && <ConcordanceDialog match={match} onClose={() => setOpen(false)} />}
    </>
  )
}

/** The scores read quotes and a minus as plain text, which is seldom what was meant. */
export function MatchOffer(): ReactNode {
  const query = useApp((state) => state.scoring.query.trim())
  const match = useMatch()
  if (query === match || query.length > MAX_MATCH || !hasOperators(query)) return null
  const error = mistakeIn(query)
  return (
    <div className="notice stack">
      <p>The scores ignore quotes, OR and the minus.</p>
      {error ? (
        <Mistake expression={query} error={error} />
      ) : (
        <button onClick={() => applyQuery(query)}>Show only pages that match</button>
      )}
    </div>
  )
}

/** The query loses the words under a minus, which would otherwise be scored as wanted. */
function applyQuery(expression: string): void {
  setFilter({ match: expression })
  setScoring({
    query: wantedTerms(parseMatch(expression))
      .map(({ text }) => text)
      .join(' '),
  })
}
