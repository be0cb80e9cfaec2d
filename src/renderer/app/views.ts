import type { ComponentType } from 'react'

/** A tab of the window. A feature adds one with a `view.ts` in its folder. */
export interface View {
  id: string
  label: string
  order: number
  /** It starts crawls of its own, so the first screen offers it with these words. */
  startsCrawls?: string
  /** Loaded with `lazy`, so that a view costs nothing until it is shown. */
  Component: ComponentType
}

export const VIEWS: View[] = Object.values(
  import.meta.glob<View>('../*/view.ts', { eager: true, import: 'default' }),
).sort((a, b) => a.order - b.order)
