import { redirectOf } from '../store/captures'
import { codesByTarget, siteRecords } from '../store/corpus'
import type { CrawlReader } from '../store/reader'
import { Corpus } from './corpus'

export { corpusVersion, pageCodes as readPageCodes } from '../store/corpus'

/** A bare name that went on as http:// is still the same seed. */
export const schemeless = (url: string): string => url.slice(url.indexOf(':'))

export function readCorpus(reader: CrawlReader): Corpus {
  const codes = new Map(Array.from(codesByTarget(reader, 'seed'), ([url, own]) => [schemeless(url), own]))
  const seeds = reader.seeds().map(({ node, url }) => ({
    url,
    end: endOf(reader, node) ?? url,
    codes: codes.get(schemeless(url)) ?? {},
  }))
  return new Corpus(siteRecords(reader), seeds)
}

/** In whichever period the seed redirected. Null if its redirects go round. */
function endOf(reader: CrawlReader, seed: number): string | null {
  const passed = new Set<number>()
  for (let id = seed; !passed.has(id);) {
    passed.add(id)
    const next = redirectOf(reader, id)
    if (next < 0) return reader.factsOf(id).url
    id = next
  }
  return null
}
