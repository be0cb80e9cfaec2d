// The corpus's own files, in and out.
import { call } from '../app/bridge'
import { announceExport, pickOutput } from '../app/exports'
import { runTask } from '../app/jobs'
import { offerTable } from '../corpus/edits'

export async function importTable(): Promise<void> {
  const [path] = await call('app.pickFiles', { title: 'Import a corpus table' })
  const table = path && (await runTask('Reading the table', 'corpus.readTable', { path }))
  if (table) await offerTable(table)
}

/** `write` resolves to null if it was cancelled. */
export async function exportCsv(
  title: string,
  suffix: string,
  write: (output: string) => Promise<unknown>,
): Promise<void> {
  const output = await pickOutput(title, 'csv', suffix)
  if (output && (await write(output)) !== null) announceExport(output)
}
