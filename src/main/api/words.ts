import { z } from 'zod'
import { wordsSchema, type WordRow } from '../../shared/api/answers'
import { InputError } from '../../shared/errors'
import type { LensOptions } from '../../shared/lens'
import { checked, filePath, job, nameOf, warn, type Control } from './control'

export interface WordsOptions extends Control, LensOptions {
  /** A code, `community`, or another field such as `language`. */
  code?: string
  /** In place of `code`: two periods or more, as a list or with commas between them. */
  periods?: string | (string | number)[]
  /** Terms for each group: 20. */
  top?: number
  /** Reads every page of a large study, not a sample. */
  all?: boolean
  /** Writes CSV there, and returns no rows. */
  output?: string
}

const shape = {
  code: wordsSchema.shape.code,
  periods: z.preprocess((given) => (typeof given === 'string' ? given.split(',') : given), wordsSchema.shape.periods),
  top: wordsSchema.shape.top.default(20),
  all: wordsSchema.shape.all,
  output: filePath.optional(),
}

/** The terms of main text that set each group apart from the others, best first. */
export async function words(file: string, options: WordsOptions): Promise<WordRow[]> {
  const request = checked(shape, options)
  if ((request.code === undefined) === (request.periods === undefined)) {
    throw new InputError(`Give either ${nameOf(options, 'code')} or ${nameOf(options, 'periods')}.`)
  }
  const { rows, warnings } = await job('search-text.wordRows', request, options, file)
  warn(options, ...warnings)
  return rows
}
