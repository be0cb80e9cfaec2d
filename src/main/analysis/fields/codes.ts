// The researcher's codes, each as a field.
import { codeValue, NOTE, type Codes, type PageCode } from '../../../shared/corpus'
import { codeFieldId, isQuantity, type FieldValue } from '../../../shared/fields'
import { codeTypeOf, type CodeType } from '../../corpus/code-types'
import type { CrawlGraph } from '../crawl-graph'
import type { LiveField } from './field'

const NOTE_TYPE: CodeType = { type: 'text', valueType: 'string', read: String }

export const confidenceId = (code: string): string => `confidence:${code}`

export function codeFields(graph: CrawlGraph): LiveField[] {
  const { corpus, pageCodes, siteNames, urls } = graph
  const known: Codes[] = []
  const siteCode = (site: number, name: string): string | null =>
    codeValue((known[site] ??= corpus.codes(siteNames[site]!)), name) ?? null
  const byName = (codes: PageCode[]): Map<string, Map<string, PageCode>> =>
    new Map(
      Map.groupBy(codes, ({ name }) => name)
        .entries()
        .map(([name, group]) => [name, new Map(group.map((code) => [code.url, code]))]),
    )
  // The researcher's own come last, and so replace those of a script.
  const own = byName(['script', 'researcher'].flatMap((from) => pageCodes.filter(({ origin }) => origin === from)))
  const predicted = byName(
    // A suggestion for a page that the researcher has coded since is accepted or overruled.
    pageCodes.filter(
      ({ origin, name, url }) => origin === 'predicted' && own.get(name)?.get(url)?.origin !== 'researcher',
    ),
  )
  const ofSites = corpus.codeNames()

  const codeField = (name: string): LiveField => {
    const ofPages = own.get(name)
    const values = [...corpus.valuesOf(name), ...Array.from(ofPages?.values() ?? [], ({ value }) => value)]
    const { read, ...type } = name === NOTE ? NOTE_TYPE : codeTypeOf(values)
    const typed = (value: string | null): FieldValue => (value === null ? null : read(value))
    return {
      id: codeFieldId(name),
      label: name,
      about: name === NOTE ? 'The researcher’s note.' : 'A code. A page has that of its site, unless it has its own.',
      ...type,
      ...(isQuantity(type) && { scale: 'linear' }),
      code: { name, predicted: false },
      // A note gives the reason for one decision, and says nothing of the site's pages.
      pages: () => (id) =>
        typed(ofPages?.get(urls[id]!)?.value || (name === NOTE ? null : siteCode(graph.site[id]!, name))),
      ...(ofSites.includes(name) && { sites: () => (site) => typed(siteCode(site, name)) }),
    }
  }
  const predictedFields = ([name, codes]: [string, Map<string, PageCode>]): LiveField[] => [
    {
      id: codeFieldId(name, true),
      label: `${name} (predicted)`,
      about: 'Suggested from the coded pages, and not accepted yet.',
      type: 'category',
      valueType: 'string',
      code: { name, predicted: true },
      pages: () => (id) => codes.get(urls[id]!)?.value ?? null,
    },
    {
      id: confidenceId(name),
      label: `${name} (confidence)`,
      about: 'How sure that suggestion is, from 0 to 1.',
      type: 'number',
      valueType: 'double',
      scale: 'linear',
      pages: () => (id) => codes.get(urls[id]!)?.confidence ?? null,
    },
  ]
  const names = new Set([...ofSites, ...[...own.keys()].sort()])
  return [...names.values().map(codeField), ...predicted.entries().flatMap(predictedFields)]
}
