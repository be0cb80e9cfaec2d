// Names the kind of a run of barren pages.
import type { BlackHoleKind } from '../../../shared/model'
import { parameterNames, parameters, SESSION_NAME } from './patterns'

export interface Member {
  id: number
  url: string
  /** The address of the page that named it. */
  from: string
  /** A hash of its text. */
  exact: number
  /** The link of another kind that was tried from it. */
  probe: number | undefined
}

export function diagnose(members: readonly Member[], areFilters: boolean): { kind: BlackHoleKind; evidence: string } {
  const distinct = (of: (member: Member) => unknown): number => new Set(members.map(of)).size
  const most = (test: (member: Member) => boolean): boolean => members.filter(test).length * 2 > members.length
  const pages = `${members.length} pages`
  const texts = distinct(({ exact }) => exact)

  // Filters come in changing sets, or several at a time with a few values each.
  const values = Map.groupBy(
    members.flatMap(({ url }) => parameters(url)),
    ([name]) => name,
  )
  const varied = [...values.values()].filter((uses) => new Set(uses.map(([, value]) => value)).size > 1)
  if (
    distinct(({ url }) => parameterNames(url)) >= 4 ||
    ((areFilters || varied.length >= 3) && !most((member) => step(member) !== null))
  ) {
    return { kind: 'duplicate-space', evidence: `${pages} combined the same filters anew and brought nothing new.` }
  }
  const newSession = most(({ url, from }) =>
    parameters(url).some(([name, value]) => SESSION_NAME.test(name) && !from.includes(`${name}=${value}`)),
  )
  const counts = most((member) => step(member) !== null) && distinct(step) * 3 < members.length
  if (newSession || (!counts && texts * 2 <= members.length)) {
    return { kind: 'duplicate-space', evidence: `${pages} at new addresses repeated text that was already seen.` }
  }
  return { kind: 'endless-sequence', evidence: `${pages} brought nothing new and led to more of their kind.` }
}

/** How the numbers in the address changed from the page before; null if anything else changed. */
function step({ url, from }: Member): string | null {
  const NUMBER = /(?<==)-\d+|\d+/g
  if (url.replace(NUMBER, '') !== from.replace(NUMBER, '')) return null
  const before = from.match(NUMBER) ?? []
  return (url.match(NUMBER) ?? []).map((number, i) => Number(number) - Number(before[i])).join()
}
