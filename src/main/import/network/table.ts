// A table of edges, or the table of nodes that goes with one, as Gephi and spreadsheets save them.
import { InputError } from '../../../shared/errors'
import { count } from '../../../shared/format'
import { keyOf, parseTable, type Table } from '../../files/table'
import { WEIGHT, type GivenNetwork } from './model'

const SOURCE = ['source', 'from', 'citing', 'source id', 'source url', 'ego', 'sender', 'vertex 1', 'quelle', 'von']
const TARGET = ['target', 'to', 'cited', 'target id', 'target url', 'alter', 'receiver', 'vertex 2', 'ziel', 'nach']
TARGET.push('destination', 'cible')
const ID = ['id', 'node', 'vertex', 'site', 'name', 'label', 'url']

export function edgeTable(text: string, path: string): Table | null {
  const table = parseTable(text, [...SOURCE, ...TARGET], path)
  return table && table.column(...SOURCE) >= 0 && table.column(...TARGET) >= 0 ? table : null
}

/** Null for a sheet that has neither edges nor nodes. */
export function readTableNetwork(text: string, path: string): GivenNetwork | null {
  const edges = edgeTable(text, path)
  const table = edges ?? parseTable(text, ID, path)
  if (!table) return null
  const { column, names } = table
  const ends = edges ? [column(...SOURCE), column(...TARGET)] : [column(...ID)]
  const rows = table.rows.map(({ line, cells }) => {
    const where = `line ${count(line)}`
    const fail = (problem: string): never => {
      throw new InputError(`${path}, ${where}: ${problem}`)
    }
    if (cells.length > names.length) {
      fail('there are more fields than the header has. Put quotes round a field with the separator in it.')
    }
    const [first, second] = ends.map((end) => cells[end] || fail(`the column “${names[end]}” is empty.`))
    return { cells, where, first: first!, second: second! }
  })
  if (!edges) {
    const others = names.flatMap((name, i) => (name && keyOf(name) !== 'id' ? [[name, i] as const] : []))
    const nodes = rows.map(({ first, cells }) => ({
      id: first,
      attributes: new Map(others.map(([name, i]) => [name, cells[i]!])),
    }))
    return { path, nodes, edges: [] }
  }
  const [weight, type] = [column(...WEIGHT), column('type')]
  const unclear = unclearWeight(rows.map(({ cells }) => cells[weight] ?? ''))
  if (unclear >= 0) {
    const { where, cells } = rows[unclear]!
    throw new InputError(
      `${path}, ${where}: the weight “${cells[weight]}” may be a fraction or in the thousands. Save the column without thousands separators, or with another number of decimals.`,
    )
  }
  return {
    path,
    nodes: [],
    edges: rows.map(({ first, second, cells, where }) => ({
      source: first,
      target: second,
      weight: cells[weight],
      bothWays: /^(?:undirected|mutual)$/i.test(cells[type] ?? ''),
      where,
    })),
  }
}

/** The place of a weight such as 1,200 that no other shows to be a fraction, or -1. */
function unclearWeight(weights: string[]): number {
  const isUnclear = (weight: string): boolean => /^[1-9]\d{0,2}[.,]\d{3}$/.test(weight)
  // A program that writes three decimals writes them on every number.
  if (weights.every((weight) => weight.includes('.'))) return -1
  const marks = new Set(
    weights.flatMap((weight) => (isUnclear(weight) ? [] : (/^\d*([.,])\d+$/.exec(weight)?.[1] ?? []))),
  )
  return weights.findIndex((weight) => isUnclear(weight) && !marks.has(weight.at(-4)!))
}
