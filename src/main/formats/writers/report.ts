// One HTML file that needs nothing else: no script, no font, no request.
import type { CatalogueEntry } from '../../../shared/reports/catalogue'
import { headline } from '../../../shared/reports/figures'
import { sitesOf } from '../../analysis/sites'
import { writeWhole } from '../../files/write-whole'
import { catalogueEntry } from '../../reports/catalogue'
import { inBlackHole, nearestPages, pagesOf, type PageReader } from '../../reports/selection'
import { SubjectSurvey } from '../../reports/subjects'
import { survey } from '../../reports/survey'
import type { Export } from '../export'
import { provenance } from '../provenance'
import { charts } from '../report/charts'
import { findings } from '../report/findings'
import { keywords, siteMap, subjectDirectory } from '../report/guides'
import { markup, Markup, terms, type Content } from '../report/markup'
import { method } from '../report/method'
import style from '../report/style.css?raw'

/** A browser must still be able to open it. */
const MOST = { pages: 5000, findings: 200 }

export default async function writeReport(source: Export): Promise<void> {
  const { analysis, job, request } = source
  const listed = new Set(
    nearestPages(
      analysis,
      pagesOf(source).filter((id) => !inBlackHole(analysis, id)),
      MOST.pages,
    ),
  )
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
  const [first, ...others] = sitesOf(analysis)
  const rest = others.length > 1 ? ` and ${others.length} other sites` : others[0] ? ` and ${others[0].site}` : ''
  const title = first ? `Crawl of ${first.site}${rest}` : 'Crawl without pages'
  const sections: [id: string, title: string, body: Content][] = [
    ['method', 'Method and settings', method(about)],
    ['findings', 'Findings', findings(source, links)],
    ['statistics', 'Statistics', charts(statistics)],
    ['subjects', 'Subjects', subjectDirectory(subjects.result())],
    ['site-map', 'Site map', siteMap(entries, statistics.pages)],
    ['keywords', 'Keyword index', keywords(entries, statistics.pages)],
  ]
  const page = markup`<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="referrer" content="no-referrer">
<meta name="generator" content="${about.generator}">
<title>${title}</title><style>${new Markup(style)}</style></head>
<body><header><h1>${title}</h1><p class="note">${about.ended?.slice(0, 10)}${!about.complete && ' (incomplete)'}</p>
${terms(headline(statistics), 'tiles')}
<nav>${sections.map(([id, name]) => markup`<a href="#${id}">${name}</a>`)}</nav></header>
<main>${sections.map(([id, name, body]) => markup`<section id="${id}"><h2>${name}</h2>\n${body}</section>\n`)}</main>
</body></html>
`
  await writeWhole(request.output, [page.source], job.signal)
}
