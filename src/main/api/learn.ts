import { z } from 'zod'
import { InputError } from '../../shared/errors'
import { toSave, type Learnt, type LearntRow } from '../../shared/learning'
import { Crawl } from '../runtime/crawl'
import { checked, filePath, job, nameOf, warn, type Control } from './control'

export interface LearnOptions extends Control {
  /** A table with the columns `url` and `label`. */
  examples?: string
  /** The code whose pages are the examples. With `examples`, the name under which they are saved. */
  code?: string
  /** Keeps the suggestions in the crawl file, and a table's examples as codes. */
  save?: boolean
  /** Also writes the rows there, as CSV. */
  output?: string
}

const shape = {
  examples: filePath.optional(),
  code: z.string().trim().min(1, { error: 'must not be empty' }).max(200).optional(),
  save: z.boolean().optional(),
  output: filePath.optional(),
}

/** Gives every page a label, learnt from examples. */
export async function learn(file: string, options: LearnOptions): Promise<Learnt & { rows: LearntRow[] }> {
  const { examples, code = '', save, output } = checked(shape, options)
  if (examples === undefined && !code) {
    throw new InputError(`Give a table with ${nameOf(options, 'examples')}, or a code with ${nameOf(options, 'code')}.`)
  }
  const { learnt, rows, warnings } = await job('learn.run', { name: code, path: examples, output }, options, file)
  warn(options, ...warnings)
  if (save) {
    const { coding, suggestions } = toSave(learnt, rows)
    const crawl = await Crawl.open(file)
    try {
      if (examples !== undefined) await crawl.call('crawl.editCorpus', coding)
      await crawl.call('crawl.saveLearnt', suggestions)
    } finally {
      await crawl.close()
    }
  }
  return { ...learnt, rows }
}
