import type { KeyboardEvent, ReactNode } from 'react'

interface Props<Value> {
  label: string
  tabs: readonly (readonly [Value, string])[]
  value: Value
  onChange(value: NoInfer<Value>): void
}

export function Tabs<Value extends string>({ label, tabs, value, onChange }: Props<Value>): ReactNode {
  function move(event: KeyboardEvent, from: number): void {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key]
    if (!step) return
    const to = (from + step + tabs.length) % tabs.length
    onChange(tabs[to]![0])
    event.currentTarget.parentElement!.querySelectorAll('button')[to]!.focus()
  }
  return (
    <div className="tabs" role="tablist" aria-label={label}>
      {tabs.map(([tab, text], i) => (
        <button
          key={tab}
          role="tab"
          aria-selected={tab === value}
          tabIndex={tab === value ? 0 : -1}
          onClick={() => onChange(tab)}
          onKeyDown={(event) => move(event, i)}
        >
          {text}
        </button>
      ))}
    </div>
  )
}
