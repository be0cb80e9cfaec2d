// What the menus of the map and the tables offer for the corpus.
import { STATUSES } from '../../shared/corpus'
import { useApp } from '../app/store'
import { attempt } from '../app/toasts'
import type { MenuItem } from '../ui/Menu'
import { openCorpusDialog } from './open-dialogs'
import { decide } from './edits'

const isReadOnly = (): boolean => useApp.getState().status?.readOnly ?? true

/** The ways to define these sites anew. */
export function definitionItems(sites: string[]): NonNullable<MenuItem>[] {
  const site = sites[0]!
  const merge = { label: 'Merge…', run: () => openCorpusDialog({ kind: 'merge', sites }) }
  if (sites.length > 1) return [merge]
  return [
    { label: 'Split…', run: () => openCorpusDialog({ kind: 'split', site }) },
    merge,
    { label: 'Rename or redefine…', run: () => openCorpusDialog({ kind: 'define', site }) },
  ]
}

export function siteMenuItems(sites: string[]): MenuItem[] {
  if (isReadOnly()) return []
  return [
    ...STATUSES.map((status) => ({ label: `Mark as ${status}`, run: () => attempt(decide(sites, status)) })),
    { label: 'Code…', run: () => openCorpusDialog({ kind: 'code', on: 'site', targets: sites }) },
    null,
    ...definitionItems(sites),
  ]
}

export function pageMenuItems(url: string, site: string): MenuItem[] {
  if (isReadOnly()) return []
  return [
    null,
    { label: 'Code this page…', run: () => openCorpusDialog({ kind: 'code', on: 'page', targets: [url] }) },
    { label: `Split the site ${site}…`, run: () => openCorpusDialog({ kind: 'split', site }) },
  ]
}
