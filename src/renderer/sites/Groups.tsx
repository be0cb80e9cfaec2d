// Who cites whom, by a code or by community.
import { useState, type ReactNode } from 'react'
import type { CorpusSummary, Grouping, GroupMatrix } from '../../shared/api/corpus'
import { NOTE } from '../../shared/corpus'
import { count, plural } from '../../shared/format'
import { useAnswer } from '../app/answers'
import { runTask } from '../app/jobs'
import { attempt } from '../app/toasts'
import { SiteLinks } from '../corpus/SiteLinks'
import { Empty } from '../ui/Empty'
import { Section } from '../ui/Section'
import { exportCsv } from './files'

const LISTED_AT_FIRST = 100

type Cell = [from: number, to: number]

const index = (value: number | null): string =>
  value === null ? '–' : (Math.round(value * 100) / 100).toFixed(2).replace(/^-/, '−')
const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0)
const percent = (share: number): string =>
  share > 0 && share < 0.005 ? '<1%' : share < 1 && share >= 0.995 ? '>99%' : `${Math.round(100 * share)}%`

export function Groups({ summary }: { summary: CorpusSummary }): ReactNode {
  const codes = summary.codes.map(([name]) => name).filter((name) => name !== NOTE)
  // A code with few values is more likely a grouping than one that names each site.
  const likely = summary.codes
    .filter(([name, values]) => name !== NOTE && values.length > 1)
    .sort((a, b) => a[1].length - b[1].length)
  const [grouping, setGrouping] = useState<Grouping>({ code: likely[0]?.[0] ?? null, onlyIn: summary.counts.in > 1 })
  const [cell, setCell] = useState<Cell>()
  const matrix = useAnswer('sites.matrix', grouping)
  function change(part: Partial<Grouping>): void {
    setGrouping({ ...grouping, ...part })
    setCell(undefined)
  }
  const write = (output: string): Promise<unknown> =>
    runTask('Exporting the matrix', 'sites.groups', { ...grouping, output })
  const [from, to] = cell?.map((group) => matrix?.groups[group]?.name) ?? []
  return (
    <div className="sites-body">
      <div className="groups stack">
        <div className="row flow">
          <label className="row">
            Group by
            <select value={grouping.code ?? ''} onChange={({ target }) => change({ code: target.value || null })}>
              <option value="">Community</option>
              {codes.map((name) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          <label className="row grow">
            <input
              type="checkbox"
              checked={grouping.onlyIn}
              onChange={({ target }) => change({ onlyIn: target.checked })}
            />
            Only sites that are in
          </label>
          <button onClick={() => attempt(exportCsv('Group matrix', '-groups', write))}>Export matrix…</button>
        </div>
        {matrix?.groups.length === 0 && (
          <Empty title="There are no groups yet">
            <p>Code some sites in the corpus, or crawl sites that cite each other.</p>
          </Empty>
        )}
        {matrix && matrix.groups.length > 0 && (
          <>
            <Finding matrix={matrix} />
            <Matrix matrix={matrix} cell={cell} onPick={setCell} />
            <Caveats matrix={matrix} grouping={grouping} />
          </>
        )}
      </div>
      <section className="pane stack inspector" aria-label="Edges of the cell" tabIndex={0}>
        {cell && from && to ? (
          <Edges key={cell.join()} title={`${from} → ${to}`} grouping={grouping} cell={cell} />
        ) : (
          <p className="muted">Choose a cell to see which sites cite which, and the links behind each edge.</p>
        )}
      </section>
    </div>
  )
}

function Finding({ matrix: { cells, ei, expected } }: { matrix: GroupMatrix }): ReactNode {
  if (ei === null) return <p>No edge joins two sites of these groups.</p>
  return (
    <div>
      <h2>E-I index {index(ei)}</h2>
      <p>
        {percent((1 - ei) / 2)} of {plural(sum(cells.flat()), 'edge')} stay inside a group. The index runs from −1 (all
        inside) to 1 (all between groups), and would be {index(expected)} if sites cited without regard to group.
      </p>
    </div>
  )
}

function Matrix({
  matrix: { groups, cells },
  cell,
  onPick,
}: {
  matrix: GroupMatrix
  cell?: Cell
  onPick(cell: Cell): void
}): ReactNode {
  return (
    <div className="matrix">
      <table aria-label="Edges between groups">
        <thead>
          <tr>
            <th className="muted">Citing ↓ cited →</th>
            {groups.map(({ name }, to) => (
              <th key={to} scope="col" className="wrap">
                {name}
              </th>
            ))}
            <th scope="col">E-I</th>
          </tr>
        </thead>
        <tbody>
          {groups.map(({ name, sites, ei }, from) => (
            <tr key={from}>
              <th scope="row" className="clip" title={name}>
                {name} <span className="muted">· {plural(sites, 'site')}</span>
              </th>
              {cells[from]!.map((edges, to) => {
                const share = edges && edges / sum(cells[from]!)
                return (
                  <td key={to}>
                    <button
                      disabled={!edges}
                      aria-pressed={cell?.[0] === from && cell[1] === to}
                      style={{ background: `color-mix(in oklab, var(--accent) ${40 * share}%, var(--panel))` }}
                      onClick={() => onPick([from, to])}
                    >
                      <span className="visually-hidden">
                        {name} to {groups[to]!.name}:
                      </span>
                      <b>{count(edges)}</b>
                      {edges > 0 && <small>{percent(share)}</small>}
                    </button>
                  </td>
                )
              })}
              <td className="number">{index(ei)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}

function Caveats({
  matrix: { groups, leftOut, others },
  grouping,
}: {
  matrix: GroupMatrix
  grouping: Grouping
}): ReactNode {
  const uncrawled = sum(groups.map((group) => group.uncrawled))
  return (
    <div className="stack muted">
      <p>An edge is one site citing another, however many links it takes. Percentages are of the row.</p>
      {leftOut.sites > 0 && (
        <p className="notice">
          Left out, having no {grouping.code ?? 'community'}: {plural(leftOut.sites, 'site')} with{' '}
          {plural(leftOut.edges, 'edge')}.
        </p>
      )}
      {uncrawled > 0 && (
        <p className="notice">
          No page is stored of {count(uncrawled)} of the grouped sites, so whom they cite is not known.
        </p>
      )}
      {others && <p>“{others}” joins the smallest groups in the matrix. The indexes keep them apart.</p>}
      {grouping.code === null && (
        <p>
          Communities are found from these same edges, so their index is low in any network. A code of your own is the
          stronger test.
        </p>
      )}
    </div>
  )
}

function Edges({ title, grouping, cell: [from, to] }: { title: string; grouping: Grouping; cell: Cell }): ReactNode {
  const [limit, setLimit] = useState(LISTED_AT_FIRST)
  const [open, setOpen] = useState<string>()
  const { total = 0, first = [] } = useAnswer('sites.cell', { ...grouping, from, to, limit }) ?? {}
  return (
    <Section title={plural(total, 'edge')}>
      <h3 className="wrap">{title}</h3>
      <ul className="stack">
        {first.map(({ source, target, links }) => {
          const key = `${source} → ${target}`
          return (
            <li key={key}>
              <div className="row">
                <span className="wrap grow">{key}</span>
                <button
                  className="link number"
                  aria-expanded={open === key}
                  onClick={() => setOpen(open === key ? undefined : key)}
                >
                  {plural(links, 'link')}
                </button>
              </div>
              {open === key && <SiteLinks source={source} target={target} />}
            </li>
          )
        })}
      </ul>
      {total > first.length && (
        <button className="link" onClick={() => setLimit(limit * 5)}>
          Show more
        </button>
      )}
    </Section>
  )
}
