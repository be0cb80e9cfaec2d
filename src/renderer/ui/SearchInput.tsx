import { useEffect, useRef, useState, type InputHTMLAttributes, type ReactNode } from 'react'

const TYPING_MS = 220

interface Props extends Omit<InputHTMLAttributes<HTMLInputElement>, 'value' | 'onChange'> {
  value: string
  /** Called after a pause in the typing, or on Enter. */
  onChange(value: string): void
}

export function SearchInput({ value, onChange, ...rest }: Props): ReactNode {
  const [typed, setTyped] = useState<string | null>(null)
  const timer = useRef(0)
  useEffect(() => () => clearTimeout(timer.current), [])
  function submit(text: string): void {
    clearTimeout(timer.current)
    setTyped(null)
    if (text !== value) onChange(text)
  }
  return (
    <input
      {...rest}
      type="search"
      value={typed ?? value}
      onChange={({ target: { value: text } }) => {
        setTyped(text)
        clearTimeout(timer.current)
        timer.current = setTimeout(() => submit(text), TYPING_MS)
      }}
      onKeyDown={(event) => event.key === 'Enter' && submit(event.currentTarget.value)}
    />
  )
}
