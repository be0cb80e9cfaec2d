// What the researcher can ask of the robot.
import { plural, shortAddress } from '../../shared/format'
import type { Scoring } from '../../shared/scoring'
import type { Seed } from '../../shared/seeds'
import { isRapidFire, leavesSeeds, type Settings } from '../../shared/settings'
import { isOffline } from '../../shared/status'
import { isTrying, keepScoring } from '../sidebar/study-scoring'
import { confirm } from '../ui/Confirm'
import { call } from './bridge'
import { setFilter, useApp } from './store'
import { attempt, notify } from './toasts'

const current = (): NonNullable<ReturnType<typeof useApp.getState>['status']> => useApp.getState().status!

/** The crawl and pace that the researcher last agreed to, so that they are asked only once. */
let agreed = ''

/** False if the pace is rapid fire on hosts that are not local, and the researcher thinks better of it. */
export async function acceptsPace(settings: Settings, reachesOut: boolean): Promise<boolean> {
  const pace = JSON.stringify([useApp.getState().crawl?.sessionId, settings.delay, settings.perHost])
  if (!isRapidFire(settings) || !(reachesOut || leavesSeeds(settings)) || pace === agreed) return true
  const accepted = await confirm({
    title: 'This pace is rapid fire',
    text:
      `${settings.delay} ms between requests, ${settings.perHost} at a time, can overload a server or get you blocked. ` +
      'Use it only on hosts that are yours, or whose owners agree.',
    yes: 'Use this pace',
  })
  if (accepted && useApp.getState().crawl) agreed = pace
  return accepted
}

const GOING_LIVE = {
  network:
    'This study was opened from a network. Orbweaver will now crawl the addresses of its sites, and keep the network as a period to compare with.',
  archive:
    'This study’s pages come from an archive. Orbweaver will now crawl the live sites from the seeds, and keep today’s pages as a period of their own. The archive’s pages stay.',
}

function asksToGoLive(): Promise<boolean> {
  const text = GOING_LIVE[current().origin === 'network' ? 'network' : 'archive']
  return confirm({ title: 'Go on to today’s web?', text, yes: 'Crawl the live web' })
}

/** False if the study was imported, and the researcher does not want it to make requests. */
async function mayRequest(): Promise<boolean> {
  if (!isOffline(current().origin)) return true
  if (!(await asksToGoLive())) return false
  await call('crawl.goLive', undefined)
  return true
}

export async function resume(): Promise<void> {
  if (current().phase === 'running' || !(await mayRequest())) return
  if (await acceptsPace(current().settings, current().reachesOut)) await call('crawl.resume')
}

export function togglePause(): void {
  attempt(current().phase === 'running' ? call('crawl.pause') : resume())
}

export async function configure(change: Partial<Settings>): Promise<boolean> {
  const settings = { ...current().settings, ...change }
  if (current().settings.archive && !settings.archive && !(await asksToGoLive())) return false
  if (!(await acceptsPace(settings, current().reachesOut))) return false
  // The robot follows the study's query, and not one that is only being tried.
  const { query } = useApp.getState().scoring
  if (settings.forms && !settings.formText && !current().settings.forms)
    change = { ...change, formText: query.slice(0, 200) }
  const turnsToBest = change.order === 'best' && current().settings.order !== 'best'
  if (turnsToBest && isTrying(useApp.getState())) await keepScoring()
  await call('crawl.configure', change)
  return true
}

/** Goes on with a setting that reads more. */
export async function readWith(change: Partial<Settings>): Promise<void> {
  if ((await mayRequest()) && (await configure(change))) await resume()
}

export async function followShortLinks(): Promise<void> {
  if (!isOffline(current().origin)) return readWith({ shortLinks: true })
  const text =
    'Orbweaver will ask the shorteners, on today’s web, where these links lead. It asks no other site, and the archive’s pages stay.'
  if (!(await confirm({ title: 'Follow the short links?', text, yes: 'Ask the shorteners' }))) return
  if (await configure({ shortLinks: true })) await call('crawl.resume')
}

/** A paused crawl stays paused; one that has ended goes on. */
export async function addSeeds(seeds: Seed[]): Promise<boolean> {
  const { settings, phase, counts } = current()
  if (!(await mayRequest()) || !(await acceptsPace(settings, await call('app.reachesOut', seeds)))) return false
  const [problem, ...more] = await call('crawl.addSeeds', seeds)
  if (problem)
    notify(more.length ? `${problem} The same goes for ${plural(more.length, 'other seed')}.` : problem, {
      isError: true,
    })
  if (phase === 'paused') notify(`Added ${plural(seeds.length, 'seed')}. Resume to crawl.`)
  else await resume()
  if (settings.maxPages && counts.fetched >= settings.maxPages) useApp.setState({ settingsOpen: true })
  return true
}

export async function removeSeed(id: number, url: string): Promise<void> {
  await call('crawl.removeSeed', id)
  notify(`Removed the seed ${shortAddress(url)}. Its pages stay.`, {
    action: { label: 'Undo', run: () => attempt(call('crawl.addSeeds', [{ url, bare: false }])) },
  })
}

/** Opens a browser window at the address. Once that is closed, the robot goes on with its cookies. */
export async function signIn(url: string): Promise<void> {
  if (await call('app.signIn', url)) await resume()
  else
    notify(
      'The site set no cookie, so nothing has changed for the robot. If it asks for a password in a box of the browser’s own, add the seed as https://user:password@host.',
    )
}

/** Asks for these nodes again, whatever they answered. Returns how many that is. */
export async function refetch(ids: number[]): Promise<number> {
  if (!(await mayRequest())) return 0
  const queued = await call('crawl.refetch', ids)
  if (queued) await resume()
  return queued
}

export async function retryFailures(): Promise<void> {
  if (!(await mayRequest())) return
  const queued = await call('crawl.retry')
  notify(queued ? `Trying ${plural(queued, 'address', 'addresses')} again.` : 'There is no failure to retry.')
  if (queued) await resume()
}

export async function fetchNow(ids: number[]): Promise<void> {
  if (!(await mayRequest()) || !(await acceptsPace(current().settings, true))) return
  await call('crawl.fetchNow', ids)
  await resume()
}

export async function allowHole(id: number): Promise<void> {
  if (!(await mayRequest())) return
  await call('crawl.allowHole', id)
  // The region is no black hole any more, so a view of it would be left with its entry alone.
  const { within } = useApp.getState().look.filter
  if (within?.kind === 'hole' && within.hole === id) setFilter({ within: null })
  await resume()
}

export async function exclude(exclusion: string): Promise<void> {
  await call('crawl.setExclusions', [...new Set([...current().exclusions, exclusion])])
  notify(`Excluded ${shortAddress(exclusion)}, and what was reached only through it.`, {
    action: { label: 'Undo', run: () => attempt(restore(exclusion)) },
  })
}

export function restore(exclusion: string): Promise<void> {
  return call(
    'crawl.setExclusions',
    current().exclusions.filter((other) => other !== exclusion),
  )
}

export function setScoring(change: Partial<Scoring>): void {
  const scoring = { ...useApp.getState().scoring, ...change }
  useApp.setState({ scoring })
  attempt(call('app.setScoring', scoring))
}
