import type { ChangeKind } from '../../shared/changes'

/** From Okabe and Ito's set for colour-blind readers. The sign tells the kinds apart without colour. */
export const LOOKS: Record<ChangeKind, { colour: string; sign: string }> = {
  new: { colour: '#009e73', sign: '+' },
  gone: { colour: '#d55e00', sign: '×' },
  moved: { colour: '#56b4e9', sign: '→' },
  changed: { colour: '#e69f00', sign: '~' },
  unlinked: { colour: '#cc79a7', sign: '–' },
  markup: { colour: '#a9b1bf', sign: '=' },
  unknown: { colour: '#a9b1bf', sign: '?' },
}

export function moment(at: number | null): string {
  return at === null ? 'no date' : new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })
}
