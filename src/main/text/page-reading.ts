// A stored page for the reader pane.
import { parseMatch, wantedTerms, type Term } from '../../shared/match'
import type { Reading, Run, ShownPassage } from '../../shared/reading'
import type { Analysis } from '../analysis/analysis'
import { capturedOf } from '../analysis/fields/facts'
import { documentOf } from '../analysis/stored-pages'
import { languageOf } from '../score/language/languages'
import { occurrences, type Span } from '../score/language/occurrences'
import { splitWords } from '../score/language/words'

/** Marks the terms of `match`, or else the words of the query. Each link has the address of its node. */
export function readingOf(analysis: Analysis, id: number, match: string, query: string): Reading | null {
  const { graph } = analysis
  const document = documentOf(analysis, id)
  if (!document) return null
  const language = languageOf(graph.langs[graph.lang[id]!] ?? null)
  const terms = match.trim()
    ? wantedTerms(parseMatch(match))
    : splitWords(query).flatMap((text): Term[] => (language.termOf(text) ? [{ kind: 'word', text }] : []))
  const matched: { text: string; isMain: boolean }[] = []
  const passages = document.passages.flatMap(({ text, kind, role }, i): ShownPassage[] => {
    if (!text) return []
    const runs = document.runsOf(i).map(({ text, reference }): Run => {
      const href = reference && !/^#(?![/!])/.test(reference.href) && document.targetOf(reference.href)
      return { text, href: href || undefined }
    })
    const spans = occurrences(text, terms, language)
    if (spans.length) matched.push({ text, isMain: role === 'main' })
    return [{ kind, role, runs: marked(runs, spans) }]
  })
  const stands = (term: Term, inMain: boolean): boolean =>
    matched.some(({ text, isMain }) => isMain === inMain && occurrences(text, [term], language).length > 0)
  const isMatchOutside = terms.some((term) => !stands(term, true) && stands(term, false))
  return { ...document.facts, captured: capturedOf(graph, id), passages, isMatchOutside }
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
