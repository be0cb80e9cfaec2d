import { Option, type Command } from 'commander'
import { z } from 'zod'
import { validate } from '../../../shared/errors'
import { wholeNumber } from '../../../shared/settings'
import { stats } from '../../api/reports'
import { controlled } from '../control'
import { flagOf, toNumber } from '../options'
import { reportCommand, type ReportOptions } from '../report-command'
import { clearProgress } from '../terminal'

interface Options extends ReportOptions {
  top: number
  quick?: boolean
  checker: boolean
  checkAll?: boolean
}

export default function add(program: Command): void {
  reportCommand(program, 'stats', 'print the statistics of a crawl')
    .option('--top <n>', 'most names shown in each list of the text', toNumber, 12)
    .option('--quick', 'leave out the measures that read every page again')
    .option('--no-checker', 'leave out the markup errors, which are by far the slowest measure')
    .addOption(
      new Option('--check-all', 'check every page for markup errors, not a sample').conflicts(['quick', 'checker']),
    )
    .action(async (file: string, options: Options) => {
      const { top } = validate(z.object({ top: wholeNumber(1, 20_000) }), options, flagOf)
      const { site, quick, checker, checkAll } = options
      const statistics = await stats(file, controlled({ site, quick, checker, checkAll }))
      const { statisticsText } = await import('../../api/printing')
      clearProgress()
      process.stdout.write(options.json ? `${JSON.stringify(statistics, null, 2)}\n` : statisticsText(statistics, top))
    })
}
