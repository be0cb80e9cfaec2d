// Crawls a judged collection, evaluates both presets, and cross-validates F, k and the scaling of TEXTINFO.
import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { withAnalysis, type Analysis } from '../src/main/analysis/analysis'
import { pageRanks } from '../src/main/graph/pagerank'
import { figuresOf, mean, pairedTest } from '../src/main/score/metrics'
import { textinfo } from '../src/main/score/textinfo'
import { startSite } from '../test/support/server'
import { readCollection, type Collection } from './relevance-collection'

const FACTORS = [0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.75]
const EXPONENTS = [1, 2, 3, 4]
const CLICKS = [1, 2]
const PRIOR_WEIGHTS = [0.02, 0.05, 0.1, 0.2, 0.4]
const FOLDS = 5
const REPEATS = 20
const DEPTH = 1000

interface Setting {
  name: string
  /** How much it trusts links. Of two settings that do as well, the lower is the safer. */
  risk: number
  /** Average precision by topic. */
  ap: number[]
}

async function orbweaver(...args: string[]): Promise<string> {
  const cli = join(import.meta.dirname, '../out/main/cli.js')
  return (await promisify(execFile)(process.execPath, [cli, ...args])).stdout
}

export async function study(folder: string, linkType: number | null): Promise<void> {
  const { pages, links, topics } = readCollection(folder, linkType)
  console.log(`${Object.keys(pages).length} documents, ${links} links, ${topics.length} topics`)
  const scratch = mkdtempSync(join(tmpdir(), 'orbweaver-relevance-'))
  const saved = (name: string, lines: string[]): string => {
    writeFileSync(join(scratch, name), lines.join('\n'))
    return join(scratch, name)
  }
  const site = await startSite(pages)
  try {
    const file = join(scratch, 'collection.orb')
    const seeds = saved('seeds', Object.keys(pages).map(site.url))
    await orbweaver('crawl', '--seeds', seeds, '-o', file, '--delay', '0', '--per-host', '8', '--max-pages', '0')
    const judged = topics.map((topic) => ({ ...topic, relevant: topic.relevant.map(site.url) }))
    const queries = saved(
      'topics',
      judged.map(({ id, query }) => `${id}\t${query}`),
    )
    const qrels = saved(
      'qrels',
      judged.flatMap(({ id, relevant }) => relevant.map((url) => `${id} 0 ${url} 1`)),
    )
    // The collection is one site, where the 1997 preset adds nothing. The last run takes each link as an outer one.
    for (const scoring of ['--preset default', '--preset marchiori-1997', '--preset marchiori-1997 --f-in 0.75']) {
      const report = await orbweaver('evaluate', file, '--topics', queries, '--qrels', qrels, ...scoring.split(' '))
      console.log(`\n== ${scoring}\n${scoring === '--preset default' ? report : report.split('\n\n')[0]}`)
    }
    await withAnalysis({ file }, (analysis) => tune(analysis, judged))
  } finally {
    await site.close()
    rmSync(scratch, { recursive: true, force: true })
  }
}

function tune(analysis: Analysis, topics: Collection['topics']): void {
  const { urls, isPage } = analysis.graph
  const ids = [...analysis.ids()]
  const precisions = (values: (topic: number) => Float64Array): number[] =>
    topics.map(({ relevant }, topic) => {
      const value = values(topic)
      const wanted = new Set(relevant)
      const ranked = ids
        .filter((id) => value[id]! > 0)
        .sort((a, b) => value[b]! - value[a]! || (urls[a]! < urls[b]! ? 1 : -1))
      const grades = ranked.slice(0, DEPTH).map((id) => Number(wanted.has(urls[id]!)))
      return figuresOf(
        grades,
        relevant.map(() => 1),
      ).ap
    })
  const linear = topics.map(({ query }) => textinfo(analysis.textIndex(), query, 1))
  const baseline = precisions((topic) => linear[topic]!)

  console.log(
    `== MAP for each F; ${mean(baseline).toFixed(3)} at 0\n${' '.repeat(16)}${FACTORS.map((f) => f.toFixed(2).padStart(7)).join('')}`,
  )
  const settings: Setting[] = []
  for (const k of CLICKS) {
    for (const exponent of EXPONENTS) {
      const row = FACTORS.map((f) => ({
        name: `F ${f}, k ${k}, exponent ${exponent}`,
        risk: f + exponent / 100,
        ap: precisions((topic) => {
          const text = linear[topic]!.map((value) => value ** exponent)
          return analysis.score({ query: '', fIn: f, fOut: f, k }, text).hyperinfo.map((value, id) => value + text[id]!)
        }),
      }))
      console.log(`k ${k}, exponent ${exponent} ${row.map(({ ap }) => mean(ap).toFixed(3).padStart(7)).join('')}`)
      settings.push(...row)
    }
  }

  // A fairer use of the baselines than ordering by them alone: a weighted bonus on top of the text.
  const withPrior = (prior: ArrayLike<number>): Setting[] => {
    const logs = Float64Array.from(prior, Math.log1p)
    const top = logs.reduce((a, b) => Math.max(a, b))
    return PRIOR_WEIGHTS.map((weight) => ({
      name: `weight ${weight}`,
      risk: weight,
      ap: precisions((topic) => linear[topic]!.map((value, id) => value && value + (weight * logs[id]!) / top)),
    }))
  }
  const pageRank = pageRanks(analysis.measures.reading, isPage).map((value) => value * ids.length)
  console.log(`\n== Held-out MAP, ${REPEATS} times ${FOLDS}-fold cross-validation`)
  crossValidate('INFORMATION, peak', settings, peak, baseline)
  crossValidate('INFORMATION, safe', settings, safe, baseline)
  crossValidate('Text + PageRank, peak', withPrior(pageRank), peak, baseline)
  crossValidate('Text + visibility, peak', withPrior(analysis.measures.visibility), peak, baseline)
}

type Choose = (settings: Setting[], training: number[]) => Setting

const peak: Choose = (settings, training) => {
  const map = ({ ap }: Setting): number => mean(training.map((topic) => ap[topic]!))
  return settings.reduce((best, setting) => (map(setting) > map(best) ? setting : best))
}

/** The one-standard-error rule: the least risk among the settings that the topics cannot tell from the peak. */
const safe: Choose = (settings, training) => {
  const best = peak(settings, training)
  const isNear = ({ ap }: Setting): boolean => {
    const losses = training.map((topic) => best.ap[topic]! - ap[topic]!)
    const loss = mean(losses)
    return loss <= Math.sqrt(mean(losses.map((value) => (value - loss) ** 2)) / (losses.length - 1))
  }
  const near = settings.filter(isNear)
  const least = Math.min(...near.map(({ risk }) => risk))
  return peak(
    near.filter(({ risk }) => risk === least),
    training,
  )
}

function crossValidate(label: string, settings: Setting[], choose: Choose, baseline: number[]): void {
  const topics = baseline.map((_, topic) => topic)
  const heldOut = topics.map(() => 0)
  const chosen: string[] = []
  let seed = 1
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    const lots = topics.map(() => (seed = (seed * 48_271) % 2_147_483_647))
    const shuffled = topics.toSorted((a, b) => lots[a]! - lots[b]!)
    for (let fold = 0; fold < FOLDS; fold++) {
      const { name, ap } = choose(
        settings,
        shuffled.filter((_, i) => i % FOLDS !== fold),
      )
      chosen.push(name)
      for (const topic of shuffled.filter((_, i) => i % FOLDS === fold)) heldOut[topic]! += ap[topic]! / REPEATS
    }
  }
  const gain = 100 * (mean(heldOut) / mean(baseline) - 1)
  const p = pairedTest(heldOut.map((ap, topic) => ap - baseline[topic]!))
  console.log(`${label}: ${mean(heldOut).toFixed(4)}, ${gain.toFixed(1)}% over TEXTINFO, p ${p.toFixed(4)}`)
  const favourites = [...Map.groupBy(chosen, (name) => name)].sort(([, a], [, b]) => b.length - a.length).slice(0, 4)
  for (const [name, times] of favourites) console.log(`  ${name}: chosen in ${times.length} of ${chosen.length} folds`)
}
