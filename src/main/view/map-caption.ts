// All that shaped a figure, in words.
import { describeScene } from '../../shared/map/figure/scene-note'
import { coverageGaps } from '../../shared/coverage'
import type { Level } from '../../shared/fields'
import { describeFilter } from '../../shared/filter'
import { count, plural, shortAddress } from '../../shared/format'
import { DEFAULT_LENS } from '../../shared/lens'
import { LINK_KIND_NAMES, periodName } from '../../shared/map/lens-names'
import { ALL_TIME } from '../../shared/period'
import type { SceneRequest, SceneSummary } from '../../shared/scene'
import type { Settings } from '../../shared/settings'
import { GENERATOR } from '../../shared/version'
import type { Analysis } from '../analysis/analysis'
import { coverageOf } from '../analysis/coverage'
import { fieldsOf } from '../analysis/field-set'
import { periodsOf } from './periods'
import type { WholeScene } from './scene'
import { SCORES } from './scene-values'

const LAYOUTS = {
  sites: 'Laid out by forces on all the site graph’s links, shown or not; only nearness has meaning',
  pages: 'Each site lies where its links to others put it, and each page by its chapter',
  rings: 'Laid out in rings by depth',
  tree: 'Laid out as the tree of shortest paths',
  imported: 'Laid out as the imported network was',
}

type Phrase = string | false | 0 | null | undefined

const sentence = (phrases: Phrase[], joint = '; '): string[] =>
  phrases.some(Boolean) ? [`${phrases.filter(Boolean).join(joint)}.`] : []
const day = (time: number): string => new Date(time).toISOString().slice(0, 10)
const listed = (texts: readonly string[]): string =>
  texts.slice(0, 4).join(', ') + (texts.length > 4 ? ` and ${count(texts.length - 4)} more` : '')

export interface Circumstances {
  /** The nodes that were moved by hand. */
  dragged: number
  /** Each of several periods has a title, so the caption says only what holds for all. */
  sideBySide: boolean
}

/** A paragraph each for the crawl, the links, the picture and the scores. */
export function caption(
  analysis: Analysis,
  request: SceneRequest,
  summary: SceneSummary,
  { dragged, sideBySide }: Circumstances,
): string[] {
  const { filter, until } = request
  const { level, layout, placedBy } = summary
  const filters = describeFilter(filter, level, (at, field) => fieldsOf(analysis).info(at, field))
  const replayed = until !== null && analysis.reader.response(until)?.startedAt
  const hasPeriods = layout === 'force' && level === 'sites' && periodsOf(analysis).periods.length > 1
  const picture = [
    ...sentence([!sideBySide && describeScene(summary).replaceAll(' · ', '; ')]),
    ...sentence([filters.length && `Filtered: ${filters.join('; ')}`]),
    ...sentence([
      until !== null &&
        `The crawl as it stood at response ${count(until)}${replayed ? `, ${new Date(replayed).toISOString().slice(0, 19).replace('T', ' ')} UTC` : ''}`,
    ]),
    ...sentence([
      placedBy === 'import' ? LAYOUTS.imported : LAYOUTS[layout === 'force' ? level : layout],
      hasPeriods && placedBy !== 'import' && 'one layout serves all periods',
      placedBy === 'kept' && 'positions kept from before the latest edits',
      dragged && `${plural(dragged, 'node')} moved by hand`,
    ]),
    ...sentence([
      sideBySide && summary.colour.id === 'community' && 'A colour follows its community from period to period',
    ]),
  ]
  const isScored =
    level === 'pages' ||
    filters.length > 0 ||
    [summary.colour, summary.size].some((field) => field && SCORES.has(field.id))
  const scoring = isScored && !analysis.sites.inherited ? analysis.scores?.scoring : undefined
  const scores = scoring && [
    scoring.query.trim() && `Query “${scoring.query.trim()}”`,
    `F_in ${scoring.fIn}, F_out ${scoring.fOut}, k ${scoring.k}`,
    scoring.skipMenus && 'menu links not scored',
  ]
  const gaps = sideBySide || level !== 'sites' ? [] : coverageGaps(coverageOf(analysis).counts())
  return [
    [...crawlSentences(analysis, sideBySide), ...corpusSentence(analysis), ...gaps].join(' '),
    lensSentence(analysis, level).join(' '),
    picture.join(' '),
    [...sentence(scores ?? []), `${GENERATOR.replace('/', ' ')}.`].join(' '),
  ].filter(Boolean)
}

/** The period with its coverage, since a thin year of an archive looks like a decline. */
export function panelTitle(analysis: Analysis, { summary }: WholeScene): string[] {
  const { sites, corpus } = coverageOf(analysis).counts()
  const observed = sites - corpus.unread - corpus.unobserved - corpus.untried
  const hidden = summary.everyLine ? 0 : summary.edgesLeftOut
  const figures = [
    `${count(observed)} of ${plural(sites, 'site')} of the corpus observed`,
    !analysis.sites.inherited && plural(pagesOf(analysis), 'page'),
    plural(summary.lines, 'line') + (hidden ? `, ${count(hidden)} hidden` : ''),
  ]
  return [periodName(analysis.lens.at), figures.filter(Boolean).join(' · ')]
}

const pagesOf = ({ graph }: Analysis): number => graph.isPage.reduce((sum, isPage) => sum + isPage, 0)

function lensSentence({ lens, sites }: Analysis, level: Level): string[] {
  const kinds = lens.links.map((kind) => LINK_KIND_NAMES[kind].toLowerCase()).join(', ')
  const counted = !sites.inherited && `Links that count between sites: ${kinds}`
  if (level === 'pages') return sentence([sites.ids.length > 1 && counted])
  return sentence([
    counted || 'Edges as imported',
    lens.minLinks > 1 && `at least ${count(lens.minLinks)} for an edge`,
    `measures ${lens.weighted ? 'weighted' : 'unweighted'}`,
    lens.resolution !== DEFAULT_LENS.resolution && `resolution ${lens.resolution}`,
  ])
}

function crawlSentences(analysis: Analysis, sideBySide: boolean): string[] {
  const { reader, graph, lens, sites } = analysis
  if (sites.inherited && !sideBySide) return sentence([`A network imported from ${listed(sites.inherited.files)}`])
  const captured = analysis.captured()
  const days = captured && !sideBySide ? ` ${[...new Set([day(captured.from), day(captured.to)])].join(' to ')}` : ''
  const pages = sideBySide ? 'Pages' : plural(pagesOf(analysis), 'page')
  const archives = reader.meta('note:archives')
  const seeds =
    graph.seeds.length === 1
      ? shortAddress(graph.urls[graph.seeds[0]!]!).slice(0, 80)
      : plural(graph.seeds.length, 'seed')
  const queued = sideBySide ? 0 : analysis.ids().reduce((sum, id) => sum + Number(graph.state(id) === 'queued'), 0)
  const settings = reader.settings()
  const excluded = [...settings.exclude, ...(reader.meta('exclusions') ?? [])]
  const holes = graph.holes.filter(({ allowed }) => !allowed).length
  const origin = reader.origin()
  const source =
    origin === 'imported'
      ? [
          `${pages} captured${days}, imported from ${listed(Array.isArray(archives) ? archives.map(String) : ['files'])}`,
        ]
      : origin === 'archive'
        ? [`${pages} captured${days} by the archive ${settings.archive}, crawled from ${seeds}`, ...limits(settings)]
        : [`${pages} crawled${days} from ${seeds}`, ...limits(settings)]
  return [
    ...sentence([!sideBySide && lens.at !== ALL_TIME && `Period: ${periodName(lens.at)}`]),
    ...sentence([
      ...source,
      excluded.length && `excluding ${listed(excluded)}`,
      holes && `${plural(holes, 'black hole')} cut off`,
      queued && `${plural(queued, 'address', 'addresses')} still queued`,
    ]),
  ]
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
