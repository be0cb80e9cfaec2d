import { describeCoverage } from '../../../shared/coverage'
import type { Provenance } from '../provenance'
import { link, markup, more, terms, type Content } from './markup'

const SEEDS = 50

const listed = (values: object): string =>
  Object.entries(values)
    .map(([name, value]) => `${name} ${JSON.stringify(value)}`)
    .join(', ')

export function method(about: Provenance, paragraph: string): Content {
  if (about.coverage.corpus.imported) return markup`<p>${paragraph}</p>`
  const { seeds, started, ended, exclusions } = about
  const facts: [string, Content][] = [
    ['Seeds', [seeds.slice(0, SEEDS).map((seed) => markup`<div>${link(seed, seed)}</div>`), more(SEEDS, seeds.length)]],
    ['Captures', started ? `${started} to ${ended}` : 'None'],
    ['Coverage', describeCoverage(about.coverage)],
    ['Settings', listed(about.settings)],
    ['Exclusions', exclusions.join(', ') || 'None'],
    ['Scoring', listed(about.scoring)],
    ['Crawled with', about.crawledWith],
    ['Report by', about.generator],
  ]
  return markup`<p>${paragraph}</p>
<p class="note">A page is an address that answered 2xx with HTML or plain text${about.settings.pdf && ', or with a PDF'}. TEXTINFO is BM25, scaled so that the best page has 1. HYPERINFO,
after Marchiori (1997), is what the best order of clicks from a page adds, each click counting less than the last.
INFORMATION is their sum. Baselines are from the Inktomi study of 2.6 million HTML documents.</p>
${terms(facts, 'facts')}
<details><summary>The same as JSON</summary><pre>${JSON.stringify(about)}</pre></details>`
}
