// A worker: serves every crawl that it hears of on the queue, until it is told to stop.
import { once } from 'node:events'
import { VERSION } from '../../../shared/version'
import { Proxies } from '../http/proxies'
import { Assignment, type AssignmentOptions } from './assignment'
import { Broker } from './broker'
import { BEAT_MS, SILENT_BEATS, type Presence } from './protocol'

/** A coordinator may be busy with its file for a while, and a worker loses nothing by waiting. */
const PATIENT_BEATS = 5 * SILENT_BEATS

export interface WorkerOptions extends AssignmentOptions {
  signal: AbortSignal
  log(level: 'info' | 'warning', text: string): void
}

export async function work(url: string, options: WorkerOptions): Promise<void> {
  const { name, signal, log } = options
  // A wrong proxy setting is refused now, and not when a crawl comes.
  void new Proxies()
  const broker = await Broker.connect(url, (text) => log('warning', text))
  const crawls = new Map<string, { assignment: Assignment; from: string; connection: number; silence: number }>()
  const refused = new Set<string>()
  const endings = new Set<Promise<void>>()

  function announce(isLeaving = false): void {
    const tickets = [...crawls.values()].flatMap(({ assignment }) => [...assignment.tickets])
    broker.announce({ role: 'worker', id: broker.id, name, version: VERSION, tickets, isLeaving })
  }

  function end(id: string, how: string): void {
    const { assignment, from } = crawls.get(id)!
    crawls.delete(id)
    log('info', `The crawl on ${from} ${how}`)
    // Closing may write to the crawl's queues after its coordinator has cleared them.
    const ending = assignment.close().then(() => broker.clear(id))
    endings.add(ending)
    void ending.then(() => endings.delete(ending))
  }

  function hear({ id, name: from, version, connection, isLeaving }: Presence & { role: 'crawl' }): void {
    const crawl = crawls.get(id)
    if (version !== VERSION) {
      if (!refused.has(id))
        log('warning', `The crawl on ${from} is not served: it has version ${version}, and this is ${VERSION}`)
      refused.add(id)
    } else if (isLeaving) {
      if (crawl) end(id, 'has ended')
    } else if (crawl) {
      if (crawl.connection !== connection) crawl.assignment.abandon()
      Object.assign(crawl, { connection, silence: 0 })
    } else {
      log('info', `Working for a crawl on ${from}`)
      crawls.set(id, { assignment: new Assignment(broker, id, options), from, connection, silence: 0 })
      announce()
    }
  }

  broker.on('presence', (presence) => presence.role === 'crawl' && !signal.aborted && hear(presence))
  broker.on('message', (from, message) => crawls.get(from)?.assignment.receive(message))
  broker.on('reconnected', () => crawls.forEach(({ assignment }) => assignment.abandon()))
  const timer = setInterval(() => {
    if (!broker.isUp) return
    for (const [id, crawl] of crawls) if (++crawl.silence > PATIENT_BEATS) end(id, 'does not answer')
    announce()
  }, BEAT_MS)
  log('info', `Connected to ${broker.address} as ${name}`)

  if (!signal.aborted) await once(signal, 'abort')
  clearInterval(timer)
  const closings = [...crawls.values()].map(({ assignment }) => assignment.close())
  announce(true)
  await Promise.all([...closings, ...endings])
  broker.close()
}
