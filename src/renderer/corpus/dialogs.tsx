import { lazy, Suspense, useEffect, type ReactNode } from 'react'
import { useOpenDialogs } from './open-dialogs'

const CodeDialog = lazy(() => import('./CodeDialog'))
const DefineDialog = lazy(() => import('./DefineDialog'))
const MergeDialog = lazy(() => import('./MergeDialog'))
const SnowballDialog = lazy(() => import('./SnowballDialog'))
const SplitDialog = lazy(() => import('./SplitDialog'))
const TableDialog = lazy(() => import('./TableDialog'))

export function CorpusDialogs(): ReactNode {
  const open = useOpenDialogs((state) => state.open)
  useEffect(() => () => useOpenDialogs.setState({ open: [] }), [])
  return open.map((dialog, i) => (
    <Suspense key={i}>
      {dialog.kind === 'code' && <CodeDialog {...dialog} />}
      {dialog.kind === 'define' && <DefineDialog site={dialog.site} />}
      {dialog.kind === 'split' && <SplitDialog site={dialog.site} />}
      {dialog.kind === 'merge' && <MergeDialog sites={dialog.sites} />}
      {dialog.kind === 'snowball' && <SnowballDialog />}
      {dialog.kind === 'table' && <TableDialog {...dialog} />}
    </Suspense>
  ))
}
