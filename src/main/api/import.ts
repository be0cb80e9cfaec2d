import { checked, job, warn, type Control } from './control'
import { outputShape, type OutputOptions } from './output'
import { scoringOf, scoringShape, type ScoringOptions } from './scoring'
import { gatherSeeds, seedShape, type SeedOptions } from './seeds'

/** Without seeds, they are inferred. */
export type ImportOptions = Control & OutputOptions & SeedOptions & ScoringOptions

/** Builds a crawl from web archives, offline. */
export async function importArchives(
  files: string[],
  options: ImportOptions,
): Promise<{ file: string; pages: number }> {
  const given = checked({ ...outputShape, ...seedShape, ...scoringShape }, options)
  const seeds = (await gatherSeeds(given, options)).map(({ url, bare }) => (bare ? url.replace('https://', '') : url))
  const request = { paths: files, output: given.output, seeds, overwrite: given.force }
  const { warnings, pages } = await job('import.warc', request, options, '', scoringOf(given, options))
  warn(options, ...warnings)
  return { file: given.output, pages }
}
