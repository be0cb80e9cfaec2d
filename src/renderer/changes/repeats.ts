// Visits at an interval. Each crawl has its own, and one that fell due while the window was closed is made at the start.
import { create } from 'zustand'
import { isNews as isWorthTelling } from '../../shared/changes'
import { messageOf } from '../../shared/errors'
import { filesOf, type Outcome, type Repeat } from '../../shared/repeats'
import { call } from '../app/bridge'
import { useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { acceptsThePace, describeVisit, LostSeries, stemOf, tellSystem, useVisits, visit } from './visits'
import type { Visit, VisitChoices } from './visits'

/** A timer stands still while the computer sleeps, so the clock is read this often. */
const LOOK_EVERY_MS = 15_000
/** A laptop that has just woken often has no network yet, and a weekly visit should not be lost to that. */
const RETRY_AFTER_MS = 15 * 60_000
const OUTCOMES_KEPT = 200

export const useRepeats = create<{ repeats: Repeat[] }>(() => ({ repeats: [] }))

export const repeatOf = (repeats: Repeat[], path: string): Repeat | undefined =>
  repeats.find((repeat) => filesOf(repeat).includes(path))

/** Returns the function that ends the looking. */
export function startRepeats(): () => void {
  const look = (): void => attempt(visitIfDue())
  attempt(
    call('changes.repeats')
      .then((repeats) => useRepeats.setState({ repeats }))
      .then(look),
  )
  const timer = setInterval(look, LOOK_EVERY_MS)
  return () => clearInterval(timer)
}

function save(repeats: Repeat[]): void {
  // An ended series is kept only until its news has been seen.
  const kept = repeats.filter(({ every, outcomes }) => every || outcomes.some(({ isNews }) => isNews))
  useRepeats.setState({ repeats: kept })
  attempt(call('changes.saveRepeats', kept))
}

/** `path` is any file of the series. */
function update(path: string, change: (repeat: Repeat) => Partial<Repeat>): void {
  const { repeats } = useRepeats.getState()
  const found = repeatOf(repeats, path)
  if (found) save(repeats.with(repeats.indexOf(found), { ...found, ...change(found) }))
}

/** An interval of 0 ends the series. */
export async function setRepeat(path: string, every: number, choices: VisitChoices = {}): Promise<void> {
  if (every && !(await acceptsThePace())) return
  const timing = { every, nextAt: Date.now() + every, ...choices }
  const { repeats } = useRepeats.getState()
  if (repeatOf(repeats, path)) update(path, () => timing)
  else save([...repeats, { first: path, latest: path, outcomes: [], ...timing }])
}

/** Marks the outcome of one visit as seen, or those of the whole series. */
export function markSeen(path: string, only?: Outcome): void {
  update(path, ({ outcomes }) => ({
    outcomes: outcomes.map((one) => (only && one !== only ? one : { ...one, isNews: false })),
  }))
}

/** Makes a visit the latest of the series that `earlier` belongs to, if there is one. */
export function addToSeries(earlier: string, done: Visit, isNews: boolean): void {
  const { path } = done
  const outcome = { at: Date.now(), path, text: describeVisit(done), isNews }
  update(earlier, ({ outcomes }) => ({ latest: path, outcomes: [outcome, ...outcomes].slice(0, OUTCOMES_KEPT) }))
}

async function visitIfDue(): Promise<void> {
  const { crawl, status } = useApp.getState()
  const isBeingCrawled = (repeat: Repeat): boolean =>
    status?.phase === 'running' && filesOf(repeat).includes(crawl!.path)
  const due = useRepeats
    .getState()
    .repeats.find((repeat) => repeat.every && repeat.nextAt <= Date.now() && !isBeingCrawled(repeat))
  if (!due || useVisits.getState().isVisiting) return
  const { first, script, live } = due
  const began = Date.now()
  try {
    const done = await visit(filesOf(due), { script, live })
    // Only now, so that a visit that the window's closing cuts short is still due.
    update(first, ({ every }) => ({ nextAt: began + every }))
    if (!done) return
    const isNews = isWorthTelling(done.summary) || done.remarks.length > 0
    addToSeries(first, done, isNews)
    if (isNews) attempt(tellSystem(`${stemOf(first)} was visited again`, describeVisit(done)))
  } catch (error) {
    const failure = { at: Date.now(), path: null, text: messageOf(error), isNews: true }
    const isSecond = due.outcomes[0]?.path === null
    update(first, ({ every, outcomes }) => ({
      every: error instanceof LostSeries ? 0 : every,
      nextAt: Date.now() + (isSecond ? every : Math.min(every, RETRY_AFTER_MS)),
      outcomes: [failure, ...outcomes].slice(0, OUTCOMES_KEPT),
    }))
    if (!isSecond) await tellSystem(`${stemOf(first)} could not be visited`, failure.text)
  }
}
