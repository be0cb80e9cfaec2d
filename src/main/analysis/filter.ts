// What a filter lets through. Call `computeFiltered` first where no thread works out costly fields by itself.
import { LEVELS, type Level } from '../../shared/fields'
import { activeConditions, type Condition, type FieldTest, type Filter } from '../../shared/filter'
import { folded } from '../../shared/find'
import { shortAddress } from '../../shared/format'
import { NODE_STATES, type NodeState } from '../../shared/model'
import { edgesOf, nodeOf } from '../graph/links'
import type { Analysis } from './analysis'
import { fieldsOf } from './field-set'
import { numbersOf, type Column } from './fields/field'
import { LINK_FIELDS } from './fields/links'
import { matchingPages } from './match'

type Test = (id: number) => boolean

/** 1 for each node that passes. The nodes of `out` sites pass only where the filter names them. */
export function matching(analysis: Analysis, filter: Filter): Uint8Array {
  const { graph } = analysis
  const mask = startingSet(analysis, filter)
  const ofSite = siteTests(analysis, filter)
  const isNamed = filter.site !== null || (filter.within && filter.within.kind !== 'neighbourhood')
  if (!isNamed) ofSite.push((site) => graph.corpus.status(graph.siteNames[site]!) !== 'out')
  const sites = keep(new Uint8Array(graph.siteNames.length).fill(1), ofSite)
  return keep(mask, [
    (id) => graph.has(id) && sites[graph.site[id]!] === 1,
    ...rangeTests(analysis, filter, 'pages'),
    ...pageTests(analysis, filter),
    ...wordTests(filter.text, (id) => titleAndAddress(analysis, id)),
  ])
}

/** 1 for each site of the site graph that passes. What only pages have, one and the same page of it must pass. */
export function matchingSites(analysis: Analysis, filter: Filter): Uint8Array {
  const { graph, sites } = analysis
  const { within, siteStates, text } = filter
  const tests = [...siteTests(analysis, filter), ...rangeTests(analysis, filter, 'sites')]
  const ofPage = pageTests(analysis, filter)
  if (siteStates) {
    const stateOf = fieldsOf(analysis).column('sites', 'state')
    tests.push((site) => siteStates.includes(stateOf(site) as NodeState))
  }
  if (within?.kind === 'sites') {
    const names = new Set(within.sites)
    tests.push((site) => names.has(graph.siteNames[site]!))
  } else if (within) {
    const inside = startingSet(analysis, { ...filter, states: [...NODE_STATES] })
    ofPage.unshift((id) => inside[id] === 1)
  }
  if (ofPage.length) tests.push((site) => sites.nodesOf(site).some((id) => ofPage.every((test) => test(id))))
  const [isInName] = wordTests(text, (site) => graph.siteNames[site]!)
  const [isInPage] = wordTests(text, (id) => titleAndAddress(analysis, id))
  if (isInName && isInPage) tests.push((site) => isInName(site) || sites.nodesOf(site).some(isInPage))
  return keep(sites.has.slice(), tests)
}

/** Whether the edge at `at`, which starts at `source`, passes. A test of a field that this level lacks is passed over. */
export function linkTest(analysis: Analysis, level: Level, filter?: Filter): (source: number, at: number) => boolean {
  let from = 0
  const tests = (filter?.links ?? []).flatMap((test) => {
    const column = LINK_FIELDS[level].find(({ id }) => id === test.field)?.read(analysis)
    return column ? fieldTest((at) => column(from, at), test) : []
  })
  return (source, at) => {
    from = source
    return tests.every((test) => test(at))
  }
}

/** Works out the costly fields that the filter tests. */
export async function computeFiltered(analysis: Analysis, filter: Filter): Promise<void> {
  for (const level of LEVELS) {
    await fieldsOf(analysis).compute(
      level,
      conditionsAt(filter, level).map(({ field }) => field),
    )
  }
}

function keep(mask: Uint8Array, tests: Test[]): Uint8Array {
  for (const test of tests) for (let id = 0; id < mask.length; id++) if (mask[id] && !test(id)) mask[id] = 0
  return mask
}

function conditionsAt(filter: Filter, level: Level): Condition[] {
  return activeConditions(filter).filter((condition) => condition.level === level)
}

function siteTests(analysis: Analysis, filter: Filter): Test[] {
  const tests = conditionsAt(filter, 'sites').map((condition) => conditionTest(analysis, condition))
  if (filter.site !== null) tests.push((site) => analysis.graph.siteNames[site] === filter.site)
  return tests
}

function pageTests(analysis: Analysis, filter: Filter): Test[] {
  const tests = conditionsAt(filter, 'pages').map((condition) => conditionTest(analysis, condition))
  const found = filter.match?.trim() && matchingPages(analysis, filter.match)
  if (found) tests.push((id) => found[id] === 1)
  return tests
}

function rangeTests(analysis: Analysis, { depth, score }: Filter, level: Level): Test[] {
  return [{ ...depth, measure: 'depth' }, score]
    .filter(({ min, max }) => min !== null || max !== null)
    .map(({ measure, min, max }) =>
      conditionTest(analysis, { level, field: measure, min: min ?? 0, max: max ?? Infinity }),
    )
}

function conditionTest(analysis: Analysis, condition: Condition): Test {
  return fieldTest(fieldsOf(analysis).column(condition.level, condition.field), condition)
}

function fieldTest(column: Column, { min, max, values, words = '' }: FieldTest): Test {
  if (values) {
    const chosen = new Set(values)
    return (id) => chosen.has(column(id))
  }
  const number = numbersOf(column)
  const [hasWords] = wordTests(words, (id) => String(column(id) ?? ''))
  return hasWords ?? ((id) => number(id) >= (min ?? -Infinity) && number(id) <= (max ?? Infinity))
}

/** One test, or none if no word was typed. */
function wordTests(typed: string, textOf: (id: number) => string): Test[] {
  const words = folded(typed).split(/\s+/).filter(Boolean)
  const hasAll = (text: string): boolean => words.every((word) => text.includes(word))
  return words.length ? [(id) => hasAll(folded(textOf(id)))] : []
}

function titleAndAddress({ graph }: Analysis, id: number): string {
  const url = graph.urls[id]!
  return `${graph.titles[id] ?? ''} ${url} ${url.includes('%') ? shortAddress(url) : ''}`
}

function startingSet({ graph, measures }: Analysis, { states, within }: Filter): Uint8Array {
  const mask = new Uint8Array(graph.size)
  const chosen = NODE_STATES.map((state) => states.includes(state))
  const isChosen = (id: number): boolean => chosen[graph.states[id]!] ?? false
  if (!within) {
    for (let id = 0; id < graph.size; id++) mask[id] = Number(isChosen(id))
  } else if (within.kind === 'nodes') {
    for (const id of within.nodes) mask[id] = 1
  } else if (within.kind === 'sites') {
    const names = new Set(within.sites)
    for (let id = 0; id < graph.size; id++) mask[id] = Number(isChosen(id) && names.has(graph.siteName(id)))
  } else if (within.kind === 'hole') {
    for (let id = 0; id < graph.size; id++) mask[id] = Number(graph.hole[id] === within.hole)
    mask[graph.holes[within.hole - 1]?.entry ?? -1] = 1
  } else if (graph.has(within.node)) {
    mask[within.node] = 1
    let level = [within.node]
    for (let click = 0; click < within.clicks && level.length; click++) {
      const next: number[] = []
      for (const edges of level.flatMap((id) => [edgesOf(measures.links, id), edgesOf(measures.backlinks, id)])) {
        for (const edge of edges) {
          if (mask[nodeOf(edge)] || !isChosen(nodeOf(edge))) continue
          mask[nodeOf(edge)] = 1
          next.push(nodeOf(edge))
        }
      }
      level = next
    }
  }
  return mask
}
