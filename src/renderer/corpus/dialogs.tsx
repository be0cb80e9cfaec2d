// The dialogs that change a corpus. They can be opened from the map, the inspector and the tables.
import { lazy, Suspense, useEffect, type ReactNode } from 'react'
import { create } from 'zustand'

export type CorpusDialog =
  | { kind: 'code'; on: 'site' | 'page'; targets: string[]; name?: string; value?: string }
  | { kind: 'define'; site: string }
  | { kind: 'split'; site: string }
  | { kind: 'merge'; sites: string[] }
  | { kind: 'snowball' }

const CodeDialog = lazy(() => import('./CodeDialog'))
const DefineDialog = lazy(() => import('./DefineDialog'))
const MergeDialog = lazy(() => import('./MergeDialog'))
const SnowballDialog = lazy(() => import('./SnowballDialog'))
const SplitDialog = lazy(() => import('./SplitDialog'))

/** The last is shown, and closing it goes back to the one before. */
const useDialogs = create<{ open: CorpusDialog[] }>(() => ({ open: [] }))

export function openCorpusDialog(dialog: CorpusDialog): void {
  useDialogs.setState(({ open }) => ({ open: [...open, dialog] }))
}

export function closeCorpusDialog(): void {
  useDialogs.setState(({ open }) => ({ open: open.slice(0, -1) }))
}

export function CorpusDialogs(): ReactNode {
  const dialog = useDialogs((state) => state.open.at(-1))
  useEffect(() => () => useDialogs.setState({ open: [] }), [])
  return (
    <Suspense>
      {dialog?.kind === 'code' && <CodeDialog {...dialog} />}
      {dialog?.kind === 'define' && <DefineDialog site={dialog.site} />}
      {dialog?.kind === 'split' && <SplitDialog site={dialog.site} />}
      {dialog?.kind === 'merge' && <MergeDialog sites={dialog.sites} />}
      {dialog?.kind === 'snowball' && <SnowballDialog />}
    </Suspense>
  )
}
