// The three scores of the query.
import type { Analysis, Scores } from '../analysis'
import { bestOfSite, type Column, type LiveField } from './field'

const SCORE = { type: 'number', valueType: 'double', scale: 'sqrt' } as const

/** While a crawl runs, its newest pages have no scores yet. */
function scored(valueOf: (scores: Scores, page: number) => number): (analysis: Analysis) => Column {
  return ({ graph, scores }) =>
    (id) =>
      scores && graph.isPage[id] && id < scores.textinfo.length ? valueOf(scores, id) : null
}

export const textinfo: LiveField = {
  ...SCORE,
  id: 'textinfo',
  label: 'TEXTINFO',
  about: 'How well the page’s own text fits the query. A site has that of its best page.',
  pages: scored((scores, page) => scores.textinfo[page]!),
  sites: bestOfSite,
}

export const hyperinfo: LiveField = {
  ...SCORE,
  id: 'hyperinfo',
  label: 'HYPERINFO',
  about: 'What a reader gains by the best order of clicks from the page. A site has that of its best page.',
  pages: scored((scores, page) => scores.hyperinfo[page]!),
  sites: bestOfSite,
}

export const hyperinfoMax: LiveField = {
  ...SCORE,
  id: 'hyperinfoMax',
  label: 'HYPERINFO at most',
  about: 'A proven upper bound of HYPERINFO.',
  pages: scored((scores, page) => scores.hyperinfoMax[page]!),
}

export const information: LiveField = {
  ...SCORE,
  id: 'information',
  label: 'INFORMATION',
  about: 'TEXTINFO plus HYPERINFO. A site has that of its best page.',
  pages: scored((scores, page) => scores.textinfo[page]! + scores.hyperinfo[page]!),
  sites: bestOfSite,
}
