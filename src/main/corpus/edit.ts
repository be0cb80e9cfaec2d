// Every change to a corpus. The caller holds the file's one writer, and commits.
import { isDeepStrictEqual } from 'node:util'
import {
  NOTE,
  type Codes,
  type CorpusEdit,
  type EditResult,
  type PageCode,
  type SiteRecord,
  type TablePreview,
} from '../../shared/corpus'
import { InputError } from '../../shared/errors'
import { isSecretName } from '../../shared/secrets'
import type { Seed } from '../../shared/seeds'
import type { CorpusEvent } from '../../shared/study'
import { clearPredictions, pageCode, pageCodes, saveCode, saveSite, siteRecords } from '../store/corpus'
import type { CrawlReader } from '../store/reader'
import { lastEdit, markUndone, type Replaced } from '../store/study-log'
import type { CrawlWriter } from '../store/writer'
import { joinCodes, type Corpus } from './corpus'
import { Draft } from './draft'
import { schemeless } from './read'
import { editSites } from './site-edits'
import { speller } from './spelling'
import { studyDigest } from './stamp'
import { logStudy } from './study-log'
import { takeTable } from './table-edit'

const UNCHANGED: EditResult = { entry: null, text: 'That changed nothing.', replan: false }

/** A refused edit has written nothing. */
export function editCorpus(writer: CrawlWriter, given: CorpusEdit, now: number): EditResult {
  if (given.kind === 'undo') return undo(writer, given.entry, now)
  const draft = new Draft(writer)
  const edit = given.kind === 'code' ? respelt(writer, draft.before, given) : given
  if (edit.kind === 'code' && edit.on === 'page') return codePages(writer, edit, now)
  return store(writer, draft, editSites(draft, edit), now)
}

export function previewTable(reader: CrawlReader, edit: CorpusEdit & { kind: 'table' }): TablePreview {
  const draft = new Draft(reader)
  const { event, changes } = takeTable(draft, edit)
  const isOwn = edit.rows.some(({ written }) => written?.study === studyDigest(draft.studyId))
  return { changes, agreement: event.agreement ?? [], disagreements: event.disagreements ?? [], isOwn }
}

/** Makes the codes that a seed brought its site's own, so that they stay when the seed is removed. */
export function keepSeedCodes(writer: CrawlWriter, url: string): void {
  const draft = new Draft(writer)
  const { before } = draft
  const seed = before.seeds.find((one) => one.url === url)
  for (const site of new Set(seed && [seed.url, seed.end].map((address) => before.sites.nameOf(address)))) {
    draft.update(site, { codes: { ...draft.get(site).codes, ...before.codes(site) } })
  }
  for (const name of draft.changed()) saveSite(writer, name, draft.records.get(name) ?? null)
}

/** The edit with its code and values spelt as the study has them. Coding all that have a value can spell it anew. */
function respelt(reader: CrawlReader, corpus: Corpus, edit: CorpusEdit & { kind: 'code' }): typeof edit {
  const ofPages = pageCodes(reader).filter(({ origin }) => origin !== 'predicted')
  const name = speller([NOTE, ...corpus.codeNames(), ...ofPages.map((code) => code.name)])(edit.name)
  if (isSecretName(name)) throw new InputError(`A code cannot be named “${name}”, since passwords are never stored.`)
  if (name === NOTE) return { ...edit, name }
  const targets = new Set(edit.values.map(([target]) => target))
  const others = ofPages.filter((code) => code.name === name && !targets.has(code.url)).map(({ value }) => value)
  const spell = speller([...corpus.valuesOf(name, targets), ...others])
  return { ...edit, name, values: edit.values.map(([target, value]) => [target, spell(value)]) }
}

function store(writer: CrawlWriter, draft: Draft, event: CorpusEvent, now: number): EditResult {
  const changed = draft.changed()
  // A round that found nothing, and a second coder's values, belong in the record all the same.
  const isNews = event.kind === 'snowball' || (event.kind === 'table' && event.disagreements?.length)
  if (!changed.length && !isNews) return UNCHANGED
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
    record?.split,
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
