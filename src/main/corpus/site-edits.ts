// What each edit does to the site records.
import { NOTE, type CorpusEdit, type SiteStatus, type SplitRule } from '../../shared/corpus'
import { InputError } from '../../shared/errors'
import type { CorpusEvent } from '../../shared/study'
import { patternOf } from './authors'
import { toStart } from './corpus'
import { readDefinition, type Draft } from './draft'
import { takeTable } from './table-edit'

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
      const isLabel = !edit.as.prefixes.length && !draft.before.prefixesOf(edit.site).length
      const definition = isLabel ? edit.as : readDefinition(edit.as)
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
      if (edit.later) draft.update(edit.site, { split: widened(draft.get(edit.site).split, edit.later) })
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
    case 'domains':
      return { kind: 'domains', sites: draft.joinAccounts() }
    case 'table':
      return takeTable(draft, edit).event
  }
}

function decide(draft: Draft, sites: readonly { name: string; start: string[] }[], status: SiteStatus): string[] {
  for (const { name, start } of sites) {
    const isEntered = status === 'in' && !draft.before.entrances(name).length
    draft.update(name, { status, ...(isEntered && { start: start.filter(toStart) }) })
  }
  return sites.map(({ name }) => name)
}

function widened(rule: SplitRule | undefined, { like, except }: { like: string[]; except: string[] }): SplitRule {
  const patterns = new Set([...(rule?.patterns ?? []), ...like.map(patternOf)])
  // The longest pattern is tried first, as the longest prefix is.
  return {
    patterns: [...patterns].sort((a, b) => b.length - a.length),
    except: [...new Set([...(rule?.except ?? []), ...except])],
  }
}

function taken(name: string): InputError {
  return new InputError(`There is a site named ${name} already. Choose another name, or merge the two.`)
}

function requireFree({ before }: Draft, name: string, except: readonly string[]): void {
  if (!except.includes(name) && (before.records.has(name) || before.seedsOf(name).length)) throw taken(name)
}
