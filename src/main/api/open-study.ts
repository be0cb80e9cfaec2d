// A study that stays open, as the window has it: every call on it.
import { jobCalls, type JobCalls } from '../../shared/api/jobs'
import { steeringCalls } from '../../shared/api/steering'
import { viewCalls, type ViewCalls } from '../../shared/api/view'
import { InputError } from '../../shared/errors'
import type { OpenCrawl } from '../runtime/open-crawl'
import { job, type Control } from './control'

const STUDY_CALLS = { ...viewCalls, ...steeringCalls, ...jobCalls }
export type StudyCall = keyof typeof STUDY_CALLS

export const isStudyCall = (name: string): name is StudyCall => Object.hasOwn(STUDY_CALLS, name)

/** A job sees the study as it is shown. Those that read no study, such as an import, need none to be open. */
export async function callStudy(
  study: OpenCrawl | null,
  name: StudyCall,
  args: never,
  control: Control,
): Promise<unknown> {
  if (name in jobCalls) return job(name as keyof JobCalls, args, control, study?.path, study?.scoring)
  if (!study) throw new InputError('No crawl is open.')
  if (name in viewCalls) return study.ask(name as keyof ViewCalls, args)
  return study.steering.call(name as keyof typeof steeringCalls, args)
}
