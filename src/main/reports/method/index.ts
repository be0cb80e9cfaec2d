// A paragraph for a paper, from the study as it stands.
import { describeCoverage } from '../../../shared/coverage'
import { count, plural } from '../../../shared/format'
import type { Job } from '../../../shared/job'
import { COUNTABLE_LINKS, type CountableLink } from '../../../shared/lens'
import { decimal, describeDivision, describeMixing, showDensity } from '../../../shared/network'
import type { Analysis } from '../../analysis/analysis'
import { coverageOf } from '../../analysis/coverage'
import { extensionOf } from '../../graph/url'
import { studyLog } from '../../store/study-log'
import { groupingCodes, mixingAmong, sitesOfPart, structureAmong } from '../network'
import { collection } from './collection'
import { coding, definitions, growth, membership } from './corpus'
import { and, type Events } from './words'

const MOST_TESTED = 3

const LINKS: Record<CountableLink, string> = {
  text: 'links in the main text',
  template: 'links in menus, sidebars and footers',
  comment: 'links in readers’ comments',
  advert: 'adverts',
  button: 'share and service buttons',
  embed: 'embedded files',
}

/** Without `notes` it quotes none of the researcher's reasons. */
export function methodParagraph(analysis: Analysis, { notes = true } = {}): string {
  const standing = studyLog(analysis.reader).flatMap(({ event, undone }) => (undone ? [] : [event]))
  const events: Events = (kind) => standing.filter((event) => event.kind === kind) as never
  return [
    ...collection(analysis, events),
    ...growth(events),
    ...definitions(analysis, events),
    ...membership(analysis, events, notes),
    ...unread(analysis),
    ...coding(analysis, events, notes),
    ...network(analysis),
  ].join(' ')
}

/** The same, with the figures of the corpus's own network. They take time. */
export async function methodWithFigures(analysis: Analysis, job: Pick<Job, 'progress'>): Promise<string> {
  const among = await sitesOfPart(analysis, { onlyIn: true })
  const structure = await structureAmong(analysis, among, job)
  if (!structure.edges) return methodParagraph(analysis)
  const tests = groupingCodes(analysis, among)
    .slice(0, MOST_TESTED)
    .map((field) => mixingAmong(analysis, among, field, job))
  return [
    methodParagraph(analysis),
    `Within the corpus, density is ${showDensity(structure.density)} and reciprocity ${decimal(structure.reciprocity)}.`,
    describeDivision(structure),
    ...tests.flatMap((test) => [
      describeMixing(test),
      ...(test.assortativity === null
        ? []
        : [
            `That test took ${plural(test.shuffles, 'shuffle')}, and the assortativity is ${decimal(test.assortativity)}.`,
          ]),
    ]),
  ].join(' ')
}

function* unread(analysis: Analysis): Generator<string> {
  const { graph, sites, reader } = analysis
  if (sites.inherited) return
  const coverage = coverageOf(analysis).counts()
  if (coverage.sites) yield describeCoverage(coverage)
  const tally = { dead: 0, failed: 0, blocked: 0, queued: 0, scripts: 0, login: 0, pdfs: 0 }
  for (const id of analysis.ids()) {
    if (sites.isOut[graph.site[id]!]) continue
    const isPdf = graph.cause(id) === 'extension' && extensionOf(graph.urls[id]!) === 'pdf'
    const kind = isPdf ? 'pdfs' : (graph.needs.get(id) ?? graph.state(id))
    if (kind in tally) tally[kind as keyof typeof tally]++
  }
  const gaps = and([
    tally.dead > 0 && `${count(tally.dead)} dead`,
    tally.failed > 0 && `${count(tally.failed)} failing`,
    tally.blocked > 0 && `${count(tally.blocked)} barred by robots.txt`,
    tally.queued > 0 && `${count(tally.queued)} still queued`,
  ])
  if (gaps) yield `Addresses that gave no page: ${gaps}.`
  // Only the robot knows the PDFs that have no telling name, and the forms.
  const { pdfs = tally.pdfs, forms = 0, logins = tally.login } = reader.meta('missed') ?? {}
  const missed = and([
    pdfs > 0 && plural(pdfs, 'PDF'),
    tally.scripts > 0 && `what scripts add to ${plural(tally.scripts, 'page')}`,
    logins > 0 && `what lies behind ${plural(logins, 'sign-in page')}`,
    forms > 0 && `what lies behind the forms of ${plural(forms, 'page')}`,
    coverage.shortLinks > 0 &&
      `the ${coverage.shortLinks > 1 ? 'ends' : 'end'} of ${plural(coverage.shortLinks, 'short link')}`,
  ])
  if (missed) yield `We did not read ${missed}.`
  const holes = graph.holes.filter(({ allowed }) => !allowed).length
  if (holes) yield `${plural(holes, 'crawler trap was', 'crawler traps were')} cut off.`
}

function* network({ sites, graph, lens }: Analysis): Generator<string> {
  const isIn = sites.has.map((has, site) => Number(has && graph.corpus.status(graph.siteNames[site]!) === 'in'))
  const edges = (among: Uint8Array): number => sites.edges(among).reduce((sum) => sum + 1, 0)
  if (sites.inherited) {
    if (lens.minLinks > 1) yield `We kept the edges of weight ${count(lens.minLinks)} or more.`
  } else {
    const links =
      lens.minLinks > 1 ? `at least ${count(lens.minLinks)} links on pages of A end` : 'a link on a page of A ends'
    const named = (isCounted: boolean): string =>
      and(COUNTABLE_LINKS.map((kind) => lens.links.includes(kind) === isCounted && LINKS[kind]))
    yield `An edge runs from site A to site B if ${links}, after redirects, in B.`
    yield `We counted ${named(true)}${named(false) && `, but not ${named(false)}`}.`
  }
  const undecided = sites.ids.some((site) => !isIn[site])
  const whole = undecided ? `, and ${count(edges(sites.has))} with the undecided sites` : ''
  yield `The directed network has ${plural(edges(isIn), 'edge')} within the corpus${whole}.`
  if (!sites.targets.length) return
  const resolution = lens.resolution === 1 ? '' : `, resolution ${lens.resolution}`
  const weight = sites.inherited ? 'the weights of the edges' : 'the number of links'
  const weighted = lens.weighted
    ? `weighted by ${weight}, except for betweenness, density and reciprocity`
    : 'unweighted'
  yield `Each site’s community (Louvain, direction ignored${resolution}) and centralities refer to ${undecided ? 'the network with the undecided sites' : 'that network'}. All measures are ${weighted}.`
}
