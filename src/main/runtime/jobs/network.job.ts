import type { Handlers } from '../../../shared/api/call'
import type { networkJobs } from '../../../shared/api/network'
import type { Job } from '../../../shared/job'
import { withAnalysis } from '../../analysis/analysis'
import { coverageOf } from '../../analysis/coverage'
import { groupField } from '../../reports/groups'
import { groupProfiles, mixingAmong, networkFigures, sitesOfPart } from '../../reports/network'

export default {
  'network.figures': (job, request) => withAnalysis(job, (analysis) => networkFigures(analysis, request, job)),

  'network.groups': (job, { code, ...part }) =>
    withAnalysis(job, async (analysis) => {
      const [field, among] = [await groupField(analysis, code), await sitesOfPart(analysis, part)]
      return { mixing: mixingAmong(analysis, among, field, job), profiles: await groupProfiles(analysis, among, field) }
    }),

  'network.coverage': (job) => withAnalysis(job, (analysis) => coverageOf(analysis).counts()),
} satisfies Handlers<typeof networkJobs, Job>
