// All that shaped a figure, in words.
import { describeScene } from '../../shared/map/figure/scene-note'
import { describeFilter } from '../../shared/filter'
import { count, plural, shortAddress } from '../../shared/format'
import type { SceneRequest, SceneSummary } from '../../shared/scene'
import type { Settings } from '../../shared/settings'
import { GENERATOR } from '../../shared/version'
import type { Analysis } from '../analysis/analysis'
import { fieldsOf } from '../analysis/field-set'

const LAYOUTS = {
  sites: 'Laid out by forces on all the site graph’s links, shown or not; only nearness has meaning',
  pages: 'Each site lies where its links to others put it, and each page by its chapter',
  rings: 'Laid out in rings by depth',
  tree: 'Laid out as the tree of shortest paths',
}

type Phrase = string | false | 0 | null | undefined

const sentence = (phrases: Phrase[], joint = '; '): string[] =>
  phrases.some(Boolean) ? [`${phrases.filter(Boolean).join(joint)}.`] : []
const day = (time: number): string => new Date(time).toISOString().slice(0, 10)
const listed = (texts: readonly string[]): string =>
  texts.slice(0, 4).join(', ') + (texts.length > 4 ? ` and ${count(texts.length - 4)} more` : '')

/** A paragraph each for the crawl, the picture and the scores. */
export function caption(analysis: Analysis, request: SceneRequest, summary: SceneSummary, dragged: number): string[] {
  const { level, layout, filter, until } = request
  const filters = describeFilter(filter, level, (at, field) => fieldsOf(analysis).info(at, field))
  const replayed = until !== null && analysis.reader.response(until)?.startedAt
  const picture = [
    ...sentence([describeScene(summary).replaceAll(' · ', '; ')]),
    ...sentence([filters.length && `Filtered: ${filters.join('; ')}`]),
    ...sentence([
      until !== null &&
        `The crawl as it stood at response ${count(until)}${replayed ? `, ${new Date(replayed).toISOString().slice(0, 19).replace('T', ' ')} UTC` : ''}`,
    ]),
    ...sentence([LAYOUTS[layout === 'force' ? level : layout], dragged && `${plural(dragged, 'node')} moved by hand`]),
  ]
  const scoring = analysis.scores?.scoring
  const scores = scoring && [
    scoring.query.trim() && `Query “${scoring.query.trim()}”`,
    `F_in ${scoring.fIn}, F_out ${scoring.fOut}, k ${scoring.k}`,
    scoring.skipMenus && 'menu links not scored',
  ]
  return [
    [...crawlSentences(analysis), ...corpusSentence(analysis)].join(' '),
    picture.join(' '),
    [...sentence(scores ?? []), `${GENERATOR.replace('/', ' ')}.`].join(' '),
  ]
}

function crawlSentences(analysis: Analysis): string[] {
  const { reader, graph } = analysis
  const period = reader.period()
  const days = period ? [...new Set([day(period.from), day(period.to)])].join(' to ') : ''
  const pages = plural(
    graph.isPage.reduce((sum, isPage) => sum + isPage, 0),
    'page',
  )
  const archives = reader.meta('note:archives')
  const seeds =
    graph.seeds.length === 1
      ? shortAddress(graph.urls[graph.seeds[0]!]!).slice(0, 80)
      : plural(graph.seeds.length, 'seed')
  const queued = analysis.ids().reduce((sum, id) => sum + Number(graph.state(id) === 'queued'), 0)
  const settings = reader.settings()
  const excluded = [...settings.exclude, ...(reader.meta('exclusions') ?? [])]
  const holes = graph.holes.filter(({ allowed }) => !allowed).length
  return sentence([
    ...(Array.isArray(archives)
      ? [`${pages} captured ${days}, imported from ${listed(archives.map(String))}`]
      : [`${pages} crawled ${days} from ${seeds}`, ...limits(settings)]),
    excluded.length && `excluding ${listed(excluded)}`,
    holes && `${plural(holes, 'black hole')} cut off`,
    queued && `${plural(queued, 'address', 'addresses')} still queued`,
  ])
}

function limits({
  scope,
  outside,
  depth,
  maxPages,
  maxPagesPerSite,
  include,
  sitemaps,
  render,
  pdf,
  forms,
}: Settings): Phrase[] {
  return [
    `scope ${scope}${outside ? `, and ${plural(outside, 'click')} beyond it` : ''}`,
    depth !== null && `depth ${depth}`,
    maxPages && `at most ${plural(maxPages, 'page')}`,
    maxPagesPerSite && `at most ${count(maxPagesPerSite)} of each site`,
    include.length && `only ${listed(include)}`,
    sitemaps && 'with sitemaps',
    render !== 'never' && `rendering ${render}`,
    pdf && 'with PDFs',
    forms && 'with forms',
  ]
}

function corpusSentence({ graph: { corpus } }: Analysis): string[] {
  const records = [...corpus.records.values()]
  const [defined, taken, out] = [
    records.filter(({ prefixes }) => prefixes.length),
    records.filter(({ status }) => status === 'in'),
    records.filter(({ status }) => status === 'out'),
  ].map(({ length }) => length)
  const phrases = [
    defined && `${plural(defined, 'site')} defined by prefixes`,
    taken && `${plural(taken, 'site')} taken in`,
    out && `${plural(out, 'site')} marked out and not counted`,
  ]
  return sentence(phrases).map((text) => `Corpus: ${text}`)
}
