import { count } from '../../../shared/format'
import type { StudyEvent } from '../../../shared/study'

const NAMED = 4
const LIST = new Intl.ListFormat('en-GB')

/** The events of one kind that were not undone. */
export type Events = <Kind extends StudyEvent['kind']>(kind: Kind) => (StudyEvent & { kind: Kind })[]

/** What is not a string is left out. */
export const and = (parts: Iterable<unknown>): string =>
  LIST.format([...parts].filter((part) => typeof part === 'string'))

export function some(names: Iterable<string>): string {
  const all = [...new Set(names)]
  return and(all.length > NAMED ? [...all.slice(0, NAMED - 1), `${count(all.length - NAMED + 1)} others`] : all)
}
