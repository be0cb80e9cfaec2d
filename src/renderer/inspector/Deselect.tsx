import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { select } from '../app/store'

export function Deselect(): ReactNode {
  return (
    <button
      className="quiet actions"
      aria-label="Clear the selection"
      title="Clear the selection"
      onClick={() => select(null)}
    >
      <X size={14} />
    </button>
  )
}
