// Who cites whom, with each group's own test beside its row.
import type { ReactNode } from 'react'
import type { GroupMatrix } from '../../../shared/api/corpus'
import { count, plural } from '../../../shared/format'
import { COMMUNITY, decimal, percent, showP, type Mixing } from '../../../shared/network'

export type Cell = [from: number, to: number]

interface Props {
  matrix: GroupMatrix
  /** Until it has come, its columns are empty. */
  mixing: Mixing | undefined
  nameOf(group: string): string
  cell: Cell | undefined
  onPick(cell: Cell): void
}

export function Matrix({ matrix: { groups, cells }, mixing, nameOf, cell, onPick }: Props): ReactNode {
  const isTested = mixing?.code !== COMMUNITY
  return (
    <div className="matrix">
      <table aria-label="Edges between groups">
        <thead>
          <tr>
            <th className="muted">Citing ↓ cited →</th>
            {groups.map(({ name }, to) => (
              <th key={to} scope="col" className="clip" title={nameOf(name)}>
                {nameOf(name)}
              </th>
            ))}
            <th scope="col" title="Of the edges that the group makes: −1 if all stay inside it, 1 if all leave it">
              E-I
            </th>
            {isTested && (
              <th scope="col" title="Its mean with the values shuffled among the sites">
                Shuffled
              </th>
            )}
            {isTested && (
              <th scope="col" title="The share of the shuffles that are as inward">
                p
              </th>
            )}
            <th scope="col" title="The share of the edges into the group that come from the group">
              Own share
            </th>
          </tr>
        </thead>
        <tbody>
          {groups.map(({ name, sites, ei }, from) => {
            const test = mixing?.groups.find(({ group }) => group === name)
            const sent = cells[from]!.reduce((a, b) => a + b, 0)
            return (
              <tr key={from}>
                <th scope="row" className="clip" title={nameOf(name)}>
                  {nameOf(name)} <span className="muted">· {plural(sites, 'site')}</span>
                </th>
                {cells[from]!.map((edges, to) => (
                  <td key={to}>
                    <button
                      disabled={!edges}
                      aria-pressed={cell?.[0] === from && cell[1] === to}
                      style={{
                        background: `color-mix(in oklab, var(--accent) ${edges && (40 * edges) / sent}%, var(--panel))`,
                      }}
                      onClick={() => onPick([from, to])}
                    >
                      <span className="visually-hidden">
                        {nameOf(name)} to {nameOf(groups[to]!.name)}:
                      </span>
                      <b>{count(edges)}</b>
                      {edges > 0 && <small>{percent(edges / sent)}</small>}
                    </button>
                  </td>
                ))}
                <td className="number">{decimal(ei)}</td>
                {isTested && <td className="number">{decimal(test?.eiExpected)}</td>}
                {isTested && <td className="number">{showP(test?.p ?? null)}</td>}
                <td className="number">{percent(test?.ownShare ?? null)}</td>
              </tr>
            )
          })}
        </tbody>
      </table>
    </div>
  )
}
