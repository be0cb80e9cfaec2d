// An evaluation as people read it, in the terminal and in the window.
import { RANKING_NAMES, type Comparison, type Evaluation } from './api/ranking'

export const figure = (value: number): string => value.toFixed(4)
const pValue = (p: number): string => (p < 0.0001 ? '<0.0001' : figure(p))

/** The first row is the header. */
export function summaryTable({ rankings, baseline }: Evaluation): string[][] {
  const base = rankings.find(({ ranking }) => ranking === baseline)!.mean.ap
  const change = ({ mean, against }: Comparison): string[] => {
    if (!against) return ['', '', '', '']
    const percent = base ? `${mean.ap < base ? '' : '+'}${(100 * (mean.ap / base - 1)).toFixed(1)}%` : '–'
    return [percent, String(against.better), String(against.worse), pValue(against.p.ap)]
  }
  return [
    ['Ranking', 'MAP', 'P@10', 'nDCG@10', 'Change', 'Better', 'Worse', 'p'],
    ...rankings.map((row) => [
      RANKING_NAMES[row.ranking],
      ...[row.mean.ap, row.mean.p10, row.mean.ndcg10].map(figure),
      ...change(row),
    ]),
  ]
}

export function summaryNote({ baseline }: Evaluation): string {
  const name = baseline === 'engine' ? 'the engine’s order' : RANKING_NAMES[baseline]
  return `Change, Better, Worse and p compare average precision with ${name}; p is from a paired randomisation test.`
}

/** Average precision for each topic. */
export function topicTable({ topics, rankings }: Evaluation): string[][] {
  return [
    ['Topic', 'Relevant', ...rankings.map(({ ranking }) => RANKING_NAMES[ranking])],
    ...topics.map(({ id, relevant }, i) => [
      id || '–',
      String(relevant),
      ...rankings.map(({ byTopic }) => figure(byTopic[i]!.ap)),
    ]),
  ]
}
