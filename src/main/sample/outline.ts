export interface Site {
  host: string
  author: string
  colour: string
  /** Stock paragraphs. They stay clear of the suggested query, which would otherwise match everywhere. */
  notes: string[]
  /**
   * One page a line, indented under its section: `[slug: ]Title | text`. In the text, `¶` parts paragraphs, and
   * links and images are written as in Markdown.
   */
  outline: string
  oldFashioned?: boolean
}

export interface Page {
  path: string
  title: string
  paragraphs: string[]
  /** From the home page down to this page's section. */
  ancestors: Page[]
  children: Page[]
  /** A related page of the same section. */
  seeAlso?: Page
}

const LINE = /^( *)(?:([a-z-]+): )?(.+?) \| (.+)$/
const INDENT = 2
const SEE_ALSO_EVERY = 4

/** The site's pages, home page first. */
export function readOutline(outline: string): Page[] {
  const lines = outline.trim().split('\n')
  const trail: Page[] = []
  const pages = lines.map((line, index) => {
    const [, indent = '', slug, title, text] = LINE.exec(line) ?? []
    if (!title || !text) throw new Error(`Not an outline line: ${line}`)
    trail.length = indent.length / INDENT
    const parent = trail.at(-1)
    const isSection = (lines[index + 1]?.search(/\S/) ?? 0) > indent.length
    const path = parent ? `${parent.path}${slug ?? slugOf(title)}${isSection ? '/' : '.html'}` : '/'
    const page: Page = { path, title, paragraphs: text.split(' ¶ '), ancestors: [...trail], children: [] }
    parent?.children.push(page)
    trail.push(page)
    return page
  })
  pages.forEach(relateLeaves)
  return pages
}

/** Only a few leaves are joined, so that a section still draws as a dandelion. */
function relateLeaves(section: Page): void {
  const leaves = section.children.filter((page) => page.children.length === 0)
  for (const [index, leaf] of leaves.entries()) {
    const next = leaves[index + 1]
    if (next && index % SEE_ALSO_EVERY === 1) leaf.seeAlso = next
  }
}

function slugOf(title: string): string {
  const plain = title.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()
  return plain
    .split(/[^a-z]+/)
    .filter(Boolean)
    .join('-')
}
