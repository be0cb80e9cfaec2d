// Reads a graph in node-link JSON, as our export, NetworkX and d3 write it.
import { InputError } from '../../shared/errors'
import { count } from '../../shared/format'
import { EDGE_KINDS, NODE_STATES } from '../../shared/model'
import { KIND, kindOf, linksFromLists, nodeOf, pack, type Links } from '../graph/links'
import { normaliseUrl, siteOf } from '../graph/url'
import { isObject, quoted, type JsonObject } from './json'
import { readNumber } from './numbers'

export interface NodeLinkGraph {
  document: JsonObject
  nodes: JsonObject[]
  links: Links
  isPage: Uint8Array
  textinfo: Float64Array
  site: Int32Array
  /** How many pages have neither a `site` nor an address. They share one site. */
  siteless: number
}

/** `name` is that of the file, for errors. */
export function readNodeLink(document: unknown, name: string): NodeLinkGraph {
  const fail = (problem: string): never => {
    throw new InputError(`${name}: ${problem}.`)
  }
  if (!isObject(document)) return fail('a graph must be an object with the lists "nodes" and "edges"')
  const objects = (key: string, noun: string): JsonObject[] => {
    const list = document[key]
    if (!Array.isArray(list)) return fail(`the graph has no list "${key}"`)
    return list.map((item, i) => (isObject(item) ? item : fail(`${noun} ${count(i + 1)} is not an object`)))
  }
  const nodes = objects('nodes', 'node')
  const edges = objects('links' in document && !('edges' in document) ? 'links' : 'edges', 'edge')
  const links = readEdges(edges, nodes.length, nodeFinder(nodes, fail), document['directed'] === false, fail)

  const isPage = new Uint8Array(nodes.length)
  const textinfo = new Float64Array(nodes.length)
  const site = new Int32Array(nodes.length)
  const sites = new Map<string, number>()
  let siteless = 0
  nodes.forEach((node, i) => {
    const redirects =
      links.offsets[i]! < links.offsets[i + 1]! && kindOf(links.edges[links.offsets[i]!]!) === KIND.redirect
    const value = textinfoOf(node, redirects, (problem) => fail(`node ${quoted(node['id'])} ${problem}`))
    if (value === null) return
    const siteName = siteOfNode(node)
    if (!sites.has(siteName)) sites.set(siteName, sites.size)
    if (!siteName) siteless++
    isPage[i] = 1
    textinfo[i] = value
    site[i] = sites.get(siteName)!
  })
  return { document, nodes, links, isPage, textinfo, site, siteless }
}

type Fail = (problem: string) => never

const keyOf = (id: unknown): string => (typeof id === 'string' ? id : JSON.stringify(id))
const wordOf = (value: unknown): string =>
  value === null || value === undefined ? '' : keyOf(value).normalize('NFKC').trim().toLowerCase()

/** Null for a node that is not a page. */
function textinfoOf({ state, textinfo }: JsonObject, redirects: boolean, fail: Fail): number | null {
  const word = wordOf(state)
  if (word && !NODE_STATES.some((known) => known === word)) {
    fail(`has the state ${quoted(state)}, which is none of ${NODE_STATES.join(', ')}`)
  }
  if (word ? word !== 'fetched' : textinfo === null || (textinfo === undefined && redirects)) return null
  if (textinfo === undefined) fail('has no "textinfo". Give a number from 0 to 1, or null if it is not a page')
  const value = readNumber(textinfo)
  return value >= 0 && value <= 1 ? value : fail(`has the textinfo ${quoted(textinfo)}, which is no number from 0 to 1`)
}

function siteOfNode({ id, url, site }: JsonObject): string {
  const text = keyOf(url ?? id).trim()
  const address = normaliseUrl(/^[\w-]+(?:\.[\w-]+)+(?::\d+)?\//.test(text) ? `http://${text}` : text)
  return wordOf(site) || (address ? siteOf(address) : '')
}

/** Finds the node that an edge names: by its id, by another spelling of its address, or as d3 does by its position. */
function nodeFinder(nodes: JsonObject[], fail: Fail): (end: unknown) => number | undefined {
  const byId = new Map<string, number>()
  nodes.forEach(({ id }, i) => {
    if (id === undefined || id === null) fail(`node ${count(i + 1)} has no "id"`)
    if (byId.has(keyOf(id))) fail(`two nodes have the id ${quoted(id)}`)
    byId.set(keyOf(id), i)
  })
  const spelling = (id: unknown): string => normaliseUrl(keyOf(id)) ?? keyOf(id).trim().normalize()
  const byPosition = nodes.every(({ id }) => Number.isNaN(readNumber(id)))
  let bySpelling: Map<string, number> | undefined
  return (end) => {
    const id = isObject(end) ? (end['id'] ?? null) : end
    if (byPosition && typeof id === 'number') return nodes[id] && id
    return (
      byId.get(keyOf(id)) ??
      (bySpelling ??= new Map(nodes.map((node, i) => [spelling(node['id']), i]))).get(spelling(id))
    )
  }
}

function readEdges(
  edges: JsonObject[],
  size: number,
  find: (end: unknown) => number | undefined,
  bothWays: boolean,
  fail: Fail,
): Links {
  const lists = Array.from({ length: size }, (): number[] => [])
  edges.forEach((edge, i) => {
    const end = (key: string): number => {
      if (edge[key] === undefined) fail(`edge ${count(i + 1)} has no "${key}"`)
      return find(edge[key]) ?? fail(`the ${key} of edge ${count(i + 1)}, ${quoted(edge[key])}, is not among the nodes`)
    }
    const [source, target, word] = [end('source'), end('target'), wordOf(edge['kind']) || 'link']
    const kind = EDGE_KINDS.findIndex((known) => known === word)
    if (kind < 0) fail(`edge ${count(i + 1)} has the kind ${quoted(word)}, which is none of ${EDGE_KINDS.join(', ')}`)
    lists[source]!.push(pack(target, kind))
    if (bothWays && kind === KIND.link) lists[target]!.push(pack(source, kind))
  })
  return linksFromLists(lists.map(onePerTarget))
}

/** Of several edges to one node the first kind stays. A redirect comes first in the list. */
function onePerTarget(edges: number[]): number[] {
  const seen = new Set<number>()
  return edges.sort((a, b) => kindOf(a) - kindOf(b)).filter((edge) => !seen.has(nodeOf(edge)) && seen.add(nodeOf(edge)))
}
