// The choices of the lens, as the window and the captions name them.
import type { CountableLink } from '../lens'
import { ALL_TIME, INHERITED, periodInWords } from '../period'

export const LINK_KIND_NAMES: Record<CountableLink, string> = {
  text: 'In the text',
  template: 'In the template',
  comment: 'In comments',
  advert: 'Adverts',
  button: 'Buttons',
  embed: 'Third parties',
}

export function periodName(at: string): string {
  return at === ALL_TIME ? 'All time' : at === INHERITED ? 'Imported network' : periodInWords(at)
}
