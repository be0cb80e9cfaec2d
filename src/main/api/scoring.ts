// The scoring options, wherever scores appear.
import { z } from 'zod'
import { InputError } from '../../shared/errors'
import { PRESETS, scoringSchema, type Scoring } from '../../shared/scoring'
import { nameOf, type Control } from './control'

export type ScoringOptions = Partial<Scoring> & { preset?: string }

export const scoringShape = { ...scoringSchema.partial().shape, preset: z.string().optional() }

/** The scoring among checked options, and nothing else. Single factors win over a preset. */
export function scoringOf(options: ScoringOptions, control: Control): Partial<Scoring> {
  const given = Object.fromEntries(Object.entries(options).filter(([key]) => key in scoringSchema.shape))
  if (options.preset === undefined) return given
  const plain = (name: string): string => name.toLowerCase().replace(/[\W_]/g, '')
  const wanted = plain(options.preset)
  const preset = Object.entries(PRESETS).find(([id]) => [plain(id), ...id.split('-')].includes(wanted))
  if (!preset) throw new InputError(`${nameOf(control, 'preset')} must be one of ${Object.keys(PRESETS).join(', ')}.`)
  return { ...preset[1].factors, ...given }
}
