// What every function of the library takes besides its own options, and the checks and threads that follow from it.
import { z } from 'zod'
import type { ArgsOf, Progress, ResultOf } from '../../shared/api/call'
import type { JobCalls } from '../../shared/api/jobs'
import { InputError, validate } from '../../shared/errors'
import type { Job } from '../../shared/job'
import { lensSchema, type Lens } from '../../shared/lens'
import { withoutLogins } from '../../shared/secrets'
import { doJob } from '../runtime/jobs'
import { progressReporter } from '../runtime/jobs/progress'
import { runJob } from '../runtime/run-job'

export interface Control {
  /** Cancels the work. */
  signal?: AbortSignal
  onProgress?(progress: Progress): void
  /** Hears what a result leaves out. Without it, warnings go to `process.emitWarning`. */
  onWarning?(text: string): void
  /** For a front such as the command line: how it writes an option's name in a message. */
  nameOption?(key: string): string
  /** Works on the calling thread, which starts sooner but keeps that thread busy. */
  blocking?: boolean
}

const isControl = (key: string): boolean => /^(?:signal|nameOption|blocking|on[A-Z].*)$/.test(key)

export const filePath = z.string({ error: 'must be the path of a file' }).min(1, { error: 'must not be empty' })

export const nameOf = (control: Control, key: string): string => control.nameOption?.(key) ?? key

/** The options that were given, once they fit `shape`. A misspelt one is refused, as it would silently do nothing. */
export function checked<Shape extends z.ZodRawShape>(shape: Shape, options: Control): z.output<z.ZodObject<Shape>> {
  const given = Object.entries(options ?? {}).filter(([key, value]) => value !== undefined && !isControl(key))
  const unknown = given.find(([key]) => !Object.hasOwn(shape, key) && !Object.hasOwn(lensSchema.shape, key))
  if (unknown) throw new InputError(`There is no option ${nameOf(options, unknown[0])} here.`)
  return validate(z.object(shape), Object.fromEntries(given), (key) => nameOf(options, key))
}

export function warn(control: Control, ...texts: string[]): void {
  for (const text of texts.map(withoutLogins)) {
    if (control.onWarning) control.onWarning(text)
    else process.emitWarning(text, 'OrbweaverWarning')
  }
}

export const signalOf = (control: Control): AbortSignal => control.signal ?? new AbortController().signal

/** The lens among a call's options, which every call that reads a study takes. */
function lensIn(options: Control): Partial<Lens> {
  const given = Object.entries(options).filter(([, value]) => value !== undefined)
  return validate(lensSchema.partial(), Object.fromEntries(given), (key) => nameOf(options, key))
}

/** Does a job on the crawl in `file`. `given` is what differs from the scoring stored there. */
export async function job<Name extends keyof JobCalls>(
  name: Name,
  args: ArgsOf<JobCalls[Name]>,
  control: Control,
  file: Job['file'] = '',
  given: Job['scoring'] = {},
): Promise<ResultOf<JobCalls[Name]>> {
  const scoring = { ...lensIn(control), ...given }
  const signal = signalOf(control)
  const onProgress = (progress: Progress): void => control.onProgress?.(progress)
  try {
    return await (control.blocking
      ? doJob(name, args, { file, scoring, signal, progress: progressReporter(signal, onProgress) })
      : runJob(name, args, { file, scoring, signal, onProgress }))
  } catch (error) {
    signal.throwIfAborted()
    throw error
  }
}
