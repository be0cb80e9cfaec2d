// Visiting again, once or at an interval. It goes on whichever view or crawl is in front.
import { create } from 'zustand'
import { CHANGE_KINDS, describeChanges, isNotable, type ChangeSummary } from '../../shared/changes'
import { messageOf } from '../../shared/errors'
import { call } from '../app/bridge'
import { fileName, openCrawl } from '../app/files'
import { runTask } from '../app/jobs'
import { acceptsPace } from '../app/steering'
import { useApp } from '../app/store'
import { attempt, notify } from '../app/toasts'

/** A timer stands still while the computer sleeps, so the clock is read this often. */
const LOOK_EVERY_MS = 15_000

interface Visit {
  path: string
  summary: ChangeSummary
}

interface Series {
  every: number
  nextAt: number
  /** The last visit that was finished. */
  path: string
}

interface Visits {
  isVisiting: boolean
  series: Series | null
  latest: Visit | null
  /** For each crawl, the earlier one that the researcher chose. */
  chosen: Record<string, string>
}

export const useVisits = create<Visits>(() => ({ isVisiting: false, series: null, latest: null, chosen: {} }))

let timer = 0

/** The name of a crawl without the date of its visit. */
export const stemOf = (path: string): string => fileName(path).replace(/(?:-\d{4}-\d\d-\d\d(?:-\d+)?)?\.orb$/i, '')

export async function chooseEarlier(later: string): Promise<void> {
  const filters = [{ name: 'Crawls', extensions: ['orb'] }]
  const [path] = await call('app.pickFiles', { title: 'Compare with an earlier crawl', filters })
  if (path) useVisits.setState(({ chosen }) => ({ chosen: { ...chosen, [later]: path } }))
}

export async function showVisit(path: string): Promise<void> {
  await openCrawl(path)
  useApp.setState({ view: 'changes' })
}

export async function visitNow(path: string): Promise<void> {
  if (!(await acceptsThePace())) return
  const done = await visit(path)
  if (!done) return
  const { crawl, view } = useApp.getState()
  if (crawl?.path === path && view === 'changes') await showVisit(done.path)
  else await announce(done)
}

/** An interval of 0 ends the series. */
export async function repeat(path: string, every: number): Promise<void> {
  if (every && !(await acceptsThePace())) return
  clearInterval(timer)
  useVisits.setState({ series: every ? { every, nextAt: Date.now() + every, path } : null })
  if (every) timer = window.setInterval(() => attempt(visitIfDue()), LOOK_EVERY_MS)
}

function acceptsThePace(): Promise<boolean> {
  const { settings, reachesOut } = useApp.getState().status!
  return acceptsPace(settings, reachesOut)
}

async function visitIfDue(): Promise<void> {
  const { series, isVisiting } = useVisits.getState()
  if (!series || isVisiting || Date.now() < series.nextAt) return
  useVisits.setState({ series: { ...series, nextAt: Date.now() + series.every } })
  const done = await visit(series.path).catch(async (error: unknown) => {
    await tellSystem(`${stemOf(series.path)} could not be visited`, messageOf(error))
    throw error
  })
  if (done && CHANGE_KINDS.some((kind) => isNotable(kind) && done.summary.counts[kind])) await announce(done)
}

/** Null if it was cancelled. */
async function visit(earlier: string): Promise<Visit | null> {
  useVisits.setState({ isVisiting: true })
  try {
    // Swedish writes the local date as 2024-01-31.
    const path = await call(
      'app.newCrawlPath',
      `${stemOf(earlier).slice(0, 45)}-${new Date().toLocaleDateString('sv')}`,
    )
    const summary = await runTask(`Visiting ${stemOf(earlier)} again`, 'changes.visit', { path: earlier, output: path })
    if (!summary) {
      notify(`The visit was cancelled. What it fetched is in ${fileName(path)}.`)
      return null
    }
    useVisits.setState(({ series }) => ({
      latest: { path, summary },
      series: series?.path === earlier ? { ...series, path } : series,
    }))
    return { path, summary }
  } finally {
    useVisits.setState({ isVisiting: false })
  }
}

async function announce({ path, summary }: Visit): Promise<void> {
  const action = { label: 'Show', run: () => attempt(showVisit(path)) }
  notify(`${stemOf(path)}: ${describeChanges(summary)}`, { action })
  await tellSystem(`${stemOf(path)} was visited again`, describeChanges(summary))
}

function tellSystem(title: string, body: string): Promise<void> {
  return call('changes.notify', { title: title.slice(0, 200), body: body.slice(0, 1000) })
}
