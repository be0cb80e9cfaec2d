import { useMemo, type ReactNode } from 'react'
import { count, plural, shortAddress } from '../../shared/format'
import { markupFigure } from '../../shared/reports/figures'
import type { Result } from '../app/bridge'
import { showNode } from '../app/store'
import { FigureCard, showBehind } from './FigureCard'

interface Props {
  result: Result<'reports.markup'>
  checkAll(): void
}

export function MarkupErrors({ result: { errors, behind }, checkAll }: Props): ReactNode {
  const figure = useMemo(() => markupFigure(errors), [errors])
  return (
    <div className="markup-errors">
      <div className="stack">
        <FigureCard figure={figure} behind={behind} />
        {errors.every > 1 && <button onClick={checkAll}>Check every page</button>}
      </div>
      {errors.commonest.length > 0 && (
        <div className="card stack">
          <h3>Where they are</h3>
          {errors.commonest.map(({ rule, title, documents, occurrences, examples }, i) => {
            const bar = figure.bars[i]!
            return (
              <details key={rule} name="markup-errors" open={i === 0}>
                <summary>
                  {title}{' '}
                  <span className="muted">
                    {count(occurrences)} in {plural(documents, 'page')}
                  </span>
                </summary>
                <ul className="lines">
                  {examples.map(({ url, line, message }, n) => (
                    <li key={url} className="wrap">
                      <button className="link clip" title={url} onClick={() => showNode(behind.get(bar.key)![n]!)}>
                        {shortAddress(url)}
                      </button>{' '}
                      <span className="muted">line {line}:</span> {message}
                    </li>
                  ))}
                  {documents > examples.length && (
                    <li>
                      <button className="link" onClick={() => showBehind('Markup error', bar, behind)}>
                        Show all {count(documents)} pages
                      </button>
                    </li>
                  )}
                </ul>
              </details>
            )
          })}
        </div>
      )}
    </div>
  )
}
