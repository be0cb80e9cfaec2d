import { z } from 'zod'
import type { Agreement } from '../../shared/corpus'
import { InputError } from '../../shared/errors'
import { checked, filePath, job, warn, type Control } from './control'

export interface AgreementOptions extends Control {
  /** The paths of corpus tables, one for each coder. */
  tables: string[]
  /** Where to write the result as CSV too. `-` is standard output. */
  output?: string
}

/** Krippendorff's nominal alpha for each code that two or more of the tables have. */
export async function agreement(options: AgreementOptions): Promise<Agreement[]> {
  const { tables, output } = checked({ tables: z.array(filePath), output: filePath.optional() }, options)
  if (tables.length < 2) throw new InputError('Give two or more corpus tables, one for each coder.')
  const rows = await job('corpus.agreement', { paths: tables, output }, options)
  for (const { code, sites } of rows.filter(({ alpha }) => alpha === null)) {
    const cause = sites ? 'the coders all used one and the same value' : 'no site has a value from two coders'
    warn(options, `The code “${code}” has no alpha, since ${cause}.`)
  }
  return rows
}
