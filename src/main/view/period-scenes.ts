// One scene in each of several periods, on the same positions and in the same colours.
import { InputError } from '../../shared/errors'
import { periodSchema } from '../../shared/period'
import type { SceneRequest } from '../../shared/scene'
import type { Analysis } from '../analysis/analysis'
import { requirePeriod } from '../store/captures'
import { periodsOf } from './periods'
import { Scene } from './scene'

/** Asks for every period of the study. */
export const EACH = 'each'

/** For lists with commas, as the researcher types them. */
export function periodsNamed(analysis: Analysis, lists: string[]): string[] {
  const own = periodsOf(analysis).periods.map(({ period }) => period)
  const names = lists.flatMap((list) => list.split(',')).filter((name) => name.trim())
  const periods = names.flatMap((name) => {
    if (name.trim().toLowerCase() === EACH) return own.length ? own : analysis.lens.at
    const { data, error } = periodSchema.safeParse(name)
    if (error) throw new InputError(`“${name.trim()}” ${error.issues[0]!.message}.`)
    requirePeriod(analysis.reader, data)
    return data
  })
  return [...new Set(periods)]
}

export async function inEachPeriod<Result>(
  analysis: Analysis,
  scene: Scene,
  request: SceneRequest,
  periods: string[],
  use: (analysis: Analysis, scene: Scene) => Promise<Result>,
): Promise<Result[]> {
  if (periods.join() === analysis.lens.at) return [await use(analysis, scene)]
  // The period in view gives the communities their colours.
  await scene.whole(request, { isLabelled: false })
  let memory = scene.memory()
  const results: Result[] = []
  for (const at of periods) {
    const other = analysis.through({ at })
    other.score(analysis.scores?.scoring ?? analysis.reader.scoring())
    const its = new Scene(other, undefined, memory)
    results.push(await use(other, its))
    memory = its.memory()
  }
  return results
}
