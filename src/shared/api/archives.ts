import { z } from 'zod'
import { periodInWords } from '../period'
import { scoringSchema } from '../scoring'
import { call, nothing } from './call'

const path = z.string().min(1)

const importSchema = z.object({
  paths: z.array(path).min(1),
  output: path,
  overwrite: z.boolean().optional(),
  /** As typed. Without any they are inferred. */
  seeds: z.array(z.string()).optional(),
  /** False leaves out the bodies that are no pages: images, styles, PDFs and the like. */
  assets: z.boolean().optional(),
  /** Read PDFs as pages. */
  pdf: z.boolean().optional(),
  /** What differs from the archive's own scoring. That of the open crawl has no part in it. */
  scoring: scoringSchema.partial().optional(),
})
export type ImportRequest = z.infer<typeof importSchema>

export interface Imported {
  warnings: string[]
  /** How many files were given, once patterns are expanded. */
  archives: number
  pages: number
  /** The other files that were kept. */
  assets: number
  /** The PDFs that were not read as pages. */
  unreadPdfs: number
  /** Those that the study can be stepped through. None if it has one. */
  periods: string[]
  /** Set if the pages were `captured` over so long that the study shows only the period `at`. */
  narrowed?: { at: string; captured: string }
  /** For a network or a corpus table. */
  sites?: number
  edges?: number
}

/** `how` says where another period is chosen. */
export function describePeriods(
  { narrowed, periods }: Pick<Imported, 'narrowed' | 'periods'>,
  how: string,
): string | null {
  const listed = periods.length > 12 ? `${periods[0]} to ${periods.at(-1)}` : periods.join(', ')
  const choice = `Choose a period with ${how}: ${listed}.`
  if (!narrowed) return periods.length ? `The study shows the last good capture of each address. ${choice}` : null
  const why = `The pages were captured from ${periodInWords(narrowed.captured)}.`
  return `${why} So that years are not mixed, the study shows only the last twelve months. ${choice}`
}

export const importJobs = {
  'import.files': call(importSchema).returns<Imported>(),
  /** Those of the files that make a study together, whatever their names: archives and crawl files, or a network. */
  'import.recognise': call(z.object({ paths: z.array(path) })).returns<string[]>(),
}

export const updateJobs = {
  /** How many pages of an earlier release are read again at each opening. */
  'update.needed': call(nothing).returns<number>(),
  /** Stores what that gives in a file that is not open, and returns how many they were. */
  'update.run': call(z.object({ path })).returns<number>(),
}

export const archivesJobs = { ...importJobs, ...updateJobs }
