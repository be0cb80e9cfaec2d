// The sentence in which a link stands.
import type { Analysis } from '../analysis/analysis'
import { documentOf } from '../analysis/stored-pages'

export interface LinkSentence {
  before: string
  anchor: string
  after: string
}

/** Characters shown on either side, where a sentence is longer. */
const REACH = 240
const SENTENCES = new Intl.Segmenter('en', { granularity: 'sentence' })

/** Of the mention that gave the edge its context. `target` is the node that the page names, before any redirect. */
export function linkSentence(analysis: Analysis, source: number, target: number): LinkSentence | null {
  const document = documentOf(analysis, source)
  const link = document?.links.find(({ url }) => url === analysis.graph.urls[target])
  if (!document || !link) return null
  const runs = link.mention.hasWords ? document.runsOf(link.passage) : []
  const at = runs.findIndex(({ reference }) => reference === link.mention)
  if (at < 0) return { before: '', anchor: link.anchor || (link.mention.label ?? ''), after: '' }
  const join = (from: number, to?: number): string =>
    runs
      .slice(from, to)
      .map(({ text }) => text)
      .join('')
  const [before, anchor, after] = [join(0, at).slice(-2 * REACH), runs[at]!.text, join(at + 1).slice(0, 2 * REACH)]
  const sentences = SENTENCES.segment((before + anchor + after).replaceAll('\n', ' '))
  const [start, end] = [before.length, before.length + anchor.trimEnd().length]
  const last = sentences.containing(Math.max(start, end - 1))
  const head = before.slice(sentences.containing(start)?.index)
  const tail = after
    .slice(0, Math.max(0, (last ? last.index + last.segment.length : 0) - start - anchor.length))
    .trimEnd()
  return {
    before: head.length > REACH ? `…${head.slice(-REACH).replace(/^\S{0,20} /, '')}`.toWellFormed() : head,
    anchor,
    after: tail.length > REACH ? `${tail.slice(0, REACH).replace(/ \S{0,20}$/, '')}…`.toWellFormed() : tail,
  }
}
