import { CHANGE_NAMES, type ChangeKind } from '../../shared/changes'
import { SITE_CHANGE_NAMES, type SiteChangeKind } from '../../shared/site-changes'

export type Kind = ChangeKind | SiteChangeKind

/** From Okabe and Ito's set for colour-blind readers. The sign tells the kinds apart without colour. */
export const LOOKS: Record<Kind, { colour: string; sign: string }> = {
  new: { colour: '#009e73', sign: '+' },
  gone: { colour: '#d55e00', sign: '×' },
  moved: { colour: '#56b4e9', sign: '→' },
  changed: { colour: '#e69f00', sign: '~' },
  unlinked: { colour: '#cc79a7', sign: '–' },
  markup: { colour: '#a9b1bf', sign: '=' },
  unknown: { colour: '#a9b1bf', sign: '?' },
  came: { colour: '#009e73', sign: '+' },
  went: { colour: '#d55e00', sign: '×' },
  rose: { colour: '#56b4e9', sign: '↑' },
  fell: { colour: '#e69f00', sign: '↓' },
  regrouped: { colour: '#cc79a7', sign: '→' },
  edited: { colour: '#a9b1bf', sign: '~' },
  unobserved: { colour: '#a9b1bf', sign: '?' },
}

export const NAMES: Record<Kind, string> = { ...CHANGE_NAMES, ...SITE_CHANGE_NAMES }

/** A page or a site in the list and on the map. It is shown by the first of its kinds that is chosen. */
export interface Entry {
  key: string
  title: string
  subtitle: string
  kinds: Kind[]
}

export function moment(at: number | null): string {
  return at === null ? 'no date' : new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })
}
