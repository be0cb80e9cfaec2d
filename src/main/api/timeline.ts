import type { z } from 'zod'
import { timelineSchema, type TimelineRow } from '../../shared/timeline'
import { checked, filePath, job, warn, type Control } from './control'

export interface TimelineOptions extends Control, z.input<typeof timelineSchema> {
  /** Where to write it as CSV too. `-` is standard output. */
  output?: string
}

/** The study's figures for each year, month or day that has captures. */
export async function timeline(file: string, options: TimelineOptions = {}): Promise<TimelineRow[]> {
  const given = checked({ ...timelineSchema.shape, output: filePath.optional() }, options)
  const { rows, warnings } = await job('changes.timeline', given, options, file)
  warn(options, ...warnings)
  return rows
}
