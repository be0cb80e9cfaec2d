// What the researcher has typed and chosen, which outlasts a visit to another tab.
import { create } from 'zustand'
import { call } from '../app/bridge'

interface Draft {
  text: string
  /** A file of results, which stands in for the text. */
  path: string | null
  query: string
  /** A file with the query of each topic. */
  queries: string | null
}

export const EMPTY_DRAFT: Draft = { text: '', path: null, query: '', queries: null }
export const useDraft = create<Draft>(() => EMPTY_DRAFT)

export async function pickFile(title: string): Promise<string | undefined> {
  return (await call('app.pickFiles', { title }))[0]
}
