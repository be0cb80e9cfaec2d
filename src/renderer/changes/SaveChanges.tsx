import type { ReactNode } from 'react'
import type { Sides } from '../../shared/api/changes'
import { announceExport, pickOutput } from '../app/exports'
import { runTask } from '../app/jobs'
import { attempt } from '../app/toasts'

export function SaveChanges({ sides, level }: { sides: Sides; level: 'sites' | 'pages' }): ReactNode {
  async function save(): Promise<void> {
    const output = await pickOutput('Changes', 'csv', '-changes')
    const request = output && ({ ...sides, output, level, format: 'csv', all: true } as const)
    if (request && (await runTask('Saving the changes', 'changes.write', request))) announceExport(output)
  }
  return <button onClick={() => attempt(save())}>Save as CSV…</button>
}
