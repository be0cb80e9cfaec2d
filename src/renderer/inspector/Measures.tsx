import { useState, type ReactNode } from 'react'
import { showValue } from '../../shared/fields'
import { useAnswer } from '../app/answers'
import { explain, useFields } from '../table/fields'

/** It stays open from one page to the next. */
let wasOpen = false

/** Every field of a node. The costly ones are worked out only once this is opened. */
export function Measures({ id }: { id: number }): ReactNode {
  const [isOpen, setOpen] = useState(wasOpen)
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen((wasOpen = currentTarget.open))}>
      <summary className="muted">All measures</summary>
      {isOpen && <Values id={id} />}
    </details>
  )
}

function Values({ id }: { id: number }): ReactNode {
  const fields = useFields().pages.filter(({ type }) => type !== 'text')
  const values = useAnswer('view.values', { id, fields: fields.map((field) => field.id) }) ?? {}
  return (
    <dl className="codes measures">
      {fields
        .filter((field) => field.pending || (values[field.id] ?? null) !== null)
        .map((field) => (
          <div key={field.id} title={explain(field)}>
            <dt className="muted">{field.label}</dt>
            <dd className="number clip">
              {field.caveat && '≈ '}
              {(values[field.id] ?? null) === null ? '…' : showValue(field, values[field.id])}
            </dd>
          </div>
        ))}
    </dl>
  )
}
