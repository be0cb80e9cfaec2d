// The nodes and edges of an export with all their fields, for every format of graphs.
import type { Codes } from '../../shared/corpus'
import type { FieldState, FieldValues, Level, ValueType } from '../../shared/fields'
import { plural } from '../../shared/format'
import { fieldsOf } from '../analysis/field-set'
import { BEFORE_CODES } from '../analysis/fields'
import { LINK_FIELDS } from '../analysis/fields/links'
import { linkTest } from '../analysis/filter'
import { edgesOf, nodeOf } from '../graph/links'
import type { Export } from './export'

export interface TableNode {
  /** The node id, or the site's place in `graph.siteNames`. */
  at: number
  /** The address, or the site's name. */
  id: string
  /** By the names in `nodeColumns`. */
  values: FieldValues
}

export type TableEdge = { source: string; target: string } & FieldValues

export interface TableColumn {
  name: string
  type: ValueType
  afterCodes?: boolean
}

export interface GraphTable {
  /** Each code has a column of its own here. */
  nodeColumns: TableColumn[]
  edgeColumns: TableColumn[]
  nodes(): Generator<TableNode>
  edges(): Generator<TableEdge>
  /** A node with its codes gathered in `codes`, and those that are only suggested in `predicted`. */
  nested(node: TableNode): { id: string; codes: Codes }
  /** What a reader should know of these values. It goes into the file. */
  notes: { level: Level; caveats: Record<string, string>; fieldsLeftOut: string[]; edgesLeftOut: number }
}

/** Names that the formats use themselves. A code with one of them, or with a field's, is written `code:NAME`. */
const RESERVED = ['id', 'label', 'codes', 'x', 'y', 'z', 'size', 'r', 'g', 'b', 'color']
/** Pages plus links. Up to this size the slow measures take a second or two. */
const SMALL = 30_000
/** It finds the communities again for each of its samples. Sites always get the other measures. */
const SLOW_OF_SITES = ['steadiness']

/** With `leaving`, an export of one site also has the edges that leave it. */
export async function graphTable(source: Export, { leaving = false } = {}): Promise<GraphTable> {
  const { analysis, job, ids, siteIds } = source
  const level: Level = siteIds ? 'sites' : 'pages'
  const fields = fieldsOf(analysis)
  const fieldsLeftOut = await computeAffordable(source, level)
  const key = siteIds ? 'site' : 'url'
  const all = fields.list(level).filter(({ id }) => id !== key)
  const taken = new Set([...RESERVED, ...all.map(({ id }) => id.toLowerCase())])
  const nameOf = ({ id, code }: FieldState): string =>
    code && !code.predicted && !taken.has(code.name.toLowerCase()) ? code.name : id
  const columns = all.map((field) => ({ ...field, name: nameOf(field), read: fields.column(level, field.id) }))
  const plain = columns.filter(({ id }) => !id.includes(':'))
  const caveats = all.flatMap(({ id, caveat }) => (caveat ? [[id, caveat] as const] : []))
  for (const [id, caveat] of caveats) source.warn(`${id}: ${caveat}`)
  const edges = siteIds ? siteEdges(source, siteIds) : pageEdges(source, leaving)
  const idOf = fields.column(level, key)
  // Only an imported network has such weights.
  const hasFractions = siteIds !== null && !analysis.sites.counts.every(Number.isInteger)

  return {
    nodeColumns: columns.map(({ id, name, valueType }) => ({
      name,
      type: valueType,
      afterCodes: !id.includes(':') && !BEFORE_CODES.some((field) => field.id === id),
    })),
    edgeColumns: LINK_FIELDS[level].map(({ id, valueType }) => ({
      name: id,
      type: id === 'count' && hasFractions ? 'double' : valueType,
    })),
    notes: { level, caveats: Object.fromEntries(caveats), fieldsLeftOut, edgesLeftOut: edges.leftOut },
    *edges() {
      const readers = LINK_FIELDS[level].map(({ id, read }) => [id, read(analysis)] as const)
      const passes = linkTest(analysis, level, source.request.filter)
      for (const { source: from, target, at } of edges.all()) {
        if (!passes(from, at)) continue
        const row: TableEdge = { source: idOf(from) as string, target: idOf(target) as string }
        for (const [name, read] of readers) row[name] = read(from, at)
        yield row
      }
    },
    *nodes() {
      for (const [done, at] of (siteIds ?? ids).entries()) {
        job.progress(done, (siteIds ?? ids).length, 'Writing nodes')
        yield {
          at,
          id: idOf(at) as string,
          values: Object.fromEntries(columns.map(({ name, read }) => [name, read(at)])),
        }
      }
    },
    nested({ at, id, values }) {
      const own = Object.fromEntries(plain.map(({ name }) => [name, values[name]]))
      return { id, ...own, ...fields.codes(level, at) }
    },
  }
}

/** Returns the fields that stay empty. Size decides and not time, so that an export is repeatable. */
async function computeAffordable({ analysis, request, job, warn }: Export, level: Level): Promise<string[]> {
  const fields = fieldsOf(analysis)
  const named = (request.fields ?? []).map((name) => fields.named(level, name).id)
  const { sites, measures } = analysis
  const size = (): number =>
    level === 'sites' ? sites.targets.length : measures.reading.targets.length + sites.pages.reduce((a, b) => a + b, 0)
  const slow = request.full || size() <= SMALL ? [] : level === 'sites' ? SLOW_OF_SITES : fields.slow(level)
  const leftOut = slow.filter((id) => !named.includes(id))
  const wanted = fields.list(level).flatMap(({ id }) => (leftOut.includes(id) ? [] : id))
  await fields.compute(level, wanted, ({ label }) => job.progress(0, 0, `Measuring ${label}`))
  if (leftOut.length) {
    warn(
      `For a crawl this large, ${leftOut.join(', ')} ${leftOut.length > 1 ? 'are' : 'is'} left empty. Add --full (“With all measures”) to work ${leftOut.length > 1 ? 'them' : 'it'} out.`,
    )
  }
  return leftOut
}

interface Edges {
  all(): Generator<{ source: number; target: number; at: number }>
  /** Those that start at an exported node and end at one that the filter hides. */
  leftOut: number
}

function siteEdges({ analysis: { sites } }: Export, siteIds: number[]): Edges {
  const included = new Uint8Array(sites.size)
  for (const site of siteIds) included[site] = 1
  return {
    leftOut: sites.edges().reduce((sum, { source, target }) => sum + Number(included[source]! > included[target]!), 0),
    all: () => sites.edges(included),
  }
}

function pageEdges({ analysis, ids, job, request, warn }: Export, leaving: boolean): Edges {
  const { graph, measures } = analysis
  const included = new Uint8Array(graph.size)
  const site = leaving ? (request.filter?.site ?? null) : null
  if (site !== null) for (const id of analysis.ids()) included[id] = Number(graph.siteName(id) !== site)
  for (const id of ids) included[id] = 1
  let leftOut = 0
  for (const id of request.filter ? ids : []) {
    for (const edge of edgesOf(measures.links, id))
      leftOut += Number(!included[nodeOf(edge)] && graph.has(nodeOf(edge)))
  }
  if (leaving && leftOut) {
    warn(
      `edges.csv leaves out ${plural(leftOut, 'edge')} to addresses that the filter hides; statistics.csv counts them.`,
    )
  }
  const { offsets, edges } = measures.links
  return {
    leftOut,
    *all() {
      for (const [done, source] of ids.entries()) {
        job.progress(done, ids.length, 'Writing edges')
        for (let at = offsets[source]!; at < offsets[source + 1]!; at++) {
          if (included[nodeOf(edges[at]!)]) yield { source, target: nodeOf(edges[at]!), at }
        }
      }
    },
  }
}
