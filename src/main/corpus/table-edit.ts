// What a corpus table does to the sites.
import {
  codeValue,
  NOTE,
  type CorpusEdit,
  type Disagreement,
  type SiteDefinition,
  type TableChange,
  type TableRow,
} from '../../shared/corpus'
import { InputError } from '../../shared/errors'
import { codeFieldId } from '../../shared/fields'
import type { CorpusEvent } from '../../shared/study'
import { plainHost } from '../graph/url'
import { agreementOf } from './agreement'
import { toStart, type Corpus } from './corpus'
import { readDefinition, type Draft } from './draft'
import { addressIn, toPrefix, usualPrefix } from './prefixes'
import { foldCode, speller } from './spelling'
import { studyDigest } from './stamp'

type TableEdit = CorpusEdit & { kind: 'table' }
type TableEvent = CorpusEvent & { kind: 'table' }

/** A row, and the site that it speaks of. */
interface Placed {
  row: TableRow
  site: string
  /** The site's name before the table, if the row speaks of a whole site. */
  was: string | null
  definition?: SiteDefinition
  /** This study wrote the row, so only its edited cells count. */
  isOwn: boolean
  isEdited(column: string): boolean
}

/** A spreadsheet's cell holds no more than 32,767 characters. */
const CELL_LENGTH = 32_000

/** As many of a site's starts as a cell holds. */
export function writtenStarts(starts: readonly string[]): string[] {
  let length = 0
  return starts.filter((start) => (length += start.length + 1) <= CELL_LENGTH)
}

/** Only what differs is stored, so a table that comes back as it went out changes nothing. */
export function takeTable(draft: Draft, edit: TableEdit): { event: TableEvent; changes: TableChange[] } {
  const rows = edit.rows.flatMap((row) => place(draft, row) ?? [])
  draft.define(rows.flatMap(({ definition }) => definition ?? []))
  const corpus = draft.corpus()
  let takenIn = 0
  for (const placed of rows) {
    const { row, site, was } = placed
    const given = placed.isEdited('status') ? row.status : null
    const status = given ?? (placed.isOwn || (was && draft.knows(was)) ? corpus.status(site) : 'in')
    // In a study of the table alone, a site is there only by its record.
    if (status !== corpus.status(site) || (!placed.isOwn && status === 'undecided' && draft.hasNoAddresses())) {
      draft.update(site, { status })
      if (status === 'in') takenIn++
    }
    takeStarts(draft, corpus, placed, status === 'in')
  }
  const coding = takeCodes(draft, corpus, rows, edit.keep ?? [])
  const event = { kind: 'table' as const, source: edit.source, rows: edit.rows.length, sites: draft.changed(), takenIn }
  return { event: { ...event, ...coding }, changes: changesOf(draft, rows) }
}

/** Null for an unedited row of a site that is no more. */
function place(draft: Draft, row: TableRow): Placed | null {
  const { before } = draft
  const { name, prefixes, written } = row
  const isOwn = written?.study === studyDigest(draft.studyId)
  const isEdited = (column: string): boolean => !isOwn || !written.unedited.includes(column)
  const addresses = prefixes.length ? prefixes : /[.:]/.test(name) && toPrefix(name) ? [name] : []
  const wholes = addresses.map((text) => wholeSiteAt(before, text))
  const was = before.records.has(name) ? name : (wholes.find(Boolean) ?? null)
  const placed = (site: string, own?: string[]): Placed => ({
    row,
    site,
    was,
    isOwn,
    isEdited,
    definition: own && readDefinition({ name: site, prefixes: own }),
  })

  if (isOwn) {
    // The site may have been renamed, merged or given other prefixes since the row was written.
    const site = was ?? (addresses[0] && before.sites.nameOf(addressOf(addresses[0])))
    const now = site ? before.prefixesOf(site) : []
    if (site && isEdited('site')) return placed(name, now)
    if (site && isEdited('prefixes') && prefixes.length)
      return placed(site, site === name ? prefixes : [...now, ...prefixes])
    if (site) return placed(site)
    if (!row.codes.some(([code]) => isEdited(codeFieldId(code))) && !isEdited('status')) return null
  }
  if (!addresses.length && !was) {
    throw new InputError(`The table gives no prefix for ${name}, and there is no such site yet.`)
  }
  // An address alone does not rename the site that has it, and a name alone does not redefine one.
  const isNamed = was !== null && row.unnamed && before.sites.named(was).defined && wholes.every((site) => site === was)
  return was && (isNamed || !prefixes.length) ? placed(was) : placed(name, addresses)
}

/** A domain such as www.gov.uk keeps its `www.`. */
function addressOf(text: string): string {
  return (text.includes('*') ? undefined : toStart(text)?.url) ?? addressIn(toPrefix(text)!)
}

/** The site that has this very prefix. */
function wholeSiteAt({ sites }: Corpus, text: string): string | null {
  const prefix = usualPrefix(toPrefix(text)!)
  const site = sites.get(sites.of(addressOf(text)))
  return site.prefixes.some((own) => usualPrefix(plainHost(own)) === prefix) ? site.name : null
}

function takeStarts(draft: Draft, corpus: Corpus, { row, site, isOwn, isEdited }: Placed, isIn: boolean): void {
  const known = corpus.entrances(site)
  if (isOwn && isEdited('start')) {
    const seeds = new Set(corpus.seedsOf(site).flatMap(({ url, end }) => [url, end]))
    const all = new Set([...row.start, ...known.slice(writtenStarts(known).length)])
    return draft.update(site, { start: [...all].filter((text) => toStart(text) && !seeds.has(text)) })
  }
  const isTakenIn = isIn && corpus.status(site) !== 'in'
  if (!isIn || (isOwn && (known.length || !isTakenIn))) return
  const first = known.length
    ? undefined
    : (row.prefixes[0] ?? (isTakenIn && /[.:]/.test(row.name) ? row.name : undefined))
  const starts = (row.start.length || !first ? row.start : [first]).filter(toStart)
  if (starts.some((text) => !known.includes(text))) draft.update(site, { start: starts })
}

/** `keep` names the disagreements that are settled for the study's own value. */
function takeCodes(
  draft: Draft,
  corpus: Corpus,
  rows: readonly Placed[],
  keep: NonNullable<TableEdit['keep']>,
): Pick<TableEvent, 'cleared' | 'agreement' | 'disagreements'> {
  const kept = new Set(keep.map((pair) => JSON.stringify(pair)))
  const names = corpus.codeNames()
  const columns = rows[0]?.row.codes.map(([column]) => column) ?? []
  // A column is the code of its name in any letter case, unless that code has a column of its own.
  const others = names.filter((name) => !columns.includes(name))
  const result = {
    cleared: 0,
    agreement: [] as NonNullable<TableEvent['agreement']>,
    disagreements: [] as Disagreement[],
  }
  for (const column of new Set(rows.flatMap(({ row }) => row.codes.map(([name]) => name)))) {
    const code = names.includes(column) ? column : speller([NOTE, ...others])(column)
    const edited = rows.filter((placed) => placed.isOwn && placed.isEdited(codeFieldId(column)))
    const spell = code === NOTE ? String : speller(corpus.valuesOf(code, new Set(edited.map(({ site }) => site))))
    const pairs: string[][] = []
    let isSecondOpinion = false
    for (const { row, site, isOwn, isEdited } of rows) {
      const study = codeValue(corpus.codes(site), code) ?? ''
      const cell = row.codes.find(([name]) => name === column)?.[1] ?? ''
      const table = cell && spell(cell)
      const applies = isEdited(codeFieldId(column))
      if (study && table && (applies || study === table)) pairs.push([study, table])
      // A coder's empty cell says nothing. Only a cell that was emptied clears its code.
      if (!applies || table === study || (!table && !isOwn)) continue
      const disagrees = study && table && foldCode(study) !== foldCode(table)
      const isKept = kept.has(JSON.stringify([site, code]))
      if (disagrees) result.disagreements.push({ site, code, study, table, settled: isKept ? 'study' : 'table' })
      isSecondOpinion ||= Boolean(disagrees)
      if (!table) result.cleared++
      if (!isKept) draft.setCode(site, code, table, corpus)
    }
    isSecondOpinion ||= !rows[0]!.isOwn
    if (isSecondOpinion && pairs.length > 1 && code !== NOTE) result.agreement.push(agreementOf(code, pairs))
  }
  return result
}

function changesOf(draft: Draft, rows: readonly Placed[]): TableChange[] {
  const [before, after] = [draft.before, draft.corpus()]
  const earlier = new Map(rows.map(({ site, was }) => [site, was]))
  const cellsOf = (corpus: Corpus, site: string): Map<string, string> =>
    new Map([
      ['site', site],
      ['prefixes', corpus.prefixesOf(site).join(' ')],
      ['status', corpus.status(site)],
      ['start', corpus.entrances(site).join(' ')],
      ...Object.entries(corpus.codes(site)).map(([name, value]) => [codeFieldId(name), value] as const),
    ])
  const renamed = new Set(rows.flatMap(({ site, was }) => (was && was !== site ? was : [])))
  return draft.changed().flatMap((site) => {
    if (renamed.has(site) && !after.records.has(site)) return []
    const was = earlier.has(site) ? earlier.get(site) : site
    const from = was ? cellsOf(before, was) : new Map<string, string>()
    const to = cellsOf(after, site)
    if (!was) to.delete('site')
    // Its prefixes have all gone to other sites.
    if (!earlier.has(site) && !after.records.has(site))
      return [{ site, column: 'prefixes', from: from.get('prefixes')!, to: '' }]
    return [...new Set([...to.keys(), ...from.keys()])]
      .map((column) => ({ site, column, from: from.get(column) ?? '', to: to.get(column) ?? '' }))
      .filter((change) => change.from !== change.to)
  })
}
