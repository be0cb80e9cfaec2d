// The report's part on the network: its figures beside chance, and its groups.
import { showValue, type FieldState } from '../../../shared/fields'
import { count } from '../../../shared/format'
import {
  COMMUNITY,
  decimal,
  describeLeftOut,
  describeMixing,
  percent,
  showP,
  structureRows,
} from '../../../shared/network'
import { fieldsOf } from '../../analysis/field-set'
import { groupNames } from '../../analysis/group-words'
import { groupField } from '../../reports/groups'
import { groupingCodes, groupProfiles, mixingAmong, networkFigures, sitesOfPart } from '../../reports/network'
import type { Export } from '../export'
import { markup, more, table, terms, type Content } from './markup'

const MOST_CODES = 3
const NAMED = 3

/** Of the corpus, or of all sites where no site of the corpus cites another. Null without any edge. */
export async function networkSection(source: Export): Promise<Content> {
  const { analysis, job } = source
  if (!analysis.sites.targets.length) return null
  const ofCorpus = await networkFigures(analysis, { onlyIn: true }, job)
  const onlyIn = ofCorpus.edges > 0
  const figures = onlyIn ? ofCorpus : await networkFigures(analysis, {}, job)
  const among = await sitesOfPart(analysis, { onlyIn })
  const groupings = [...groupingCodes(analysis, among).slice(0, MOST_CODES), await groupField(analysis, COMMUNITY)]
  await fieldsOf(analysis).nameKnownCommunities((study, members) => groupNames(study, members, job))
  const parts: Content[] = []
  for (const field of groupings) parts.push(await groups(source, among, field))
  return markup`<p class="note">Of ${onlyIn ? 'the sites that are in' : 'all sites, the undecided ones too'}.</p>
${terms(structureRows(figures), 'summary')}<p>${figures.findings.join(' ')}</p>${parts}`
}

async function groups({ analysis, job }: Export, among: number[], { id }: FieldState): Promise<Content> {
  const field = fieldsOf(analysis).info('sites', id)!
  const mixing = mixingAmong(analysis, among, field, job)
  const isTested = id !== COMMUNITY
  const isGroup = ({ sites }: { sites: number }): boolean => isTested || sites > 1
  const profiles = (await groupProfiles(analysis, among, field)).filter(isGroup)
  const named = (rows: [string, ...unknown[]][]): string =>
    rows
      .slice(0, NAMED)
      .map(([site]) => site)
      .join(', ')
  const rows = profiles.map(({ group, leading, cites }, i) => {
    const { sites, ei, eiExpected, p, ownShare } = mixing.groups[i]!
    const test = isTested ? [decimal(eiExpected), showP(p)] : []
    return [
      showValue(field, group),
      count(sites),
      decimal(ei),
      ...test,
      percent(ownShare),
      named(leading),
      named(cites),
    ]
  })
  const head = [
    'Group',
    'Sites',
    'E-I',
    ...(isTested ? ['Shuffled', 'p'] : []),
    'Own share',
    'Leading sites',
    'Cites outside',
  ]
  const assortativity = mixing.assortativity !== null && `The assortativity is ${decimal(mixing.assortativity)}.`
  return markup`<h3>By ${field.label}</h3><p>${describeMixing(mixing)} ${assortativity} ${describeLeftOut(mixing)}</p>
${table(head, rows)}${more(rows.length, mixing.groups.filter(isGroup).length)}`
}
