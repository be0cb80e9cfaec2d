// How likely a link is to lead to the query, judged before it is followed.
import { languageOf } from './text/languages'

const WEIGHTS = { anchor: 0.4, address: 0.1, context: 0.15, page: 0.35 }
const CONTEXT = 150

interface Source {
  lang: string | null
  /** As in the text index. */
  terms: string
}

interface Candidate {
  url: string
  anchor: string
  block: number
}

/** A value in [0, 1] for each link, from its anchor text, its address, the text round it and its page. */
export function linkPromises(query: string, page: Source, links: Candidate[], blocks: string[]): Float32Array {
  const language = languageOf(page.lang)
  const wanted = new Set(language.termsOf(query))
  const share = (text: string): number =>
    wanted.size && new Set(language.termsOf(text)).intersection(wanted).size / wanted.size

  const indexed = ` ${page.terms}`
  let relevance = 0
  for (const term of wanted) {
    const at = indexed.indexOf(` ${term}_`)
    const frequency = at < 0 ? 0 : parseInt(indexed.slice(at + term.length + 2, at + term.length + 12))
    relevance += frequency / (frequency + 1) / wanted.size
  }
  return Float32Array.from(links, ({ url, anchor, block }) => {
    const context = `${blocks[block - 1]?.slice(-CONTEXT) ?? ''} ${blocks[block + 1]?.slice(0, CONTEXT) ?? ''}`
    return (
      WEIGHTS.anchor * share(anchor) +
      WEIGHTS.address * share(url) +
      WEIGHTS.context * (relevance && share(context)) +
      WEIGHTS.page * relevance
    )
  })
}
