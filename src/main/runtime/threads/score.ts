// A thread that helps to score a large graph, until no slice is left.
import { PageSearch } from '../../score/hyperinfo/search'
import { takeSlices, type Work } from '../../score/hyperinfo/work'
import { yieldToWindow } from '../background'
import { serve } from '../thread'

yieldToWindow()

const served = {
  score(work: Work): void {
    for (const _from of takeSlices(work, new PageSearch(work)));
  },
}
export type ScoreThread = typeof served

serve(served)
