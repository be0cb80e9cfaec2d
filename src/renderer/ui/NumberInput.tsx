import { useState, type InputHTMLAttributes, type ReactNode } from 'react'

interface Props extends Omit<InputHTMLAttributes<HTMLInputElement>, 'value' | 'onChange'> {
  value: number | null
  /** Null stands for an empty field. */
  accepts(value: number | null): boolean
  onChange(value: number | null): void
  /** Wait for Enter or for the focus to leave, where half a number would do harm. */
  onCommitOnly?: boolean
}

/** Passes on only what is valid, and goes back to the last valid value when it is left. */
export function NumberInput({ value, accepts, onChange, onCommitOnly, ...rest }: Props): ReactNode {
  const [draft, setDraft] = useState<string | null>(null)
  const read = (text: string): number | null => (text.trim() ? Number(text) : null)
  const isValid = (text: string): boolean => !Number.isNaN(read(text)) && accepts(read(text))
  function commit(): void {
    if (draft !== null && isValid(draft) && read(draft) !== value) onChange(read(draft))
    setDraft(null)
  }
  return (
    <input
      {...rest}
      type="number"
      value={draft ?? value ?? ''}
      aria-invalid={draft !== null && !isValid(draft)}
      onChange={({ target }) => {
        setDraft(target.value)
        if (!onCommitOnly && isValid(target.value)) onChange(read(target.value))
      }}
      onBlur={commit}
      onKeyDown={(event) => event.key === 'Enter' && commit()}
    />
  )
}
