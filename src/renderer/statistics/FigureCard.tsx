import { ChartColumn, Table } from 'lucide-react'
import type { ReactNode } from 'react'
import { count } from '../../shared/format'
import { drawnBars, hasBaseline } from '../../shared/reports/chart'
import { percent, type Bar, type Figure } from '../../shared/reports/figures'
import { BASELINE } from '../../shared/reports/measures'
import type { Behind } from '../../shared/reports/statistics'
import { showNodes } from '../app/store'
import { Chart, PALETTES } from '../charts/Chart'
import { useChoice } from '../reports/kept-job'
import { useTheme } from '../ui/theme'

const MOST_ROWS = 1000

export function showBehind(title: string, bar: Bar, behind: Behind): void {
  const nodes = behind.get(bar.key) ?? []
  const part = nodes.length < bar.documents ? ` (first ${count(nodes.length)} of ${count(bar.documents)})` : ''
  showNodes(`${title}: ${bar.label}${part}`, nodes)
}

export function FigureCard({ figure, behind }: { figure: Figure; behind: Behind }): ReactNode {
  const { title, definition, summary, bars, baseline } = figure
  const [asTable, setAsTable] = useChoice(`table ${title}`, false)
  const swatch = { background: PALETTES[useTheme()].baseline }
  const pick = (bar: Bar): void => showBehind(title, bar, behind)
  const hidden = bars.length - (asTable ? MOST_ROWS : drawnBars(figure).length)
  return (
    <article className="card stack figure" aria-label={title}>
      <header className="row">
        <div className="grow">
          <h3>{title}</h3>
          <p className="muted">{definition}</p>
        </div>
        {bars.length > 0 && (
          <button
            className="quiet"
            aria-label={`${title} as a ${asTable ? 'chart' : 'table'}`}
            title={asTable ? 'Show as a chart' : 'Show as a table'}
            onClick={() => setAsTable(!asTable)}
          >
            {asTable ? <ChartColumn size={15} /> : <Table size={15} />}
          </button>
        )}
      </header>
      {summary.length > 0 && <Figures pairs={summary} />}
      {!bars.length ? (
        <p>None.</p>
      ) : asTable ? (
        <Rows figure={figure} pick={pick} />
      ) : (
        <Chart figure={figure} onPick={pick} />
      )}
      {(baseline || hasBaseline(figure) || hidden > 0) && (
        <footer className="row muted">
          {(baseline || hasBaseline(figure)) && (
            <>
              {!baseline && <span className="swatch" style={swatch} />}
              {BASELINE}
              {baseline && `: mean ${baseline}`}
            </>
          )}
          <span className="grow" />
          {hidden > 0 && `${count(hidden)} more in the ${asTable ? 'CSV export' : 'table'}`}
        </footer>
      )}
    </article>
  )
}

export function Figures({ pairs, tiles }: { pairs: [string, string][]; tiles?: boolean }): ReactNode {
  return (
    <dl className={tiles ? 'tiles' : 'figures'}>
      {pairs.map(([name, value]) => (
        <div key={name} className={tiles ? 'card' : undefined}>
          <dt>{name}</dt>
          <dd className="number">{value}</dd>
        </div>
      ))}
    </dl>
  )
}

function Rows({ figure, pick }: { figure: Figure; pick(bar: Bar): void }): ReactNode {
  const columns: [string, (bar: Bar) => string][] = [
    ['Count', (bar) => count(bar.documents)],
    ['Share', (bar) => percent(bar.share)],
  ]
  if (figure.bars[0]!.occurrences !== undefined) columns.push(['In all', (bar) => count(bar.occurrences ?? 0)])
  if (hasBaseline(figure)) columns.push(['Inktomi', (bar) => (bar.baseline ? percent(bar.baseline) : '')])
  return (
    <div className="rows">
      <table className="data">
        <thead>
          <tr>
            <th>{figure.kind === 'histogram' ? 'Range' : 'Name'}</th>
            {columns.map(([name]) => (
              <th key={name} className="right">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {figure.bars.slice(0, MOST_ROWS).map((bar, i) => (
            <tr key={i}>
              <td className="wrap">
                {bar.documents ? (
                  <button className="link wrap" onClick={() => pick(bar)}>
                    {bar.label}
                  </button>
                ) : (
                  bar.label
                )}
              </td>
              {columns.map(([name, value]) => (
                <td key={name} className="right">
                  {value(bar)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
