import type { ReactNode } from 'react'

export function Warnings({ warnings }: { warnings: string[] }): ReactNode {
  if (!warnings.length) return null
  const items = warnings.map((warning, i) => <li key={i}>{warning}</li>)
  if (warnings.length <= 3) return <ul className="notice">{items}</ul>
  return (
    <details className="notice">
      <summary>Some lines were skipped or need a look</summary>
      <ul>{items}</ul>
    </details>
  )
}
