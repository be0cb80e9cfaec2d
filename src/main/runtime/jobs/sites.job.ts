import type { Handlers } from '../../../shared/api/call'
import type { sitesJobs } from '../../../shared/api/corpus'
import type { Job } from '../../../shared/job'
import { withAnalysis } from '../../analysis/analysis'
import { fieldsOf } from '../../analysis/field-set'
import { formatCsv } from '../../files/csv-rows'
import { writeWhole } from '../../files/write-whole'
import { groupField, groupRows } from '../../reports/groups'
import { methodParagraph, methodWithFigures } from '../../reports/method'
import { studyLog } from '../../store/study-log'
import { groupsOf } from '../../view/sites/groups'
import { platformsOf } from '../../view/sites/platforms'
import { MEASURE_IDS, measuresOf } from '../../view/sites/rows'
import { siteIndex, type SiteIndex } from '../../view/sites/site-index'
import { candidates, entranceOf } from '../../view/sites/snowball'
import { corpusTable } from '../../view/sites/table'

const PLATFORMS_NAMED = 10

function withSites<Result>(job: Job, measures: string[], use: (index: SiteIndex) => Result): Promise<Awaited<Result>> {
  return withAnalysis(job, async (analysis) => {
    await fieldsOf(analysis).compute('sites', measures, ({ label }) => job.progress(0, 0, `Working out ${label}`))
    return use(siteIndex(analysis))
  }) as Promise<Awaited<Result>>
}

async function writeCsv(job: Job, output: string | undefined, [header, ...rows]: unknown[][]): Promise<void> {
  if (!output) return
  const columns = header!.map(String)
  const records = rows.map((row) => Object.fromEntries(columns.map((column, i) => [column, row[i]])))
  await writeWhole(output, formatCsv(columns, records, { bom: output !== '-' }), job.signal)
}

function warningsOf(index: SiteIndex): string[] {
  const fields = measuresOf(index.analysis)
  const platforms = Array.from(platformsOf(index).keys(), (site) => index.nameOf(site))
  const named = platforms.slice(0, PLATFORMS_NAMED).join(', ') + (platforms.length > PLATFORMS_NAMED ? ', …' : '')
  return [
    ...fields.flatMap(({ label, caveat }) => (caveat ? `${label}: ${caveat}` : [])),
    ...(named
      ? [
          `These look like platforms of many authors, but count as one site each: ${named}. A row with a longer prefix splits one off.`,
        ]
      : []),
  ]
}

export default {
  'sites.table': (job, { output }) =>
    withSites(job, MEASURE_IDS, async (index) => {
      const { sites, cells } = corpusTable(index)
      await writeCsv(job, output, cells)
      return { sites, warnings: warningsOf(index) }
    }),

  'sites.groups': (job, { output, code, onlyIn }) =>
    withSites(job, [], async (index) => {
      await groupField(index.analysis, code)
      const { matrix } = groupsOf(index, { code, onlyIn })
      await writeCsv(job, output, groupRows(matrix))
      return matrix
    }),

  'sites.study': (job, { output }) =>
    withAnalysis(job, async (analysis) => {
      const entries = studyLog(analysis.reader)
      await writeCsv(job, output, [
        ['entry', 'time', 'kind', 'text', 'undone', 'details'],
        ...entries.map(({ id, at, text, undone, event: { kind, ...details } }) => [
          id,
          new Date(at).toISOString(),
          kind,
          text,
          undone,
          JSON.stringify(details),
        ]),
      ])
      // The figures take seconds on a large network, and are no part of the CSV.
      return { method: output ? methodParagraph(analysis) : await methodWithFigures(analysis, job), entries }
    }),

  'sites.round': (job, least) =>
    withSites(job, [], (index) => {
      const sites = candidates(index, least).map(({ site }) => site)
      return {
        kind: 'snowball' as const,
        least,
        sites: sites.map((site) => entranceOf(index, site)),
        passedOver: [],
        platforms: sites.filter((site) => platformsOf(index).has(site)).map((site) => index.nameOf(site)),
      }
    }),
} satisfies Handlers<typeof sitesJobs, Job>
