// A crawl file as the library hands it out. Each call reads the file as it is at that moment.
import { InputError } from '../../shared/errors'
import type { LensOptions } from '../../shared/lens'
import { compare } from './changes'
import { job, signalOf, warn, type Control } from './control'
import { exportCrawl } from './export'
import { catalogue, links, stats, subjects } from './reports'
import { learn } from './learn'
import { network } from './network'
import { concordance, evaluate, hits, search } from './search'
import { groups, record, sites } from './sites'
import { timeline } from './timeline'
import { words } from './words'

/** Each takes the file, then its options. */
const METHODS = {
  sites,
  groups,
  network,
  record,
  words,
  timeline,
  compare,
  search,
  hits,
  concordance,
  learn,
  evaluate,
  export: exportCrawl,
  stats,
  links,
  catalogue,
  subjects,
}

type Bound<Method> = Method extends (file: string, ...rest: infer Rest) => infer Result
  ? (...rest: { [At in keyof Rest]: Omit<NonNullable<Rest[At]>, keyof LensOptions> & LensOptions }) => Result
  : never

export type Study = { [Name in keyof typeof METHODS]: Bound<(typeof METHODS)[Name]> } & {
  readonly file: string
  /** Cancels the calls that are still at work. */
  close(): Promise<void>
}

/** Refuses what is no crawl file, and warns of one that may be incomplete. */
export async function inspect(file: string, control: Control): Promise<void> {
  warn(control, ...(await job('file.inspect', undefined, control, file)))
}

export async function open(file: string, control: Control = {}): Promise<Study> {
  await inspect(file, control)
  const closing = new AbortController()
  const running = new Set<Promise<unknown>>()
  const methods = Object.entries(METHODS).map(([name, method]) => {
    const bound = async (options: Control = {}): Promise<unknown> => {
      closing.signal.throwIfAborted()
      const signal = AbortSignal.any([closing.signal, signalOf(control), signalOf(options)])
      const work = method(file, { ...control, ...options, signal } as never)
      running.add(work)
      return work.finally(() => running.delete(work))
    }
    return [name, bound]
  })
  async function close(): Promise<void> {
    closing.abort(new InputError(`${file} has been closed.`))
    await Promise.allSettled(running)
  }
  return { ...Object.fromEntries(methods), file, close }
}
