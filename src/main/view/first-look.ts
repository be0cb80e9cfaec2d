// How a study looks when it is opened.
import { readSavedLayout, type SavedLayout } from '../../shared/map/layout'
import { readCorpus } from '../corpus/read'
import type { CrawlReader } from '../store/reader'
import { MANY_SITES } from './scene-values'

/** The window waits for this, so only the start of a large crawl is looked at. */
const NODES_READ = 20_000

/** As it was left. Otherwise a study of many sites opens on its map, unless it has a query, which asks for pages. */
export function firstLook(reader: CrawlReader): SavedLayout {
  const note = reader.meta('note:layout')
  const saved = readSavedLayout(note)
  if (reader.origin() === 'network') return { ...saved, level: 'sites' }
  const wasChosen = typeof note === 'object' && note !== null && 'level' in note
  return wasChosen || reader.scoring().query.trim() || !hasManySites(reader) ? saved : { ...saved, level: 'sites' }
}

function hasManySites(reader: CrawlReader): boolean {
  const { records, seeds, sites } = readCorpus(reader)
  const names = new Set(seeds.map(({ end }) => sites.nameOf(end)))
  for (const { name, status } of records.values()) if (status === 'in') names.add(name)
  for (const { url, state } of reader.facts().take(NODES_READ)) {
    if (names.size >= MANY_SITES) break
    if (state === 'fetched') names.add(sites.nameOf(url))
  }
  return names.size >= MANY_SITES
}
