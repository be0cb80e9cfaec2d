import { Option, type Command } from 'commander'
import type { Evaluation } from '../../../shared/api/ranking'
import { summaryNote, summaryTable, topicTable } from '../../../shared/evaluation'
import { plural } from '../../../shared/format'
import { evaluate, type EvaluateOptions } from '../../api/search'
import { controlled } from '../control'
import { addScoringOptions } from '../scoring-options'

export default function add(program: Command): void {
  const command = program
    .command('evaluate')
    .description('MAP, P@10 and nDCG@10 of each ranking, against relevance judgements')
    .argument('<FILE.orb>')
    .option('--topics <file>', 'an id, a tab and a query on each line; leave out to judge the results of rerank')
    .requiredOption('--qrels <file>', 'the judgements: topic, 0, address and grade on each line')
    .addOption(
      new Option('--format <format>', 'csv and json have every figure of every topic')
        .choices(['text', 'csv', 'json'])
        .default('text'),
    )
  addScoringOptions(command, { query: false }).action(
    async (file: string, { format, ...options }: EvaluateOptions & { format: string }) => {
      const evaluation = await evaluate(file, controlled(options))
      if (format === 'csv') process.stdout.write(await asCsv(evaluation))
      else console.log(format === 'json' ? JSON.stringify(evaluation, null, 2) : asText(evaluation))
    },
  )
}

function asText(evaluation: Evaluation): string {
  const { fIn, fOut, k } = evaluation.scoring
  return [
    aligned(summaryTable(evaluation)),
    `${plural(evaluation.topics.length, 'topic')}; F_in ${fIn}, F_out ${fOut}, k ${k}.\n${summaryNote(evaluation)}`,
    `Average precision of each topic:\n${aligned(topicTable(evaluation))}`,
  ].join('\n\n')
}

function aligned(rows: string[][]): string {
  const widths = rows[0]!.map((_, column) => rows.reduce((most, row) => Math.max(most, row[column]!.length), 0))
  const pad = (cell: string, column: number): string =>
    column ? cell.padStart(widths[column]!) : cell.padEnd(widths[0]!)
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n')
}

async function asCsv({ topics, rankings }: Evaluation): Promise<string> {
  const { formatCsv } = await import('../../api/printing')
  const rows = rankings.flatMap(({ ranking, byTopic, mean }) => [
    ...byTopic.map((figures, i) => ({ ranking, topic: topics[i]!.id, ...figures })),
    { ranking, topic: 'all', ...mean },
  ])
  return [...formatCsv(['ranking', 'topic', 'ap', 'p10', 'ndcg10'], rows, { bom: false })].join('')
}
