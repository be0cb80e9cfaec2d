// The subject directory: pages in a tree of subjects.
import { count, plural } from '../format'

export interface ListedPage {
  node: number
  url: string
  title: string | null
}

export interface Subject {
  name: string
  /** `words`: the telling words of pages that are alike. `code`: a value of the researcher's code. */
  namedBy: 'words' | 'code' | 'other'
  /** All that it holds, also through its children. The most typical come first. */
  pages: ListedPage[]
  children: Subject[]
}

export interface Directory {
  /** The code whose values are subjects. */
  code: string | null
  /** The codes that could be. */
  codes: string[]
  subjects: Subject[]
  /** Pages that are marked `noindex`, lie in a black hole, or need scripts or a login. */
  unsuited: number
  /** Pages past the limit. */
  omitted: number
}

/** How the directory was made, and what it leaves out. */
export function directoryNote({ code, unsuited, omitted }: Directory): string {
  return [
    code === null
      ? 'Pages are'
      : `Pages are listed under their code “${code}”. Below that, and where they have none, they are`,
    'grouped by their words, which gives a guide for browsing and no classification.',
    unsuited > 0 &&
      `Left out: ${plural(unsuited, 'page')} with noindex, in a black hole, or behind scripts or a login.`,
    omitted > 0 && `The ${count(omitted)} pages farthest from the seeds are left out.`,
  ]
    .filter(Boolean)
    .join(' ')
}
