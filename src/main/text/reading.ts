// A stored page as the inspector's reader shows it.
import type { Block, MainText, Run } from '../../shared/api/answers'
import { parseMatch, wantedTerms, type Term } from '../../shared/match'
import { storedDocument } from '../analysis/stored-pages'
import { resolverFor } from '../readers/links'
import { languageOf } from '../score/language/languages'
import { occurrences, type Span } from '../score/language/occurrences'
import { splitWords } from '../score/language/words'
import type { CrawlReader } from '../store/reader'
import { mainText, plainText } from './main-text'

/** Marks the terms of `match`, or else the words of `query`. Each link has the address of its node. */
export function readPage(reader: CrawlReader, id: number, match: string, query: string): MainText {
  const { url, response, lang } = reader.node(id)
  const document = storedDocument(reader, response)
  if (!document) return { isArticle: false, blocks: [] }
  const language = languageOf(lang)
  const terms = match.trim()
    ? wantedTerms(parseMatch(match))
    : splitWords(query).flatMap((text): Term[] => (language.termOf(text) ? [{ kind: 'word', text }] : []))
  const resolve = resolverFor(url, document.base, document.encoding)
  const { isArticle, blocks } = mainText(document)
  const shown = blocks.map((block): Block => {
    const runs = block.runs.map(({ text, href }) => ({ text, href: (href && resolve(href)) || undefined }))
    return { ...block, runs: marked(runs, occurrences(plainText([block]), terms, language)) }
  })
  return { isArticle, blocks: shown }
}

/** Cuts the runs wherever a match begins or ends. */
function marked(runs: Run[], spans: Span[]): Run[] {
  const cuts = spans.flatMap(({ start, end }) => [start, end])
  const pieces: Run[] = []
  let [at, passed] = [0, 0]
  for (const run of runs) {
    for (const start = at, end = at + run.text.length; at < end;) {
      while (cuts[passed]! <= at) passed++
      const next = Math.min(end, cuts[passed] ?? end)
      pieces.push({ ...run, text: run.text.slice(at - start, next - start), isMatch: passed % 2 === 1 })
      at = next
    }
  }
  return pieces
}
