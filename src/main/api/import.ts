import { z } from 'zod'
import { describePeriods, type Imported } from '../../shared/api/archives'
import { plural } from '../../shared/format'
import { checked, job, nameOf, warn, type Control } from './control'
import { outputShape, type OutputOptions } from './output'
import { scoringOf, scoringShape, type ScoringOptions } from './scoring'
import { gatherSeeds, seedShape, type SeedOptions } from './seeds'

/** Without seeds, they are inferred. */
export interface ImportOptions extends Control, OutputOptions, SeedOptions, ScoringOptions {
  /** False leaves out the images, styles, PDFs and other files. */
  assets?: boolean
  /** Read PDFs as pages. */
  pdf?: boolean
}

/** Builds a study offline: from WARC, WACZ, ARC and crawl files, a network or a corpus table. A name may have `*` and `?` in it. */
export async function importArchives(
  files: string[],
  options: ImportOptions,
): Promise<Omit<Imported, 'warnings'> & { file: string }> {
  const flag = z.boolean().optional()
  const given = checked({ ...outputShape, ...seedShape, ...scoringShape, assets: flag, pdf: flag }, options)
  const seeds = (await gatherSeeds(given, options)).map(({ url, bare }) => (bare ? url.replace('https://', '') : url))
  const request = {
    paths: files,
    output: given.output,
    seeds,
    overwrite: given.force,
    assets: given.assets,
    pdf: given.pdf,
  }
  const { warnings, ...counts } = await job('import.files', { ...request, scoring: scoringOf(given, options) }, options)
  warn(options, ...warnings)
  const periods = describePeriods(counts, nameOf(options, 'at'))
  if (periods && !options.at) warn(options, periods)
  if (counts.unreadPdfs)
    warn(
      options,
      `${plural(counts.unreadPdfs, 'PDF was', 'PDFs were')} not read. Import with ${nameOf(options, 'pdf')} for their text and links.`,
    )
  return { file: given.output, ...counts }
}
