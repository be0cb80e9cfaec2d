// What each edit does to the site records.
import { codeValue, NOTE, type CorpusEdit, type SiteStatus, type TableRow } from '../../shared/corpus'
import { InputError } from '../../shared/errors'
import type { CorpusEvent } from '../../shared/study'
import { toStart, type Corpus } from './corpus'
import { readDefinition, type Draft } from './draft'
import { toPrefix } from './prefixes'

/** Returns what to enter in the study record. */
export function editSites(draft: Draft, edit: Exclude<CorpusEdit, { kind: 'undo' }>): CorpusEvent {
  switch (edit.kind) {
    case 'decide':
      for (const { name } of edit.sites) draft.addNote(name, edit.note)
      return { ...edit, sites: decide(draft, edit.sites, edit.status) }
    case 'snowball':
      return { ...edit, sites: decide(draft, edit.sites, 'in') }
    case 'code':
      for (const [site, value] of edit.values) {
        draft.setCode(site, edit.name, value)
        if (edit.name !== NOTE) draft.addNote(site, edit.note)
      }
      return edit
    case 'define': {
      const definition = readDefinition(edit.as)
      requireFree(draft, definition.name, [edit.site])
      draft.merge([edit.site], definition.name)
      draft.define([definition])
      return { kind: 'define', site: edit.site, ...definition }
    }
    case 'split': {
      const parts = edit.parts.map(readDefinition)
      const names = new Set<string>()
      for (const { name } of parts) {
        if (name === edit.site || names.has(name)) throw taken(name)
        requireFree(draft, name, [])
        names.add(name)
      }
      draft.define(parts)
      if (edit.rest)
        draft.update(edit.site, {
          status: edit.rest === 'undecided' && !draft.corpus().seedsOf(edit.site).length ? null : edit.rest,
        })
      return { ...edit, parts }
    }
    case 'merge': {
      const sites = [...new Set(edit.sites)]
      requireFree(draft, edit.name, sites)
      draft.define([draft.merge(sites, edit.name)])
      return { ...edit, sites }
    }
    case 'table': {
      const counts = takeTable(draft, edit.rows)
      return { kind: 'table', source: edit.source, rows: edit.rows.length, sites: draft.changed(), ...counts }
    }
  }
}

function decide(draft: Draft, sites: readonly { name: string; start: string[] }[], status: SiteStatus): string[] {
  for (const { name, start } of sites) {
    const isEntered = status === 'in' && !draft.before.entrances(name).length
    draft.update(name, { status, ...(isEntered && { start: start.filter(toStart) }) })
  }
  return sites.map(({ name }) => name)
}

function taken(name: string): InputError {
  return new InputError(`There is a site named ${name} already. Choose another name, or merge the two.`)
}

function requireFree({ before }: Draft, name: string, except: readonly string[]): void {
  if (!except.includes(name) && (before.records.has(name) || before.seedsOf(name).length)) throw taken(name)
}

/** Only what differs is stored, so a table that comes back as it went out changes nothing. */
function takeTable(draft: Draft, given: readonly TableRow[]): { cleared: number; takenIn: number } {
  const { before } = draft
  const rows = given.map((row) => (row.prefixes.length ? row : { ...row, prefixes: knownPrefixes(before, row.name) }))
  draft.define(rows.map(readDefinition))
  const corpus = draft.corpus()
  const codeFor = codesByColumn(before, rows)
  let cleared = 0
  let takenIn = 0
  for (const { name, prefixes, start, codes, ...row } of rows) {
    const status = row.status ?? before.records.get(name)?.status ?? 'in'
    if (status !== corpus.status(name)) {
      draft.update(name, { status })
      if (status === 'in') takenIn++
    }
    const known = corpus.entrances(name)
    const starts = (start.length || known.length ? start : [prefixes[0]!]).filter(toStart)
    if (status === 'in' && starts.some((text) => !known.includes(text))) draft.update(name, { start: starts })
    const [now, earlier] = [corpus.codes(name), before.codes(name)]
    for (const [column, value] of codes) {
      const code = codeFor(column)
      // An empty cell does not clear what the site has only just taken over from another.
      if (value ? value === codeValue(now, code) : !codeValue(earlier, code)) continue
      if (!value) cleared++
      draft.setCode(name, code, value, corpus)
    }
  }
  return { cleared, takenIn }
}

/** A column is the code of its name in any letter case, unless that code has a column of its own. */
function codesByColumn(corpus: Corpus, rows: readonly TableRow[]): (column: string) => string {
  const columns = new Set(rows.flatMap(({ codes }) => codes.map(([column]) => column)))
  const names = corpus.codeNames()
  const unlisted = new Map(names.filter((name) => !columns.has(name)).map((name) => [name.toLowerCase(), name]))
  return (column) => (names.includes(column) ? column : (unlisted.get(column.toLowerCase()) ?? column))
}

function knownPrefixes({ sites, records }: Corpus, name: string): string[] {
  if (records.has(name)) return sites.named(name).prefixes
  if (/[.:]/.test(name) && toPrefix(name)) return [name]
  throw new InputError(`The table gives no prefix for ${name}, and there is no such site yet.`)
}
