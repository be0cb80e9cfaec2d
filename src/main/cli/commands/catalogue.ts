import type { Command } from 'commander'
import { job } from '../jobs'
import { reportCommand, type ReportOptions } from '../report-command'

export default function add(program: Command): void {
  reportCommand(program, 'catalogue', 'list each page with its title, author, last change and keywords').action(
    (file: string, { site, json = false }: ReportOptions) =>
      job('reports.writeCatalogue', { site: site ?? null, json, output: '-' }, file, { output: '-' }),
  )
}
