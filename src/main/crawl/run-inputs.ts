// What one run is given that no file may keep: passwords, cookies, a script and a queue.
import type { Seed } from '../../shared/seeds'
import type { QueueAddress } from '../../shared/settings'
import type { CrawlStatus } from '../../shared/status'
import type { QueueOptions } from '../fetch/queue'
import { Session } from '../fetch/session'
import { originOf } from '../graph/url'
import type { UserScript, Workers } from './context'

type Surroundings = Pick<QueueOptions, 'guard' | 'settings' | 'now' | 'log'>

export class RunInputs {
  private readonly logins = new Map<string, string>()
  readonly session = new Session(this.logins)
  script: UserScript | null = null
  workers: Workers | null = null
  workerStatus: CrawlStatus['workers'] = null
  private queue: QueueAddress | null = null

  /** Returns the origins that now have a password. */
  addLogins(seeds: readonly Seed[]): string[] {
    const given = seeds.filter(({ login }) => login)
    for (const { url, login } of given) this.logins.set(originOf(url), login!)
    return given.map(({ url }) => originOf(url))
  }

  async setScript(script: UserScript | null): Promise<void> {
    await this.script?.close()
    this.script = script
  }

  /** A queue that cannot be reached is refused at once. */
  async setQueue(queue: QueueAddress | null, surroundings: Surroundings): Promise<void> {
    await this.disconnect()
    this.queue = this.workerStatus = null
    await this.connect(surroundings, queue)
    this.queue = queue
  }

  async connect(surroundings: Surroundings, queue = this.queue): Promise<void> {
    if (!queue || this.workers) return
    const { connectQueue } = await import('../fetch/queue')
    const onWorkers = (workers: CrawlStatus['workers']): void => void (this.workers && (this.workerStatus = workers))
    const { session } = this
    this.workers = await connectQueue(queue.url, { ...surroundings, session, secrets: queue.secrets, onWorkers })
    this.workerStatus = []
  }

  /** Leaves nothing in the queue. */
  async disconnect(): Promise<void> {
    const { workers } = this
    this.workers = null
    await workers?.close()
  }
}
