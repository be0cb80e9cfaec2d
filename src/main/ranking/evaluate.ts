// Compares rankings against relevance judgements.
import { RANKINGS, type Compared, type Comparison, type Evaluation, type Figures } from '../../shared/api/ranking'
import { InputError } from '../../shared/errors'
import { count, plural } from '../../shared/format'
import { figuresOf, mean, pairedTest } from '../score/metrics'
import type { Judgement, Judgements } from '../import/judgements'
import { someOf, topicKey } from '../import/lines'
import type { Ranker } from './ranker'
import { rerank } from './rerank'
import { storedLists } from './results-crawl'
import type { Topic } from '../import/topics'

/** As in TREC. */
const DEPTH = 1000

interface Trial extends Topic {
  /** The nodes in the order of each ranking. */
  orders(): [Compared, number[]][]
}

/** Searches the whole crawl for each topic. */
export function evaluateSearch(ranker: Ranker, topics: Topic[], judgements: Judgements): Evaluation {
  const orders = (query: string): [Compared, number[]][] => {
    const asked = ranker.ask(query)
    return RANKINGS.map((by) => [
      by,
      ranker
        .rank(by, asked)
        .slice(0, DEPTH)
        .map(({ page }) => page),
    ])
  }
  const trials = topics.map((topic) => ({ ...topic, orders: () => orders(topic.query) }))
  return evaluate(ranker, trials, judgements, 'textinfo')
}

/** Puts the results that the crawl was made from in each order. Ties keep the engine's. */
export function evaluateResults(ranker: Ranker, judgements: Judgements): Evaluation {
  const lists = storedLists(ranker.analysis.reader)
  if (!lists.length) throw new InputError('This crawl was not made from search results, so it needs a file of topics.')
  const trials = lists.map((list) => ({
    id: list.topic,
    query: list.query,
    orders(): [Compared, number[]][] {
      const results = rerank(ranker, list).results.sort((a, b) => a.originalRank - b.originalRank)
      const asked = ranker.ask(list.query)
      const orders = RANKINGS.map((by): [Compared, number[]] => {
        const values = by === 'visibility' || by === 'pagerank' || by === 'start' ? ranker.values(by, asked) : null
        const valued = results.map((result) => ({
          ...result,
          value: values ? values[result.node]! : (result[by as 'textinfo'] ?? -1),
        }))
        return [by, valued.sort((a, b) => b.value - a.value).map(({ node }) => node)]
      })
      return [...orders, ['engine', results.map(({ node }) => node)]]
    },
  }))
  return evaluate(ranker, trials, judgements, 'engine')
}

function evaluate(ranker: Ranker, trials: Trial[], judgements: Judgements, baseline: Compared): Evaluation {
  const [only, second] = judgements.keys()
  const judgementsOf = ({ id, query }: Topic): Judgement[] => {
    // A table may name each topic by its query.
    const unnamed = trials.length === 1 && second === undefined && (!id || !only)
    return judgements.get(unnamed ? only! : topicKey(id)) ?? judgements.get(topicKey(query)) ?? []
  }
  const isJudged = (topic: Topic): boolean => judgementsOf(topic).some(({ grade }) => grade > 0)
  const judged = trials.filter(isJudged)
  if (!judged.length) {
    if (only === '' && trials.length > 1) {
      throw new InputError(
        `The judgements name no topic, and there are ${count(trials.length)}. Begin each line with its topic.`,
      )
    }
    const names = (ids: Iterable<string>): string => someOf([...ids].map((id) => id || '(unnamed)'))
    throw new InputError(
      `No topic has a relevant document. The topics are ${names(trials.map(({ id }) => id))}; ` +
        `the judgements are for ${names(judgements.keys())}.`,
    )
  }

  const figures = new Map<Compared, Figures[]>()
  const documents = { relevant: 0, absent: 0 }
  const topics = judged.map((trial, done) => {
    ranker.job.progress(done, judged.length, 'Evaluating')
    // A document is the node where its address ends, so that two names for one page count once.
    const grades = new Map<number | string, number>()
    for (const judgement of judgementsOf(trial)) {
      const node = ranker.find(judgement)
      const key = node < 0 ? judgement.url : node
      if (judgement.grade > (grades.get(key) ?? 0)) grades.set(key, judgement.grade)
    }
    documents.relevant += grades.size
    for (const key of grades.keys())
      if (typeof key === 'string' || !ranker.analysis.graph.isPage[key]) documents.absent++
    for (const [by, nodes] of trial.orders()) {
      const found = [...new Set(nodes)].map((node) => grades.get(node) ?? 0)
      if (!figures.has(by)) figures.set(by, [])
      figures.get(by)!.push(figuresOf(found, [...grades.values()]))
    }
    return { id: trial.id, query: trial.query, relevant: grades.size }
  })

  const warnings: string[] = []
  const unjudged = trials.filter((trial) => !isJudged(trial)).map(({ id }) => id)
  if (unjudged.length) warnings.push(`Topics left out for lack of a relevant document: ${someOf(unjudged)}.`)
  const used = new Set(trials.map(judgementsOf))
  const unused = [...judgements].flatMap(([topic, own]) => (used.has(own) ? [] : topic))
  if (unused.length) warnings.push(`Judgements left out, since there is no such topic: ${someOf(unused)}.`)
  if (documents.absent) {
    warnings.push(
      `The crawl has no page for ${count(documents.absent)} of ${plural(documents.relevant, 'relevant document')}.`,
    )
  }
  const { query: _, ...scoring } = ranker.scoring
  const rankings = [...figures].map(([by, own]) => compare(by, own, by === baseline ? null : figures.get(baseline)!))
  return { scoring, baseline, topics, rankings, warnings }
}

function compare(ranking: Compared, byTopic: Figures[], baseline: Figures[] | null): Comparison {
  const each = (value: (metric: keyof Figures) => number): Figures => ({
    ap: value('ap'),
    p10: value('p10'),
    ndcg10: value('ndcg10'),
  })
  const gains = (metric: keyof Figures): number[] => byTopic.map((own, i) => own[metric] - baseline![i]![metric])
  return {
    ranking,
    mean: each((metric) => mean(byTopic.map((own) => own[metric]))),
    byTopic,
    against: baseline && {
      p: each((metric) => pairedTest(gains(metric))),
      better: gains('ap').filter((gain) => gain > 0).length,
      worse: gains('ap').filter((gain) => gain < 0).length,
    },
  }
}
