import { useId, type ReactNode } from 'react'

interface Props<Value> {
  label: string
  options: readonly (readonly [Value, string])[]
  value: Value
  onChange(value: Value): void
}

/** A radio group drawn as one row of buttons. */
export function Segmented<Value extends string>({ label, options, value, onChange }: Props<Value>): ReactNode {
  const name = useId()
  return (
    <div className="segmented" role="radiogroup" aria-label={label}>
      {options.map(([option, text]) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {text}
        </label>
      ))}
    </div>
  )
}
