import { z } from 'zod'
import type { Imported } from '../../shared/api/archives'
import { checked, job, warn, type Control } from './control'
import { outputShape, type OutputOptions } from './output'
import { scoringOf, scoringShape, type ScoringOptions } from './scoring'
import { gatherSeeds, seedShape, type SeedOptions } from './seeds'

/** Without seeds, they are inferred. */
export interface ImportOptions extends Control, OutputOptions, SeedOptions, ScoringOptions {
  /** False leaves out the images, styles, PDFs and other files. */
  assets?: boolean
}

/** Builds a crawl from WARC, WACZ or ARC files, offline. A name may have `*` and `?` in it. */
export async function importArchives(
  files: string[],
  options: ImportOptions,
): Promise<Omit<Imported, 'warnings'> & { file: string }> {
  const given = checked({ ...outputShape, ...seedShape, ...scoringShape, assets: z.boolean().optional() }, options)
  const seeds = (await gatherSeeds(given, options)).map(({ url, bare }) => (bare ? url.replace('https://', '') : url))
  const request = { paths: files, output: given.output, seeds, overwrite: given.force, assets: given.assets }
  const { warnings, ...counts } = await job('import.warc', { ...request, scoring: scoringOf(given, options) }, options)
  warn(options, ...warnings)
  return { file: given.output, ...counts }
}
