// A crawl whose requests, reading and rendering are done by workers on other machines.
import { setTimeout as sleep } from 'node:timers/promises'
import { InputError, messageOf } from '../../../shared/errors'
import type { Settings } from '../../../shared/settings'
import { hostOf } from '../../graph/url'
import type { Renderer } from '../browser/renderer'
import type { Fetcher, FetchRequest, Reply } from '../fetcher'
import type { AddressGuard } from '../http/addresses'
import { CANCELLED, failed } from '../http/failures'
import type { Session } from '../session'
import { Broker } from './broker'
import { Dispatcher, type DispatcherEvents } from './dispatcher'
import type { Tasks } from './protocol'

export type { WorkerStatus } from './dispatcher'

const SECRETS = 'Passwords and cookies go to workers only with --queue-secrets'

export interface QueueOptions extends DispatcherEvents {
  guard: AddressGuard
  session: Session
  /** Lets passwords and cookies pass through the queue's server. */
  secrets?: boolean
  settings(): Pick<Settings, 'timeout' | 'contact' | 'delay'>
  now(): number
}

export async function connectQueue(url: string, options: QueueOptions): Promise<Workers> {
  if (options.session.hasSecrets && !options.secrets) throw new InputError(`${SECRETS}.`)
  const broker = await Broker.connect(url, (text) => options.log('warning', text))
  return new Workers(new Dispatcher(broker, options), options)
}

export class Workers implements Fetcher, Renderer {
  /** When the latest request to each host was let go. */
  private readonly starts = new Map<string, number>()

  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly options: QueueOptions,
  ) {}

  async fetch(request: FetchRequest, signal?: AbortSignal): Promise<Reply> {
    const { session, secrets } = this.options
    const refused = (why: string): Reply => ({ response: null, body: null, failure: failed('local', why) })
    if (!secrets && session.isSignedIn(request.url)) return refused(SECRETS)
    try {
      return this.take(request.url, await this.dispatcher.run('fetch', { input: () => this.release(request), signal }))
    } catch (error) {
      return signal?.aborted ? { response: null, body: null, failure: CANCELLED } : refused(messageOf(error))
    }
  }

  /** Has a worker's `read` function answer the request. */
  read<Request, Result>(request: Request): Promise<Result> {
    return this.dispatcher.run('read', { input: () => request }) as Promise<Result>
  }

  readonly render: Renderer['render'] = (page, send) => this.dispatcher.run('render', { input: () => page, send })

  close(): Promise<void> {
    return this.dispatcher.close()
  }

  /** Requests that have waited for a worker together must not reach their host together. */
  private async release(request: FetchRequest): Promise<Tasks['fetch']['input']> {
    const { guard, session, secrets, settings, now } = this.options
    const { timeout, contact, delay } = settings()
    const host = hostOf(request.url)
    const start = Math.max(now(), (this.starts.get(host) ?? -Infinity) + delay)
    this.starts.set(host, start)
    if (start > now()) await sleep(start - now(), null, { ref: false })
    const credentials = secrets ? session.headersFor(request.url) : null
    return {
      request,
      settings: { timeout, contact },
      ranges: guard.ranges,
      isSeed: guard.isUnresolvedSeed(host),
      credentials,
    }
  }

  private take(url: string, { reply, ranges, age, cookies }: Tasks['fetch']['output']): Reply {
    const { guard, session, now } = this.options
    const { response } = reply
    guard.adopt(ranges, response ? hostOf(url) : '')
    if (response) response.startedAt = now() - age
    if (typeof cookies === 'string') session.keep(url, cookies)
    else if (cookies && response?.headers['location']) {
      this.dispatcher.warnOnce(
        `${hostOf(url)} may need its cookies, which each worker keeps to itself without --queue-secrets`,
      )
    }
    return reply
  }
}
