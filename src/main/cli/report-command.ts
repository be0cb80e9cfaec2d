import type { Command } from 'commander'

export interface ReportOptions {
  site?: string
  json?: boolean
}

/** A command that prints a report on a crawl. */
export function reportCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('<FILE.orb>')
    .option('--site <name>', 'only this site')
    .option('--json', 'print JSON instead of text')
}
