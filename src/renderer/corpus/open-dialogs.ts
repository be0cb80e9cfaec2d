// Which of the dialogs that change a corpus are open. They can be opened from the map, the inspector and the tables.
import { create } from 'zustand'
import type { CorpusTable, TablePreview } from '../../shared/corpus'

export type CorpusDialog =
  | { kind: 'code'; on: 'site' | 'page'; targets: string[]; name?: string; value?: string }
  | { kind: 'define'; site: string }
  | { kind: 'split'; site: string }
  | { kind: 'merge'; sites: string[] }
  | { kind: 'snowball' }
  | { kind: 'table'; table: CorpusTable; preview: TablePreview }

/** Each lies over the one before, which keeps what was typed and ticked in it. */
export const useOpenDialogs = create<{ open: CorpusDialog[] }>(() => ({ open: [] }))

export function openCorpusDialog(dialog: CorpusDialog): void {
  useOpenDialogs.setState(({ open }) => ({ open: [...open, dialog] }))
}

export function closeCorpusDialog(): void {
  useOpenDialogs.setState(({ open }) => ({ open: open.slice(0, -1) }))
}
