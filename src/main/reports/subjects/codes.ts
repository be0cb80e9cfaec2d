// The researcher's codes that can name subjects.
import { NOTE } from '../../../shared/corpus'
import type { Analysis } from '../../analysis/analysis'
import { readCorpus, readPageCodes } from '../../corpus/read'

/** A code with more values is a remark or a number. */
const MOST_VALUES = 50

/**
 * The value of each code for each page that has one, its own before its site's. Predictions stay out. Page codes come
 * first, then those that cover most pages.
 */
export function subjectCodes({ graph, reader }: Analysis, pages: number[]): Map<string, Map<number, string>> {
  const codes = new Map<string, Map<number, string>>()
  const set = (name: string, page: number, value: string): void =>
    void codes.set(name, (codes.get(name) ?? new Map()).set(page, value))
  const corpus = readCorpus(reader)
  for (const [site, own] of Map.groupBy(pages, (id) => graph.siteName(id))) {
    for (const [name, value] of Object.entries(corpus.codes(site))) for (const page of own) set(name, page, value)
  }
  const ids = new Map(pages.map((id) => [graph.urls[id]!, id]))
  const ofPages = readPageCodes(reader).filter(({ url, origin }) => origin !== 'predicted' && ids.has(url))
  for (const { url, name, value } of ofPages) set(name, ids.get(url)!, value)

  const pageCodes = new Set(ofPages.map(({ name }) => name))
  const suited = [...codes].filter(([name, values]) => name !== NOTE && new Set(values.values()).size <= MOST_VALUES)
  return new Map(
    suited.sort(
      ([a, x], [b, y]) =>
        Number(pageCodes.has(b)) - Number(pageCodes.has(a)) || y.size - x.size || a.localeCompare(b, 'en'),
    ),
  )
}
