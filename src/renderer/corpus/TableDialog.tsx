// Shows what a corpus table would change, and lets the researcher settle where it disagrees with the study.
import { useState, type ReactNode } from 'react'
import type { Agreement, Disagreement, TableChange } from '../../shared/corpus'
import { codeFieldId } from '../../shared/fields'
import { count, plural } from '../../shared/format'
import { EditDialog } from './EditDialog'
import { editCorpus } from './edits'
import type { CorpusDialog } from './open-dialogs'

const LISTED_AT_FIRST = 200
const HEADINGS: Record<string, string> = { site: 'name', prefixes: 'prefixes', status: 'status', start: 'start' }

const cellKey = (site: string, column: string): string => JSON.stringify([site, column])
const keyOf = ({ site, code }: Disagreement): string => cellKey(site, codeFieldId(code))

export default function TableDialog({ table: { edit, notes }, preview }: CorpusDialog & { kind: 'table' }): ReactNode {
  const { agreement, disagreements, isOwn } = preview
  const [kept, setKept] = useState<ReadonlySet<string>>(new Set())
  const disputed = new Set(disagreements.map(keyOf))
  const others = preview.changes.filter(({ site, column }) => !disputed.has(cellKey(site, column)))
  const total = others.length + disagreements.length - kept.size
  const keep = disagreements
    .filter((one) => kept.has(keyOf(one)))
    .map(({ site, code }): [string, string] => [site, code])
  const isEmpty = !others.length && !disagreements.length
  return (
    <EditDialog
      title={`Import ${edit.source}`}
      action={total || isEmpty ? `Make ${plural(total, 'change')}` : 'Record the disagreements'}
      disabled={isEmpty}
      onSubmit={() => editCorpus({ ...edit, keep })}
    >
      <p className="table-preview">
        {isOwn
          ? 'This study wrote the table, so only the cells that were edited since count.'
          : `The table has ${plural(edit.rows.length, 'site')}. Its empty cells change nothing.`}
        {isEmpty && ' It would change nothing.'}
      </p>
      {notes.map((note) => (
        <p key={note} className="notice">
          {note}
        </p>
      ))}
      {agreement.length > 0 && <Agreements all={agreement} />}
      {disagreements.length > 0 && <Disagreements all={disagreements} kept={kept} onChange={setKept} />}
      {others.length > 0 && <Changes all={others} />}
    </EditDialog>
  )
}

function Agreements({ all }: { all: Agreement[] }): ReactNode {
  return (
    <div>
      {all.map(({ code, alpha, sites, agreed }) => (
        <p key={code}>
          <b>{code}</b>: the study and the table agree on {count(agreed)} of {plural(sites, 'site')}.
          {alpha !== null && ` Krippendorff’s alpha is ${alpha.toFixed(2)}.`}
        </p>
      ))}
      {all.some(({ alpha }) => alpha !== null && alpha < 0.8) && (
        <p className="muted">
          Between two coders, 0.80 counts as reliable, and under 0.67 as too low to draw conclusions.
        </p>
      )}
    </div>
  )
}

interface DisagreementsProps {
  all: Disagreement[]
  /** Those that are settled for the study's value. */
  kept: ReadonlySet<string>
  onChange(kept: ReadonlySet<string>): void
}

function Disagreements({ all, kept, onChange }: DisagreementsProps): ReactNode {
  const forAll = (heading: string, keys: string[]): ReactNode => (
    <>
      {heading}{' '}
      <button type="button" className="link" aria-label={`${heading} for all`} onClick={() => onChange(new Set(keys))}>
        (for all)
      </button>
    </>
  )
  const choice = (key: string, value: string, isStudys: boolean): ReactNode => (
    <label key={String(isStudys)} className="row">
      <input
        type="radio"
        name={key}
        checked={kept.has(key) === isStudys}
        onChange={() => onChange(kept.symmetricDifference(new Set([key])))}
      />
      <span className="wrap">{value}</span>
    </label>
  )
  return (
    <Listing
      label="Disagreements"
      headings={['Code', forAll('Keep the study’s', all.map(keyOf)), forAll('Take the table’s', [])]}
      items={all}
      cells={(one) => [one.site, one.code, choice(keyOf(one), one.study, true), choice(keyOf(one), one.table, false)]}
    />
  )
}

function Changes({ all }: { all: TableChange[] }): ReactNode {
  const value = (text: string): ReactNode =>
    text ? <span title={text}>{text.length > 120 ? `${text.slice(0, 120)}…` : text}</span> : '–'
  return (
    <Listing
      label="Changes"
      headings={['What', 'Now', 'Becomes']}
      items={all}
      cells={({ site, column, from, to }) => [
        site,
        HEADINGS[column] ?? column.replace('code:', ''),
        value(from),
        value(to),
      ]}
    />
  )
}

interface ListingProps<Item> {
  label: string
  /** Those after the first, which is the label. */
  headings: ReactNode[]
  items: Item[]
  cells(item: Item): ReactNode[]
}

function Listing<Item>({ label, headings, items, cells }: ListingProps<Item>): ReactNode {
  const [listed, setListed] = useState(LISTED_AT_FIRST)
  return (
    <div className="check-list changes-list" tabIndex={0}>
      <table className="data" aria-label={label}>
        <thead>
          <tr>
            {[`${label} · ${count(items.length)}`, ...headings].map((heading, i) => (
              <th key={i}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.slice(0, listed).map((item, row) => (
            <tr key={row}>
              {cells(item).map((cell, i) => (
                <td key={i} className="wrap">
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {items.length > listed && (
        <p>
          <button type="button" className="link" onClick={() => setListed(5 * listed)}>
            Show more
          </button>
        </p>
      )}
    </div>
  )
}
