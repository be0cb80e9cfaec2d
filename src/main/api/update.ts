import { validate } from '../../shared/errors'
import { checked, filePath, job, type Control } from './control'

/**
 * Stores, in a file of an earlier release, what is otherwise worked out at each opening. Its results stay the same, and
 * that release can no longer open it. `pages` is how many were read again.
 */
export async function update(file: string, options: Control = {}): Promise<{ pages: number }> {
  checked({}, options)
  return { pages: await job('update.run', { path: validate(filePath, file) }, options) }
}
