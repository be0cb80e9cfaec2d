import type { Handlers } from '../../../shared/api/call'
import type { reportsJobs } from '../../../shared/api/reports'
import { withAnalysis } from '../../analysis/analysis'
import { writeWhole } from '../../files/write-whole'
import { jsonList } from '../../export/json-list'
import { catalogueEntries } from '../../reports/catalogue'
import { catalogueText } from '../../reports/catalogue/text'
import { LinkSurvey } from '../../reports/link-health'
import { inBlackHole, nearestPages, pagesOf, readPages, selectSite, type Selection } from '../../reports/selection'
import { StatisticsSurvey } from '../../reports/statistics'
import { checkMarkup } from '../../reports/statistics/markup-errors'
import { SubjectSurvey } from '../../reports/subjects'
import type { Job } from '../../../shared/job'

function withSite<Result>(job: Job, site: string | null, use: (part: Selection) => Result): Promise<Awaited<Result>> {
  return withAnalysis(job, (analysis) => use(selectSite(analysis, site, job)))
}

export default {
  'reports.statistics': (job, { site, bodies }) =>
    withSite(job, site, (selection) => {
      const survey = new StatisticsSurvey(selection, bodies)
      if (bodies) readPages(selection, survey.read)
      return survey.result()
    }),

  'reports.markup': (job, { site, all }) => withSite(job, site, (selection) => checkMarkup(selection, all)),

  'reports.links': (job, { site, bodies, limit }) =>
    withSite(job, site, (selection) => {
      const survey = new LinkSurvey(selection, bodies, limit)
      if (bodies) readPages(selection, survey.read)
      return survey.result()
    }),

  'reports.catalogue': (job, { site, limit }) =>
    withSite(job, site, (selection) => {
      const pages = nearestPages(selection.analysis, pagesOf(selection), limit)
      const entries = catalogueEntries({ ...selection, ids: pages })
      return {
        pages: pagesOf(selection).length,
        entries: Array.from(entries, (entry, i) => ({
          node: pages[i]!,
          inBlackHole: inBlackHole(selection.analysis, pages[i]!),
          ...entry,
        })),
      }
    }),

  'reports.subjects': (job, { site, code }) =>
    withSite(job, site, (selection) => {
      const survey = new SubjectSurvey(selection, code)
      readPages({ ...selection, ids: survey.pages }, survey.read)
      return survey.result()
    }),

  'reports.writeCatalogue': (job, { site, json, output }) =>
    withSite(job, site, (selection) => {
      const entries = catalogueEntries(selection)
      return writeWhole(output, json ? jsonList(entries, '\n') : catalogueText(entries), job.signal)
    }),
} satisfies Handlers<typeof reportsJobs, Job>
