// Compares the rankings on judged collections, and cross-validates the weights of Relevance over all of them together.
import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { relevanceOf } from '../src/main/analysis/relevance'
import { normaliseUrl } from '../src/main/graph/url'
import { figuresOf, mean } from '../src/main/score/metrics'
import { falling, relevance, WEIGHTS, type Evidence, type Weights } from '../src/main/score/relevance'
import { withRanker, type Ranker } from '../src/main/ranking/ranker'
import { PRESETS } from '../src/shared/scoring'

const GRID: Record<keyof Weights, number[]> = {
  compounds: [WEIGHTS.compounds],
  bestAnchor: [0, 0.5, 0.75, 1, 1.5],
  allAnchors: [0, 0.1, 0.25],
  incoming: [0, 0.25, 0.5, 0.75],
  hyperinfo: [0, 0.25, 0.5, 0.75, 1],
}
const DEPTH = 1000
const FOLDS = 5
/** For a topic with few right pages, other weights are tried only on so many of the best pages. */
const CANDIDATES = 60
const VARIANTS = {
  INFORMATION: {},
  'the 1997 preset': PRESETS['marchiori-1997'].factors,
  'F_out 0': { fOut: 0 },
  'no menu links': { skipMenus: true },
}

interface Judged {
  /** Average precision by the name of the ranking. */
  ap: Record<string, number>
  /** Average precision for each setting of the grid. */
  grid: number[]
}

const settings = Object.entries(GRID).reduce(
  (all, [name, values]) => all.flatMap((weights) => values.map((value) => ({ ...weights, [name]: value }))),
  [WEIGHTS],
)

/** `files` are pairs: a crawl, and lines of a query, a tab and its right addresses, which may be relative to the seed. */
export async function studyWeights(files: string[]): Promise<void> {
  const collections = new Map<string, Judged[]>()
  for (let i = 0; i < files.length; i += 2) {
    const lines = readFileSync(files[i + 1]!, 'utf8')
      .trim()
      .split(/\r?\n/)
    console.error(`Ranking ${files[i + 1]}`)
    const job = { file: files[i]!, scoring: {}, signal: new AbortController().signal, progress() {} }
    collections.set(
      basename(files[i + 1]!),
      await withRanker(job, (ranker) => lines.map((line) => judge(ranker, line))),
    )
  }
  const all = [...collections.values()]
  const gain = (topics: Judged[], ap: (topic: Judged) => number): number =>
    mean(topics.map(ap)) / mean(topics.map((topic) => topic.ap['textinfo']!)) - 1
  const show = (name: string, ap: (topic: Judged) => number): void => {
    const gains = all.map((topics) => gain(topics, ap))
    console.log(
      name.padEnd(24),
      [...gains, mean(gains)].map((value) => `${(100 * value).toFixed(1)}%`.padStart(8)).join(''),
    )
  }
  console.log(
    [...collections]
      .map(
        ([name, topics]) =>
          `${name}: ${topics.length} topics, MAP ${mean(topics.map(({ ap }) => ap['textinfo']!)).toFixed(3)} by TEXTINFO`,
      )
      .join('\n'),
  )
  for (const name of Object.keys(all[0]![0]!.ap)) show(name, ({ ap }) => ap[name]!)

  // The geometric mean of the gains favours settings that help everywhere over those that help one collection much.
  const choose = (keep: (index: number) => boolean): number => {
    const training = all.map((topics) => topics.filter((_, i) => keep(i)))
    const merits = settings.map((_, s) =>
      mean(
        training.map((topics) =>
          Math.log(
            Math.max(
              1e-3,
              gain(topics, ({ grid }) => grid[s]!),
            ),
          ),
        ),
      ),
    )
    return merits.indexOf(Math.max(...merits))
  }
  const chosen = Array.from({ length: FOLDS }, (_, fold) => choose((i) => i % FOLDS !== fold))
  const heldOut = new Map(
    all.flatMap((topics) => topics.map((topic, i) => [topic, topic.grid[chosen[i % FOLDS]!]!] as const)),
  )
  show('relevance, held out', (topic) => heldOut.get(topic)!)
  for (const s of chosen) console.log('chosen in a fold:', JSON.stringify(settings[s]))
  const best = choose(() => true)
  console.log('chosen on all topics:', JSON.stringify(settings[best]))
  show('relevance, with those', ({ grid }) => grid[best]!)
}

function judge(ranker: Ranker, line: string): Judged {
  const { analysis } = ranker
  const [query, addresses] = line.split('\t') as [string, string]
  const seed = analysis.graph.urls[analysis.graph.seeds[0]!]
  const right = [...new Set(addresses.split(' '))].map((address) =>
    ranker.find({ url: normaliseUrl(address, seed)!, bare: false }),
  )
  const precision = (pages: number[]): number =>
    figuresOf(
      pages.slice(0, DEPTH).map((page) => Number(right.includes(page))),
      right.map(() => 1),
    ).ap
  const asked = ranker.ask(query)
  const order = (...args: Parameters<Ranker['rank']>): number[] => ranker.rank(...args).map(({ page }) => page)

  const ap: Judged['ap'] = {}
  for (const by of ['textinfo', 'start', 'relevance'] as const) ap[by] = precision(order(by, asked))
  for (const [name, change] of Object.entries(VARIANTS)) {
    const scores =
      name === 'INFORMATION' ? asked.scores() : analysis.score({ ...ranker.scoring, ...change }, asked.text)
    ap[name] = precision(order('information', { ...asked, scores: () => scores }))
  }

  const pages = order('relevance', asked).slice(0, right.length > 6 ? DEPTH : CANDIDATES)
  const whole = Object.entries(relevanceOf(analysis, asked.scores()).evidence) as [keyof Evidence, Float64Array][]
  const evidence = Object.fromEntries(
    whole.map(([name, values]) => [name, Float64Array.from(pages, (page) => values[page]!)]),
  )
  const grid = settings.map((weights) =>
    precision(Array.from(falling(relevance(evidence as unknown as Evidence, weights).total), (i) => pages[i]!)),
  )
  return { ap, grid }
}
