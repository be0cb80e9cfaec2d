// Node-link JSON, as NetworkX, d3, graphology and our own export write it.
import { InputError } from '../../../shared/errors'
import { count } from '../../../shared/format'
import { isObject, parseJson, type JsonObject } from '../json'
import { WEIGHT, type GivenNetwork } from './model'

export function readJsonNetwork(text: string, path: string): GivenNetwork {
  const fail = (problem: string): never => {
    throw new InputError(`${path} cannot be opened as a network: ${problem}.`)
  }
  const document = parseJson(text, path)
  if (!isObject(document)) return fail('it is no object with the lists "nodes" and "edges"')
  const listed = (noun: string, list: unknown): JsonObject[] =>
    Array.isArray(list)
      ? list.map((item, i) => (isObject(item) ? flattened(item) : fail(`${noun} ${count(i + 1)} is not an object`)))
      : fail(`it has no list "${noun}s"`)
  const isUndirected = document['directed'] === false || flattened(document['options'])['type'] === 'undirected'

  const nodes = listed('node', document['nodes']).map(({ id, key, ...rest }, i) => ({
    id: textOf(id ?? key ?? rest['name'] ?? i),
    attributes: new Map(Object.entries(rest).map(([name, value]) => [name, textOf(value)])),
  }))
  // d3 may name a node by its position in the list.
  const byPosition = nodes.every(({ id }) => Number.isNaN(Number(id)))
  const edges = listed('edge', document['edges'] ?? document['links']).map((edge, i) => {
    const where = `edge ${count(i + 1)}`
    const [source, target] = [edge['source'] ?? edge['from'], edge['target'] ?? edge['to']].map((end) => {
      const id = isObject(end) ? end['id'] : end
      if (id === undefined || id === null) return fail(`${where} lacks a source or a target`)
      return (byPosition && typeof id === 'number' && nodes[id]?.id) || textOf(id)
    }) as [string, string]
    const weight = textOf(WEIGHT.map((name) => edge[name]).find((value) => value !== undefined))
    return { source, target, weight, bothWays: isUndirected || edge['undirected'] === true, where }
  })
  return { path, nodes, edges, origin: document['graph'] }
}

/** graphology keeps a node's values under `attributes`, and our export its codes under `codes`. */
function flattened(item: unknown): JsonObject {
  if (!isObject(item)) return {}
  const { attributes, codes, ...own } = item
  const coded = Object.entries(isObject(codes) ? codes : {}).map(([name, value]) => [`code:${name}`, value])
  return { ...(isObject(attributes) && attributes), ...own, ...Object.fromEntries(coded) }
}

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join('; ')
  return typeof value === 'string' ? value : value === null || value === undefined ? '' : JSON.stringify(value)
}
