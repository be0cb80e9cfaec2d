import type { Command } from 'commander'
import { score, type ScoreOptions } from '../../api/search'
import { controlled } from '../control'
import { addScoringOptions } from '../scoring-options'

export default function add(program: Command): void {
  const command = program
    .command('score')
    .description('fill in HYPERINFO and INFORMATION for a graph that has its TEXTINFO')
    .argument('<GRAPH.json>', 'node-link JSON, as the json export, NetworkX and d3 write it; - for standard input')
    .option('-o, --output <file>', 'where to write the scored graph', '-')
  addScoringOptions(command, { query: false }).action((path: string, options: ScoreOptions) =>
    score(path, controlled(options)),
  )
}
