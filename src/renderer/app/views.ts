import type { ComponentType } from 'react'
import type { StudyOrigin } from '../../shared/model'
import { appliesTo, VIEW_LABELS, type ViewId } from '../../shared/views'

/** A tab of the window: the `view.ts` in the folder that has its id for a name. */
export interface View {
  /** It starts crawls of its own, so the first screen offers it with these words. */
  startsCrawls?: string
  /** Loaded with `lazy`, so that a view costs nothing until it is shown. */
  Component: ComponentType
}

const MODULES = import.meta.glob<View>('../*/view.ts', { eager: true, import: 'default' })

export const VIEWS: (View & { id: ViewId; label: string })[] = (Object.keys(VIEW_LABELS) as ViewId[]).map((id) => ({
  id,
  label: VIEW_LABELS[id],
  ...MODULES[`../${id}/view.ts`]!,
}))

export const viewsFor = (origin: StudyOrigin): typeof VIEWS => VIEWS.filter(({ id }) => appliesTo(id, origin))
