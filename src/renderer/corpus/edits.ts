// Changing the corpus from anywhere in the window.
import type { CorpusEdit, CorpusTable, SiteStatus } from '../../shared/corpus'
import { call } from '../app/bridge'
import { runTask } from '../app/jobs'
import { useApp } from '../app/store'
import { attempt, dismiss, notify, useToasts } from '../app/toasts'
import { openCorpusDialog } from './open-dialogs'

/** Only the latest edit can be undone, so only its notice stays. */
let lastNotice = ''

function announce(text: string, entry: number | null): void {
  for (const toast of useToasts.getState().toasts) if (toast.text === lastNotice) dismiss(toast.id)
  lastNotice = text
  const sessionId = useApp.getState().crawl?.sessionId
  const run = (): void => void (useApp.getState().crawl?.sessionId === sessionId && attempt(undoEdit(entry!)))
  notify(text, entry === null ? {} : { action: { label: 'Undo', run } })
}

/** Makes the edit, and says so with an Undo button. */
export async function editCorpus(edit: CorpusEdit): Promise<void> {
  const { text, entry } = await call('crawl.editCorpus', edit)
  announce(text, entry)
}

/** Shows what the table would change. Nothing is changed until the researcher agrees. */
export async function offerTable(table: CorpusTable): Promise<void> {
  const preview = await runTask('Comparing the table with the study', 'corpus.preview', table.edit)
  if (preview) openCorpusDialog({ kind: 'table', table, preview })
}

export async function undoEdit(entry?: number): Promise<void> {
  announce((await call('crawl.editCorpus', { kind: 'undo', entry })).text, null)
}

/** Nothing is requested until the crawl is resumed. */
export async function decide(names: string[], status: SiteStatus, note?: string): Promise<void> {
  const sites = status === 'in' ? await call('sites.entrances', names) : names.map((name) => ({ name, start: [] }))
  await editCorpus({ kind: 'decide', sites, status, note: note?.trim() || undefined })
}

export function useReadOnly(): boolean {
  return useApp((state) => state.status?.readOnly ?? true)
}
