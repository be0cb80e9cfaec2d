import { exportSchema, type ExportRequest } from '../../shared/formats'
import { checked, job, warn, type Control } from './control'
import { scoringOf, scoringShape, type ScoringOptions } from './scoring'

export type ExportOptions = Control & ExportRequest & ScoringOptions

export async function exportCrawl(file: string, options: ExportOptions): Promise<void> {
  const given = checked({ ...exportSchema.shape, ...scoringShape }, options)
  warn(options, ...(await job('export', exportSchema.parse(given), options, file, scoringOf(given, options))))
}
