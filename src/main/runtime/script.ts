// The researcher's script, on a thread of its own, which is ended and started again when a call never returns.
import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { basename, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { codeOf, InputError, messageOf } from '../../shared/errors'
import type { UserScript } from '../crawl/context'
import { Thread } from './thread'
import type { ScriptThread } from './threads/script'

const LIMIT_SECONDS = 10
const LIMITS = { maxOldGenerationSizeMb: 1024 }

/** Throws an InputError for a file that is no script. */
export async function loadScript(path: string, limitSeconds = LIMIT_SECONDS): Promise<UserScript> {
  const address = pathToFileURL(resolve(path)).href
  let thread: Thread<ScriptThread> | undefined
  let last: Promise<unknown> = Promise.resolve()
  let isClosed = false

  async function timed<Result>(work: Promise<Result>): Promise<Result> {
    let timer: NodeJS.Timeout | undefined
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        reject(new Error(`it took more than ${limitSeconds} s`))
        void thread?.terminate()
      }, limitSeconds * 1000)
    })
    return Promise.race([work, late]).finally(() => clearTimeout(timer))
  }

  async function start(): Promise<string[]> {
    thread = new Thread<ScriptThread>('script', { resourceLimits: LIMITS })
    await thread.call('ready')
    return timed(thread.call('load', address))
  }

  /** One call at a time, so that the one that hangs is the one that fails. */
  function inTurn<Result>(call: (on: Thread<ScriptThread>) => Promise<Result>): Promise<Result> {
    const run = async (): Promise<Result> => {
      if (isClosed) throw new Error('it was taken off')
      if (!thread!.isAlive) await start()
      return timed(call(thread!))
    }
    return (last = last.then(run, run)) as Promise<Result>
  }

  async function close(): Promise<void> {
    isClosed = true
    await thread?.terminate()
  }

  try {
    const sha256 = createHash('sha256')
      .update(await readFile(path))
      .digest('hex')
    const hooks = await start()
    if (!hooks.length) throw new Error('it exports neither shouldFetch nor onPage')
    return {
      name: basename(path),
      sha256,
      shouldFetch: hooks.includes('shouldFetch') ? (it) => inTurn((on) => on.call('shouldFetch', it)) : undefined,
      onPage: hooks.includes('onPage') ? (page) => inTurn((on) => on.call('onPage', page)) : undefined,
      close,
    }
  } catch (error) {
    await close()
    const why = codeOf(error) === 'ENOENT' ? 'there is no such file' : messageOf(error)
    throw new InputError(`The script ${path} cannot be used: ${why.replace(/\.$/, '')}.`)
  }
}
