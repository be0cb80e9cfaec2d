import { useState, type InputHTMLAttributes, type ReactNode } from 'react'

interface Props extends Omit<InputHTMLAttributes<HTMLInputElement>, 'value' | 'onChange'> {
  value: number | null
  /** Null stands for an empty field. */
  accepts(value: number | null): boolean
  onChange(value: number | null): void
  /** Wait for Enter or for the focus to leave, where half a number would do harm. */
  onCommitOnly?: boolean
  /** Hears what was typed when that is not taken. */
  onReject?(value: number | null): void
}

/** Passes on only what is valid, and goes back to the value from before the typing when it is left invalid. */
export function NumberInput({ value, accepts, onChange, onCommitOnly, onReject, ...rest }: Props): ReactNode {
  const [draft, setDraft] = useState<string | null>(null)
  const [before, setBefore] = useState(value)
  const read = (text: string): number | null => (text.trim() ? Number(text) : null)
  const isValid = (text: string): boolean => !Number.isNaN(read(text)) && accepts(read(text))
  function commit(): void {
    if (draft === null) return
    // On the way to 100, the 10 was valid.
    const taken = isValid(draft) ? read(draft) : before
    if (taken !== value) onChange(taken)
    if (!isValid(draft)) onReject?.(read(draft))
    setDraft(null)
  }
  return (
    <input
      {...rest}
      type="number"
      value={draft ?? value ?? ''}
      aria-invalid={rest['aria-invalid'] || (draft !== null && !isValid(draft))}
      onChange={({ target }) => {
        if (draft === null) setBefore(value)
        setDraft(target.value)
        if (!onCommitOnly && isValid(target.value)) onChange(read(target.value))
      }}
      onBlur={commit}
      onKeyDown={(event) => event.key === 'Enter' && commit()}
    />
  )
}
