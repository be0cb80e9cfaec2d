import { DEFAULT_SCORING } from '../../shared/scoring'
import type { NewCrawl } from '../crawl/new-crawl'
import { SAMPLE } from '../sample'
import { resultsCrawl } from './results-crawl'

/** What an engine that reads only words might answer on the sample web. The scores are made up. */
const RESULTS: [url: string, score: number][] = [
  ['http://spiders.localhost/questions/namesakes.html', 100],
  ['http://observatory.localhost/telescopes/the-robotic-dome.html', 96],
  ['http://crawler-lab.localhost/manners/exclusion.html', 94],
  ['http://crawler-lab.localhost/research/report-1.html', 88],
  ['http://library.localhost/collections/computing/survey.html', 86],
  ['http://observatory.localhost/sky/the-cosmic-web.html', 82],
  ['http://library.localhost/collections/fiction/mechanical-servants.html', 76],
  ['http://crawler-lab.localhost/building/tutorial.html', 74],
  [SAMPLE.hub, 70],
  ['http://crawler-lab.localhost/hazards/', 64],
]
const WATCHABLE_DELAY_MS = 40

export function sampleResultsCrawl(): NewCrawl {
  const results = RESULTS.map(([url, score]) => ({ url, bare: false, score }))
  const scoring = { ...DEFAULT_SCORING, query: SAMPLE.query }
  return resultsCrawl([{ topic: '', query: null, results }], scoring, { delay: WATCHABLE_DELAY_MS })
}
