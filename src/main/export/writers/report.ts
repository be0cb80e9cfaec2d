// One HTML file that needs nothing else and makes no request. Its only script is the map's, in a frame of its own.
import { coverageGaps } from '../../../shared/coverage'
import { describeFilter } from '../../../shared/filter'
import { plural } from '../../../shared/format'
import type { CatalogueEntry } from '../../../shared/reports/catalogue'
import { headline } from '../../../shared/reports/figures'
import { fieldsOf } from '../../analysis/field-set'
import { writeWhole } from '../../files/write-whole'
import { catalogueEntry } from '../../reports/catalogue'
import { methodParagraph } from '../../reports/method'
import { inBlackHole, nearestPages, pagesOf, type PageReader } from '../../reports/selection'
import { SubjectSurvey } from '../../reports/subjects'
import { survey } from '../../reports/survey'
import type { Export } from '../export'
import { provenance } from '../provenance'
import { readersMap } from '../readers-map'
import { charts } from '../report/charts'
import { findings } from '../report/findings'
import { keywords, siteMap, subjectDirectory } from '../report/guides'
import { frame, markup, Markup, terms, type Content } from '../report/markup'
import { method } from '../report/method'
import { networkSection } from '../report/network'
import { siteSection } from '../report/sites'
import style from '../report/style.css?raw'
import { select } from '../selection'

/** A browser must still be able to open it. */
const MOST = { pages: 5000, findings: 200 }

function titleOf(source: Export): string {
  const sites = Map.groupBy(pagesOf(source), (id) => source.analysis.graph.siteName(id))
  const [first, ...others] = [...sites]
    .sort(([a, x], [b, y]) => y.length - x.length || (a < b ? -1 : 1))
    .map(([name]) => name)
  const rest = others.length > 1 ? ` and ${others.length} other sites` : others[0] ? ` and ${others[0]}` : ''
  const { inherited } = source.analysis.sites
  if (inherited) return `The network of ${inherited.files.join(' and ')}`
  return first ? `Crawl of ${first}${rest}` : 'Crawl without pages'
}

/** How the pages of the report differ from those of the corpus. */
function scope(source: Export): string {
  const { analysis, request } = source
  const { graph, sites } = analysis
  const fields = fieldsOf(analysis)
  const phrases = request.filter ? describeFilter(request.filter, 'pages', (level, id) => fields.info(level, id)) : []
  const out = pagesOf(source).filter((id) => sites.isOut[graph.site[id]!]).length
  return [
    phrases.length > 0 && `This covers a part of the study (${phrases.join('; ')}). The method describes the whole.`,
    out > 0 && `It includes ${plural(out, 'stored page')} of sites that are out.`,
  ]
    .filter(Boolean)
    .join(' ')
}

/** Of the sites where the report is about several, or else of the pages. */
async function mapOf(source: Export): ReturnType<typeof readersMap> {
  const { analysis, request } = source
  const withPages = new Set(pagesOf(source).map((id) => analysis.graph.site[id]))
  const sites = analysis.sites.inherited !== null || withPages.size > 1
  const chosen = await select(analysis, { ...request, sites, match: undefined, where: undefined })
  return readersMap({ ...source, ...chosen })
}

export default async function writeReport(source: Export): Promise<void> {
  const { analysis, job, request } = source
  const outsideHoles = pagesOf(source).filter((id) => !inBlackHole(analysis, id))
  const listed = new Set(nearestPages(analysis, outsideHoles, MOST.pages))
  const entries: CatalogueEntry[] = []
  const subjects = new SubjectSurvey(source, undefined, MOST.pages)
  const read: PageReader = (id, page) => {
    if (listed.has(id)) entries.push(catalogueEntry(analysis, id, page))
    subjects.read(id, page)
  }
  const { statistics, links } = await survey(
    source,
    { bodyMeasures: true, markupErrors: true },
    { limit: MOST.findings, read },
  )
  entries.sort((a, b) => (a.url < b.url ? -1 : 1))

  job.progress(0, 0, 'Drawing the report')
  const about = provenance(source)
  const title = titleOf(source)
  const map = await mapOf(source)
  const sections: [id: string, title: string, body: Content][] = [
    ['map', 'Map', frame('The map', map.html)],
    ['method', 'Method and settings', method(about, methodParagraph(analysis))],
    ['network', 'Network', await networkSection(source)],
    ['sites', 'Sites', await siteSection(source)],
  ]
  const ofPages: typeof sections = [
    ['findings', 'Findings', findings(source, links)],
    ['statistics', 'Statistics', charts(statistics)],
    ['subjects', 'Subjects', subjectDirectory(subjects.result())],
    ['site-map', 'Site map', siteMap(entries, statistics.pages)],
    ['keywords', 'Keyword index', keywords(entries, statistics.pages)],
  ]
  const hasPages = !analysis.sites.inherited
  const shown = [...sections, ...(hasPages ? ofPages : [])].filter(([, , body]) => body)
  const page = markup`<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src '${map.scriptHash}'">
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="referrer" content="no-referrer">
<meta name="generator" content="${about.generator}">
<title>${title}</title><style>${new Markup(style)}</style></head>
<body><header><h1>${title}</h1><p class="note">${about.ended?.slice(0, 10)}${about.coverage.queued > 0 && ' (the crawl is not finished)'}</p>
<p class="note">${scope(source)} ${coverageGaps(about.coverage).join(' ')}</p>${hasPages && terms(headline(statistics), 'tiles')}
<nav>${shown.map(([id, name]) => markup`<a href="#${id}">${name}</a>`)}</nav></header>
<main>${shown.map(([id, name, body]) => markup`<section id="${id}"><h2>${name}</h2>\n${body}</section>\n`)}</main>
</body></html>
`
  await writeWhole(request.output, [page.source], job.signal)
}
