import type { ReactNode } from 'react'
import type { ChangeKind } from '../../shared/changes'
import { LOOKS } from './kinds'

export function Sign({ kind }: { kind: ChangeKind }): ReactNode {
  return (
    <span className="changes-sign" style={{ background: LOOKS[kind].colour }} aria-hidden>
      {LOOKS[kind].sign}
    </span>
  )
}
