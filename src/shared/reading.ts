// A stored page as the reader pane shows it. Only plain strings reach the window.

/** Text, perhaps a link, perhaps a match. */
export interface Run {
  text: string
  href?: string
  isMatch?: boolean
}

export interface ShownPassage {
  kind: 'paragraph' | 'heading' | 'item' | 'code'
  role: 'main' | 'template' | 'comment'
  runs: Run[]
}

export interface Reading {
  published: string | null
  modified: string | null
  author: string | null
  language: string | null
  /** When the page was served, in ISO form. */
  captured: string | null
  /** The whole page. */
  passages: ShownPassage[]
  /** Something that was asked for stands only outside the main text. */
  isMatchOutside: boolean
}
