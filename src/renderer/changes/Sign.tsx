import type { ReactNode } from 'react'
import { LOOKS, type Kind } from './kinds'

export function Sign({ kind }: { kind: Kind }): ReactNode {
  return (
    <span className="changes-sign" style={{ background: LOOKS[kind].colour }} aria-hidden>
      {LOOKS[kind].sign}
    </span>
  )
}
