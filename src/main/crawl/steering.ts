// What the researcher can ask of a crawl. Each command that shapes the result enters the study record.
import type { BrowserCookie } from '../../shared/api/sign-in'
import type { CorpusEdit, EditResult } from '../../shared/corpus'
import { InputError } from '../../shared/errors'
import { plural } from '../../shared/format'
import type { Seed } from '../../shared/seeds'
import { sourceProblem, type Settings } from '../../shared/settings'
import { isOffline } from '../../shared/status'
import { codeSeeds, editCorpus, keepSeedCodes } from '../corpus/edit'
import { readCorpus } from '../corpus/read'
import { redirectAmong } from '../graph/links'
import { hostOf, originOf } from '../graph/url'
import { beginPeriod } from '../store/periods'
import type { UserScript } from './context'
import type { Controller } from './controller'
import { gateAt } from './gates'
import { gainingFrom } from './missed'
import { FLAG, type Nodes } from './nodes'
import { cutOffAgain, overrule } from './overruling'
import { beginToday, requireOnline } from './periods'
import { archivedSeedProblem } from './rules/archived-seeds'
import { isExcluded } from './rules/exclusions'
import { outOfCorpus } from './rules/off-limits'

/** These change no decision about a node. */
const PACE: readonly string[] = ['delay', 'perHost', 'concurrency', 'timeout', 'retries', 'maxBytes', 'contact']

export class Steering {
  constructor(private readonly crawl: Controller) {}

  async configure(given: Partial<Settings>): Promise<void> {
    const { crawl } = this
    const before = crawl.context.settings()
    const differing = Object.entries(given).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key as keyof Settings]),
    )
    if (!differing.length) return
    const change = Object.fromEntries(differing) as Partial<Settings>
    const settings = { ...before, ...change }
    const problem = sourceProblem(settings)
    if (problem) throw new InputError(problem)
    if ('archive' in change || 'at' in change) await this.turnTo(settings)
    else crawl.setSettings(settings)
    crawl.record({ kind: 'settings', change })
    if (differing.every(([key]) => PACE.includes(key))) return
    this.queueAgain(gainingFrom(crawl.writer, this.nodes, before, crawl.context.settings()))
  }

  /** The researcher's yes to requests on the live web, from a study that was imported or crawled in an archive. */
  async goLive(at?: string): Promise<void> {
    const { crawl } = this
    if (crawl.writer.origin() === 'live') return
    await this.turnTo({ ...crawl.context.settings(), archive: '', at: '' }, at)
    this.note('Went on to crawl the live web.')
    crawl.replan()
  }

  /** Every capture stays. Each address is asked for again, unless the file has it in the new period. */
  private async turnTo(settings: Settings, today?: string): Promise<void> {
    const { crawl } = this
    const wasNetwork = crawl.writer.origin() === 'network'
    await crawl.restart(() => {
      if (settings.archive) beginPeriod(crawl.writer, settings.at)
      else beginToday(crawl.writer, crawl.context.now(), today)
      crawl.setSettings(settings)
    })
    if (wasNetwork) this.seedStarts(readCorpus(crawl.writer).starts())
  }

  /** Returns a sentence for each seed that will not be crawled. One that failed before gets another try. */
  addSeeds(given: readonly Seed[]): string[] {
    const { nodes } = this
    const { writer, context, inputs } = this.crawl
    const problems = given.map(({ url }) => archivedSeedProblem(url, context.settings()))
    const seeds = given.filter((_, i) => !problems[i])
    const unlocked = new Set(inputs.addLogins(seeds))
    for (const { url, bare } of seeds) writer.addSeed(nodes.intern(url), bare)
    codeSeeds(writer, seeds, context.now())
    const ids = new Set(seeds.map(({ url }) => nodes.find(url)))
    const isMeant = (id: number): boolean => ids.has(id) || (unlocked.size > 0 && unlocked.has(originOf(nodes.url(id))))
    this.reopen(isOffline(writer.origin()) ? [] : nodes.where((id) => isMeant(id) && mayPass(nodes, id)))
    const exclusions = writer.meta('exclusions') ?? []
    const { corpus } = this.crawl.load().recorder.plan
    const barred = seeds.flatMap(({ url }) => {
      const exclusion = exclusions.find((one) => isExcluded(url, [one], corpus.sites))
      if (exclusion) return `The seed ${url} is not crawled while ${exclusion} is excluded.`
      return outOfCorpus(corpus, url) ? `The seed ${url} is not crawled while its site is marked out.` : []
    })
    return [...problems.filter((problem) => problem !== null), ...barred]
  }

  /** Its pages stay, and what only it led to is not fetched any more. */
  removeSeed(id: number): void {
    const { writer } = this.crawl
    const seeds = writer.seeds()
    const seed = seeds.find(({ node }) => node === id)
    if (!seed) return
    if (seeds.length === 1) throw new InputError('This is the only seed. Add another before you remove it.')
    keepSeedCodes(writer, seed.url)
    writer.removeSeed(id)
    this.note(`Removed the seed ${seed.url}.`)
    this.crawl.replan()
  }

  /** For addresses that the researcher gave, which may lie in a private network as a seed may. */
  addLogins(seeds: readonly Seed[]): void {
    for (const { url } of seeds) this.crawl.context.guard.addSeed(hostOf(url))
    if (this.crawl.inputs.addLogins(seeds).length) this.enterSignedIn()
  }

  addCookies(cookies: readonly BrowserCookie[]): void {
    this.crawl.inputs.session.addCookies(cookies)
    this.enterSignedIn()
  }

  /** Returns how many nodes are queued again. robots.txt may have changed too, so it is asked anew. */
  retry(): number {
    requireOnline(this.crawl.writer.origin())
    const { nodes } = this
    const settings = this.crawl.context.settings()
    const unrendered = gainingFrom(this.crawl.writer, nodes, { ...settings, render: 'never' }, settings)
    if (unrendered.length) this.queueAgain(unrendered)
    return unrendered.length + this.reopen(nodes.where((id) => mayPass(nodes, id) || nodes.causes[id] === 'robots'))
  }

  /** Asks again for these nodes and the redirects that lead to them, whatever they answered. Returns how many that is. */
  refetch(ids: readonly number[]): number {
    const { nodes } = this
    const { writer } = this.crawl
    requireOnline(writer.origin())
    this.crawl.load().downloader.origins.forget()
    const redirects = nodes.where((id) => nodes.state(id) === 'redirect')
    const leadingTo = Map.groupBy(redirects, (id) => redirectAmong(writer.targets(nodes.response[id]!)))
    const all = new Set(ids.filter((id) => id < nodes.size))
    for (const id of all) if (!nodes.isPage(id)) for (const redirect of leadingTo.get(id) ?? []) all.add(redirect)
    const answered = [...all].filter((id) => nodes.response[id] || !nodes.has(id, FLAG.open))
    this.queueAgain(answered)
    return answered.filter((id) => nodes.again.has(id)).length
  }

  /** Requests these nodes next, whatever the scope, depth and page limits. robots.txt still holds. */
  fetchNow(ids: readonly number[]): void {
    const { writer } = this.crawl
    requireOnline(writer.origin())
    writer.setMeta('requested', [...new Set([...(writer.meta('requested') ?? []), ...ids])])
    this.note(`Asked for ${plural(ids.length, 'address', 'addresses')} beyond the crawl’s limits.`)
    this.crawl.replan()
  }

  setExclusions(exclusions: string[]): void {
    this.crawl.writer.setMeta('exclusions', exclusions)
    this.crawl.record({ kind: 'exclusions', exclusions })
    this.crawl.replan()
  }

  editCorpus(edit: CorpusEdit): EditResult {
    const { writer, context } = this.crawl
    const result = editCorpus(writer, edit, context.now())
    writer.noteChange()
    if (!result.replan) return result
    // The view shows the edit while this thread plans anew.
    this.crawl.commit()
    // Only a seed can go on as http:// when https:// does not answer.
    if (writer.origin() !== 'network')
      this.seedStarts(
        readCorpus(writer)
          .starts()
          .filter(({ bare }) => bare),
      )
    this.crawl.replan()
    return result
  }

  allowHole(id: number): void {
    const { writer } = this.crawl
    const hole = writer.holes().find((one) => one.id === id && !one.allowed)
    if (!hole) return
    overrule(writer, this.crawl.load().recorder, hole)
    this.note(`Chose to crawl the black hole ${hole.pattern} anyway.`)
    this.crawl.replan()
  }

  async cutHole(id: number): Promise<void> {
    const { crawl } = this
    const hole = crawl.writer.holes().find((one) => one.id === id && one.allowed)
    if (!hole) return
    const { nodes } = this
    // The rules remember that they were overruled, so they start afresh.
    await crawl.restart(() => cutOffAgain(crawl.writer, nodes, hole))
    this.note(`Cut the black hole ${hole.pattern} off again.`)
    crawl.replan()
  }

  /** What an earlier script refused is put to the new one, or fetched if there is none. */
  async setScript(script: UserScript | null): Promise<void> {
    const { writer, inputs } = this.crawl
    await inputs.setScript(script)
    if (writer.meta('script')?.sha256 === script?.sha256) return
    writer.setMeta('script', script && { name: script.name, sha256: script.sha256 })
    this.note(script ? `Used the script ${script.name} (SHA-256 ${script.sha256}).` : 'Stopped using the script.')
    const { nodes } = this
    for (let id = 0; id < nodes.size; id++) nodes.set(id, FLAG.vetted, false)
    this.reopen(nodes.where((id) => nodes.causes[id] === 'script'))
  }

  private get nodes(): Nodes {
    return this.crawl.load().recorder.nodes
  }

  private seedStarts(starts: readonly Seed[]): void {
    for (const { url, bare } of starts) this.crawl.writer.addSeed(this.nodes.intern(url), bare)
  }

  private note(text: string): void {
    this.crawl.record({ kind: 'steering', text })
  }

  /** What turned the robot away may let it in now. */
  private enterSignedIn(): void {
    const { nodes } = this
    const { writer, inputs } = this.crawl
    const wasRefused = (id: number): boolean =>
      gateAt(writer, nodes, id) !== null ||
      (nodes.causes[id] === 'status' && writer.response(nodes.response[id]!)?.status === 403)
    const ids = nodes.where((id) => inputs.session.isSignedIn(nodes.url(id)) && wasRefused(id))
    // A sign-in page that is only a redirect's end has nothing more to show.
    const isDoor = (id: number): boolean => nodes.state(id) === 'fetched' && nodes.isRedirectedTo(id)
    this.crawl.load().forgetSignOuts()
    this.queueAgain(ids.filter((id) => !isDoor(id)))
  }

  private queueAgain(ids: readonly number[]): void {
    const { nodes } = this
    for (const id of isOffline(this.crawl.writer.origin()) ? [] : ids) {
      if (nodes.has(id, FLAG.busy | FLAG.wrapper)) continue
      // A page or a redirect keeps its place in the graph until its new answer is there.
      if (!/fetched|redirect/.test(nodes.state(id))) nodes.reopen(id)
      nodes.setAgain(id, true)
    }
    this.crawl.replan()
  }

  private reopen(ids: readonly number[]): number {
    const { nodes } = this
    const idle = ids.filter((id) => !nodes.has(id, FLAG.busy))
    for (const id of idle) nodes.reopen(id)
    if (idle.length) this.crawl.load().downloader.origins.forget()
    this.crawl.replan()
    return idle.length
  }
}

/** Whether its verdict may be a passing fault. */
function mayPass(nodes: Nodes, id: number): boolean {
  return nodes.state(id) === 'failed' || /^(?:robots-unreadable|no-host|size|private)/.test(nodes.causes[id] ?? '')
}
