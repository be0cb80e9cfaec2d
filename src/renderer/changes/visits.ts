// Visiting a crawl again. It goes on whichever view or crawl is in front.
import { create } from 'zustand'
import { describeChanges, type ChangeSummary } from '../../shared/changes'
import type { Repeat } from '../../shared/repeats'
import { call } from '../app/bridge'
import { fileName, openCrawl } from '../app/files'
import { runTask } from '../app/jobs'
import { acceptsPace } from '../app/steering'
import { useApp } from '../app/store'
import { attempt, notify } from '../app/toasts'

export interface Visit {
  path: string
  summary: ChangeSummary
  remarks: string[]
}

export type VisitChoices = Pick<Repeat, 'script' | 'live'>

export class LostSeries extends Error {}

export const describeVisit = ({ summary, remarks }: Visit): string => [describeChanges(summary), ...remarks].join(' ')

interface Visits {
  /** One visit at a time, so that two never share a host. */
  isVisiting: boolean
  /** For each crawl, the earlier one that the researcher chose. */
  chosen: Record<string, string>
}

export const useVisits = create<Visits>(() => ({ isVisiting: false, chosen: {} }))

/** The name of a crawl without the date of its visit. */
export const stemOf = (path: string): string => fileName(path).replace(/(?:-\d{4}-\d\d-\d\d(?:-\d+)?)?\.orb$/i, '')

export async function chooseEarlier(later: string): Promise<void> {
  const filters = [{ name: 'Crawls', extensions: ['orb'] }]
  const [path] = await call('app.pickFiles', { title: 'Compare with an earlier crawl', filters })
  if (path) useVisits.setState(({ chosen }) => ({ chosen: { ...chosen, [later]: path } }))
}

export async function showVisit(path: string): Promise<void> {
  if (useApp.getState().crawl?.path !== path) await openCrawl(path)
  useApp.setState({ view: 'changes' })
}

export function acceptsThePace(): Promise<boolean> {
  const { settings, reachesOut } = useApp.getState().status!
  return acceptsPace(settings, reachesOut)
}

/** Returns the visit, or null if it was cancelled. */
export async function visitNow(path: string, choices: VisitChoices): Promise<Visit | null> {
  const done = (await acceptsThePace()) ? await visit([path], choices) : null
  if (!done) return null
  const { crawl, view } = useApp.getState()
  if (crawl?.path === path && view === 'changes') await showVisit(done.path)
  else {
    const action = { label: 'Show', run: () => attempt(showVisit(done.path)) }
    notify(`${stemOf(path)}: ${describeVisit(done)}`, { action })
    await tellSystem(`${stemOf(path)} was visited again`, describeVisit(done))
  }
  return done
}

/** `paths` is the series so far, the newest first. Null if it was cancelled. */
export async function visit(paths: string[], choices: VisitChoices): Promise<Visit | null> {
  const earlier = paths[0]!
  useVisits.setState({ isVisiting: true })
  try {
    // Swedish writes the local date as 2024-01-31.
    const name = `${stemOf(earlier).slice(0, 45)}-${new Date().toLocaleDateString('sv')}`
    const path = await call('app.newCrawlPath', name)
    const done = await runTask(`Visiting ${stemOf(earlier)} again`, 'changes.visit', {
      paths,
      output: path,
      ...choices,
    })
    if (done && 'isLost' in done) {
      throw new LostSeries(
        `${fileName(earlier)} is no longer where it was, so the visits have ended. Open it and choose Repeat again.`,
      )
    }
    if (!done) notify(`The visit was cancelled. What it fetched is in ${fileName(path)}.`)
    return done && { path, ...done }
  } finally {
    useVisits.setState({ isVisiting: false })
  }
}

export function tellSystem(title: string, body: string): Promise<void> {
  return call('changes.notify', { title: title.slice(0, 200), body: body.slice(0, 1000) })
}
