import type { Command } from 'commander'
import { printCatalogue } from '../../api/reports'
import { controlled } from '../control'
import { reportCommand, type ReportOptions } from '../report-command'

export default function add(program: Command): void {
  reportCommand(program, 'catalogue', 'list each page with its title, author, last change and keywords').action(
    (file: string, options: ReportOptions) => printCatalogue(file, { ...controlled(options), onProgress() {} }),
  )
}
