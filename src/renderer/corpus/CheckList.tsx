import type { ReactNode } from 'react'
import { count, plural } from '../../shared/format'

const LISTED = 300

interface Props {
  label: string
  headings: string[]
  rows: { name: string; numbers: number[]; remark?: ReactNode }[]
  /** The names that are not ticked. */
  spared: ReadonlySet<string>
  onChange(spared: Set<string>): void
}

/** What an edit is about to affect, with a tick box to spare each. */
export function CheckList({ label, headings, rows, spared, onChange }: Props): ReactNode {
  const isAll = rows.every(({ name }) => !spared.has(name))
  return (
    <div className="check-list">
      <table className="data" aria-label={label}>
        <thead>
          <tr>
            <th>
              <label className="row">
                <input
                  type="checkbox"
                  checked={isAll}
                  onChange={() => onChange(new Set(isAll ? rows.map(({ name }) => name) : []))}
                />
                {label} · {count(rows.length)}
              </label>
            </th>
            {headings.map((heading) => (
              <th key={heading} className="right">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, LISTED).map(({ name, numbers, remark }) => (
            <tr key={name}>
              <td>
                <div className="row">
                  <label className="row wrap">
                    <input
                      type="checkbox"
                      checked={!spared.has(name)}
                      onChange={() => onChange(spared.symmetricDifference(new Set([name])))}
                    />
                    {name}
                  </label>
                  {remark}
                </div>
              </td>
              {numbers.map((number, i) => (
                <td key={headings[i]} className="right">
                  {count(number)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > LISTED && (
        <p className="muted">And {plural(rows.length - LISTED, 'more', 'more')}, which are cited less.</p>
      )}
    </div>
  )
}
