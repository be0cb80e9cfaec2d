// The words of each value of a code, of each community, or of each of several periods.
import { isSignificant, type Words, type WordsRequest } from '../../shared/api/answers'
import { InputError } from '../../shared/errors'
import { count, plural } from '../../shared/format'
import type { Job } from '../../shared/job'
import type { Analysis } from '../analysis/analysis'
import { speakingPages, wordsOfGroups, type GroupWords, type PageGroup } from '../analysis/group-words'
import { someOf } from '../import/lines'
import { groupsBy } from './concordance'

/** More values than this name things and do not group them. */
const MOST_GROUPS = 2000

interface Grouping {
  groups: Map<string, PageGroup>
  warnings: string[]
}

export async function words(analysis: Analysis, request: WordsRequest, job: Pick<Job, 'progress'>): Promise<Words> {
  const { code, periods, top, all } = request
  const { groups, warnings } = periods ? byPeriod(analysis, periods) : await byField(analysis, code!, request.onlyIn)
  const names = [...groups.keys()]
  const found = await wordsOfGroups([...groups.values()], { top, all, job })
  return {
    groups: found.map(({ sites, pages, terms }, i) => ({
      group: names[i]!,
      sites,
      pages,
      terms,
    })),
    warnings: [...warnings, ...warningsOf(names, found)],
  }
}

async function byField(analysis: Analysis, code: string, onlyIn = false): Promise<Grouping> {
  const { graph } = analysis
  const isIn = (page: number): boolean => !onlyIn || graph.corpus.status(graph.siteName(page)) === 'in'
  const pages = speakingPages(analysis).filter(isIn)
  if (!pages.length) return { groups: new Map(), warnings: ['This study has no pages whose words could be read.'] }
  const grouped = Map.groupBy(pages, await groupsBy(analysis, code))
  const without = grouped.get('')?.length
  grouped.delete('')
  if (grouped.size > MOST_GROUPS) {
    throw new InputError(`The code has ${count(grouped.size)} values; words are found for up to ${count(MOST_GROUPS)}.`)
  }
  const names = [...grouped.keys()].sort(new Intl.Collator('en', { numeric: true }).compare)
  return {
    groups: new Map(names.map((name) => [name, { analysis, pages: grouped.get(name)! }])),
    warnings: without ? [`Left out for having no value: ${plural(without, 'page')}.`] : [],
  }
}

/** Only sites that were observed in every period take part, or a gap in the archive would look like a change of subject. */
function byPeriod(study: Analysis, periods: string[]): Grouping {
  const all = periods.map((at) => {
    const analysis = study.through({ at })
    const pages = speakingPages(analysis)
    if (!pages.length) throw new InputError(`This study has no page from ${at}.`)
    return { at, analysis, pages, sites: new Set(pages.map((page) => analysis.graph.siteName(page))) }
  })
  const always = all.map(({ sites }) => sites).reduce((a, b) => a.intersection(b))
  const others = all.map(({ sites }) => sites).reduce((a, b) => a.union(b)).size - always.size
  const kept = ({ analysis, pages }: PageGroup): number[] =>
    pages.filter((page) => always.has(analysis.graph.siteName(page)))
  return {
    groups: new Map(all.map((group) => [group.at, { analysis: group.analysis, pages: kept(group) }])),
    warnings: others ? [`Left out for not being observed in every period: ${plural(others, 'site')}.`] : [],
  }
}

function warningsOf(names: string[], found: GroupWords[]): string[] {
  const those = (test: (group: GroupWords) => boolean): string[] => names.filter((_, i) => test(found[i]!))
  const sum = (key: 'pages' | 'unread'): number => found.reduce((total, group) => total + group[key], 0)
  if (!names.length) return []
  if (those(({ pages }) => pages > 0).length < 2)
    return ['Words set groups apart, so two groups must have pages with text.']
  const lone = those(({ isOneSite }) => isOneSite)
  const plain = those(({ isOneSite, terms }) => !isOneSite && !terms.length)
  const weak = those(({ terms }) => terms.length > 0 && !terms.some(isSignificant))
  return [
    weak.length > 0 && `All the terms of these may be chance, as too few pages bear them out: ${someOf(weak)}.`,
    sum('unread') > 0 &&
      `The words are from a sample of ${count(sum('pages'))} of the ${count(sum('pages') + sum('unread'))} pages, since the study is large.`,
    lone.length > 0 && `Only one site was read, which cannot speak for a group, of: ${someOf(lone)}.`,
    plain.length > 0 && `No term sets these apart: ${someOf(plain)}.`,
  ].filter((text) => text !== false)
}
