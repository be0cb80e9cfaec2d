import type { Command } from 'commander'
import { job } from '../jobs'
import { addScoringOptions, type Options } from '../options'
import { say } from '../terminal'

export default function add(program: Command): void {
  const command = program
    .command('score')
    .description('fill in HYPERINFO and INFORMATION for a graph that has its TEXTINFO')
    .argument('<GRAPH.json>', 'node-link JSON, as the json export, NetworkX and d3 write it; - for standard input')
    .option('-o, --output <file>', 'where to write the scored graph', '-')
  addScoringOptions(command, { query: false }).action(async (path: string, options: Options) => {
    for (const warning of await job('score.graph', { path, output: String(options['output']) }, '', options))
      say(warning)
  })
}
