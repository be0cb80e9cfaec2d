import { useId, type ComponentProps, type ReactNode } from 'react'

interface Props extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string
  /** Offered while typing. Anything else can be typed too. */
  options?: readonly string[]
  onChange(value: string): void
}

export function TextField({ label, options, onChange, ...rest }: Props): ReactNode {
  const list = useId()
  return (
    <div>
      <label className="field">
        <span className="muted">{label}</span>
        <input {...rest} list={options && list} onChange={({ target }) => onChange(target.value)} />
      </label>
      <datalist id={list}>
        {options?.map((option) => (
          <option key={option} value={option} />
        ))}
      </datalist>
    </div>
  )
}
