// Every change to a corpus. The caller holds the file's one writer, and commits.
import { isDeepStrictEqual } from 'node:util'
import { NOTE, type Codes, type CorpusEdit, type EditResult, type PageCode, type SiteRecord } from '../../shared/corpus'
import { InputError } from '../../shared/errors'
import type { Seed } from '../../shared/seeds'
import { clearPredictions, pageCode, saveCode, saveSite, siteRecords } from '../store/corpus'
import { lastEdit, markUndone, type Replaced } from '../store/study-log'
import type { CrawlWriter } from '../store/writer'
import { joinCodes } from './corpus'
import { Draft } from './draft'
import { readCorpus, schemeless } from './read'
import { editSites } from './site-edits'
import { logStudy } from './study-log'

const UNCHANGED: EditResult = { entry: null, text: 'That changed nothing.', replan: false }

/** A refused edit has written nothing. */
export function editCorpus(writer: CrawlWriter, edit: CorpusEdit, now: number): EditResult {
  if (edit.kind === 'undo') return undo(writer, edit.entry, now)
  if (edit.kind === 'code' && edit.on === 'page') return codePages(writer, edit, now)
  const draft = new Draft(readCorpus(writer))
  const event = editSites(draft, edit)
  const changed = draft.changed()
  if (!changed.length && edit.kind !== 'snowball') return UNCHANGED
  const sites: Replaced['sites'] = changed.map((name) => [name, draft.before.records.get(name) ?? null])
  for (const name of changed) saveSite(writer, name, draft.records.get(name) ?? null)
  const replan = sites.some(([name, was]) => steersRobot(was, draft.records.get(name)))
  const seeds = replan
    ? draft
        .corpus()
        .starts()
        .flatMap(({ url, bare }) => (bare ? url : []))
    : []
  return { ...logStudy(writer, now, event, { sites, pages: [], seeds }), replan }
}

function steersRobot(...versions: [SiteRecord | null | undefined, SiteRecord | null | undefined]): boolean {
  const [before, after] = versions.map((record) => [
    record?.prefixes ?? [],
    record?.status ?? null,
    record?.start ?? [],
  ])
  return !isDeepStrictEqual(before, after)
}

function codePages(writer: CrawlWriter, edit: CorpusEdit & { kind: 'code' }, now: number): EditResult {
  const pages: Replaced['pages'] = []
  const set = (url: string, name: string, change: (was: string) => string): void => {
    const was = pageCode(writer, url, name)
    const value = change(was)
    if (value === was) return
    pages.push([url, name, was])
    saveCode(writer, 'page', url, name, value)
  }
  const { note } = edit
  for (const [url, value] of edit.values) {
    set(url, edit.name, () => value)
    if (note) set(url, NOTE, (was) => joinCodes([{ note: was }, { note }])['note']!)
  }
  return pages.length ? { ...logStudy(writer, now, edit, { sites: [], pages }), replan: false } : UNCHANGED
}

function undo(writer: CrawlWriter, entry: number | undefined, now: number): EditResult {
  const last = lastEdit(writer)
  if (!last) throw new InputError('There is nothing to undo.')
  if (entry !== undefined && entry !== last.id) {
    throw new InputError('The corpus has changed since. Undo the later changes first, in the Sites view.')
  }
  const { sites, pages, seeds = [] } = markUndone(writer, last.id)
  const brought = new Set(seeds.map(schemeless))
  for (const { node, url } of writer.seeds()) if (brought.has(schemeless(url))) writer.removeSeed(node)
  const current = new Map(siteRecords(writer).map((record) => [record.name, record]))
  for (const [name, record] of sites) saveSite(writer, name, record)
  for (const [url, name, value] of pages.toReversed()) saveCode(writer, 'page', url, name, value)
  const replan = sites.some(([name, was]) => steersRobot(was, current.get(name)))
  return { ...logStudy(writer, now, { kind: 'undo', entry: last.id, text: last.text }), replan }
}

/** Enters new seeds in the study record, and keeps the other columns of their list. */
export function codeSeeds(writer: CrawlWriter, seeds: readonly Seed[], now: number): void {
  const names = new Set<string>()
  for (const { url, codes = {} } of seeds) {
    for (const [name, value] of Object.entries(codes)) {
      saveCode(writer, 'seed', url, name, value)
      names.add(name)
    }
  }
  if (seeds.length) logStudy(writer, now, { kind: 'seeds', seeds: seeds.map(({ url }) => url), codes: [...names] })
}

/** The researcher's own code of the same name stands over a script's. */
export function setScriptCodes(writer: CrawlWriter, url: string, codes: Codes): void {
  for (const [name, value] of Object.entries(codes)) saveCode(writer, 'page', url, name, value, 'script')
}

/** Replaces the suggestions for one code. They change no code of the researcher's until a `code` edit accepts them. */
export function setPredictions(
  writer: CrawlWriter,
  name: string,
  predictions: readonly Pick<PageCode, 'url' | 'value' | 'confidence'>[],
): void {
  clearPredictions(writer, name)
  for (const { url, value, confidence } of predictions)
    saveCode(writer, 'page', url, name, value, 'predicted', confidence)
}
