// The crawl that fetches a search engine's results and their neighbourhoods, and keeps the results in its file.
import { z } from 'zod'
import { resultListSchema, type ResultList } from '../../shared/api/ranking'
import { InputError } from '../../shared/errors'
import type { Scoring } from '../../shared/scoring'
import type { Seed } from '../../shared/seeds'
import { DEFAULT_SETTINGS, type Settings } from '../../shared/settings'
import type { NewCrawl } from '../crawl/new-crawl'
import { isFileExtension } from '../readers/extensions'
import { extensionOf } from '../graph/url'
import { SAMPLE } from '../sample'
import type { CrawlReader } from '../store/reader'

const NOTE = 'note:rerank'
/** Kept apart from the crawl's scoring, which the researcher may change. */
const QUERY_NOTE = 'note:rerank-query'

export type StoredList = ResultList & { query: string }

export function resultsCrawl(lists: ResultList[], scoring: Scoring, settings: Partial<Settings>): NewCrawl {
  const byUrl = new Map<string, Seed>()
  for (const { results } of lists) for (const { score: _, id: __, ...seed } of results) byUrl.set(seed.url, seed)
  const seeds = [...byUrl.values()]
  return {
    seeds,
    scoring,
    settings: { ...DEFAULT_SETTINGS, scope: 'web', depth: scoring.k, ...settings },
    meta: {
      [NOTE]: lists.map((list) => ({
        ...list,
        results: list.results.map(({ url, bare, score, id }) => ({ url, bare, score, id })),
      })),
      [QUERY_NOTE]: scoring.query,
      sample: seeds.every(({ url }) => SAMPLE.hosts.some((host) => url.startsWith(`http://${host}/`))),
      // Seeds are the first nodes. Asked for by name, they are fetched even once their neighbours have used up a limit.
      requested: seeds.flatMap(({ url }, node) => (isFileExtension(extensionOf(url)) ? [] : node)),
    },
  }
}

/** A list without a query of its own gets `query`, or else the one that the results were fetched for. */
export function storedLists(reader: CrawlReader, query?: string): StoredList[] {
  const lists = z.array(resultListSchema).safeParse(reader.meta(NOTE) ?? [])
  if (!lists.success) throw new InputError(`The search results in ${reader.path} are damaged.`)
  const shared = query ?? z.string().catch(reader.scoring().query).parse(reader.meta(QUERY_NOTE))
  return lists.data.map((list) => ({ ...list, query: list.query ?? shared }))
}
