// Makes a study without pages from a network that another tool saved.
import { open } from 'node:fs/promises'
import { basename } from 'node:path'
import { InputError } from '../../../shared/errors'
import { count, plural } from '../../../shared/format'
import type { Job } from '../../../shared/job'
import { ALL_TIME } from '../../../shared/period'
import { DEFAULT_SCORING, type Scoring } from '../../../shared/scoring'
import { DEFAULT_SETTINGS } from '../../../shared/settings'
import { NETWORK_NOTE, type StoredNetwork } from '../../analysis/inherited'
import { toPrefix } from '../../corpus/prefixes'
import { logStudy } from '../../corpus/study-log'
import { decodeText } from '../../files/decode'
import { readBytes } from '../../files/read-text'
import { readSheets } from '../../files/table-sheets'
import { buildWhole } from '../../store/build-whole'
import { saveSite } from '../../store/corpus'
import { quoted } from '../json'
import { readNumber } from '../numbers'
import { readJsonNetwork } from './json'
import type { GivenNetwork, GivenNode } from './model'
import { ownOrigin, sitesOf } from './sites'
import { edgeTable, readTableNetwork } from './table'
import { readXmlNetwork } from './xml'

const MAX_BYTES = 400 * 1024 * 1024
const HEAD_BYTES = 64 * 1024

export interface NetworkImport {
  /** One network, or its edges and its nodes as two tables. */
  paths: string[]
  output: string
  overwrite?: boolean | undefined
  /** Its `at` says when the network was observed. */
  scoring?: Partial<Scoring> | undefined
}

export interface ImportedNetwork {
  sites: number
  edges: number
  warnings: string[]
}

/** By what the file holds, whatever its name. A table counts if it has columns for the two ends of an edge. */
export async function isNetwork(path: string): Promise<boolean> {
  try {
    const head = await headOf(path)
    if (syntaxOf(head)) return true
    const sheets = /^PK|^\W{0,8}\0/.test(head) ? await readSheets(path, MAX_BYTES) : [{ text: firstLines(head) }]
    return sheets.some(({ text }) => edgeTable(text, path))
  } catch {
    return false
  }
}

export async function importNetwork(job: Job, request: NetworkImport): Promise<ImportedNetwork> {
  const { paths, output, overwrite = false, scoring: { at, ...scoring } = {} } = request
  const warnings: string[] = []
  const warn = (text: string): void => void warnings.push(text)
  job.progress(0, 0, 'Reading the network')
  const parts = (await Promise.all(paths.map(readNetworks))).flat()
  const { nodes, edges } = join(parts, warn)
  const sites = sitesOf(nodes, ownOrigin(parts[0]?.origin), warn)
  const stored: StoredNetwork = {
    files: paths.map((path) => basename(path)),
    period: at && at !== ALL_TIME ? at : null,
    nodes: sites.map(({ record: { name, prefixes }, position }) => [name, prefixes[0] ?? null, position]),
    edges,
  }
  const size = { sites: sites.length, edges: edges.length / 3 }
  await buildWhole(output, overwrite, async (writer) => {
    for (const [done, { record }] of sites.entries()) {
      job.progress(done, sites.length, 'Storing the sites')
      saveSite(writer, record.name, record)
    }
    writer.setMeta(NETWORK_NOTE, stored)
    writer.setMeta('origin', 'network')
    writer.setMeta('settings', DEFAULT_SETTINGS)
    writer.setMeta('scoring', { ...DEFAULT_SCORING, ...scoring })
    writer.setMeta('phase', 'finished')
    writer.setMeta('note:layout', { level: 'sites' })
    const text = `Opened ${stored.files.join(' and ')}: ${plural(size.sites, 'site')}, ${plural(size.edges, 'edge')}.`
    logStudy(writer, Date.now(), { kind: 'steering', text })
    job.signal.throwIfAborted()
  })
  return { ...size, warnings }
}

async function headOf(path: string): Promise<string> {
  await using file = await open(path)
  const { buffer, bytesRead } = await file.read(Buffer.alloc(HEAD_BYTES))
  return decodeText(buffer.subarray(0, bytesRead)).text
}

/** Without quotation marks, since the cut may fall between a pair. */
const firstLines = (head: string): string => head.replaceAll('"', '')

function syntaxOf(head: string): 'xml' | 'json' | null {
  if (/^\s*</.test(head)) return /<(?:\w+:)?(?:gexf|graphml)\b/i.test(head) ? 'xml' : null
  return /^(?:\s|```\w*|\/\/.*|\/\*[^]*?\*\/)*\{[^]*"(?:nodes|edges|links|directed)"\s*:/.test(head) ? 'json' : null
}

async function readNetworks(path: string): Promise<GivenNetwork[]> {
  const syntax = syntaxOf(await headOf(path).catch(() => ''))
  if (syntax) {
    const { text } = decodeText(await readBytes(path, MAX_BYTES), undefined, syntax === 'xml')
    return [syntax === 'xml' ? readXmlNetwork(text, path) : readJsonNetwork(text, path)]
  }
  const tables = (await readSheets(path, MAX_BYTES)).flatMap(({ text }) => readTableNetwork(text, path) ?? [])
  if (tables.length) return tables
  throw new InputError(
    `${path} is no GEXF, GraphML or node-link JSON, and no table with the columns Source and Target.`,
  )
}

const keyOf = (id: string): string => id.normalize().replaceAll('\u00a0', ' ')

/** The nodes of all parts, and each edge as its two ends and its weight. */
function join(parts: GivenNetwork[], warn: (text: string) => void): { nodes: GivenNode[]; edges: number[] } {
  const [linked, other] = parts.filter(({ edges }) => edges.length)
  if (other) {
    throw new InputError(`${linked!.path} and ${other.path} both hold edges. Open one network at a time.`)
  }
  const nodes: GivenNode[] = []
  const places = new Map<string, number>()
  for (const { path, nodes: listed } of parts) {
    for (const node of listed) {
      if (places.has(keyOf(node.id))) throw new InputError(`${path} has two nodes with the id ${quoted(node.id)}.`)
      places.set(keyOf(node.id), nodes.push(node) - 1)
    }
  }
  const listed = nodes.length
  function placeOf(id: string): number {
    if (places.has(id)) return places.get(id)!
    // Without a list of nodes, two spellings of an address are one site.
    const key = (!listed && /^(?:https?:\/\/|www\.)\S+$/i.test(id) && toPrefix(id)) || keyOf(id)
    if (!places.has(key)) places.set(key, nodes.push({ id, attributes: new Map() }) - 1)
    return places.set(id, places.get(key)!).get(id)!
  }
  const weights = new Map<number, Map<number, number>>()
  const add = (from: number, to: number, weight: number): void => {
    const row = weights.get(from) ?? weights.set(from, new Map()).get(from)!
    row.set(to, (row.get(to) ?? 0) + weight)
  }
  const dropped = { loops: 0, weightless: 0 }
  let unweighed = 0
  for (const { source, target, weight: written, bothWays, where } of linked?.edges ?? []) {
    const weight = written ? readNumber(written) : 1
    unweighed += Number(written === '')
    if (!(weight >= 0)) {
      throw new InputError(`${linked!.path}, ${where}: the weight ${quoted(written)} is no number of 0 or more.`)
    }
    const [from, to] = [placeOf(source), placeOf(target)]
    if (from === to || !weight) {
      dropped[weight ? 'loops' : 'weightless']++
      continue
    }
    add(from, to, weight)
    if (bothWays) add(to, from, weight)
  }
  if (!nodes.length) throw new InputError(`${parts[0]!.path} holds no node and no edge.`)
  if (listed && nodes.length > listed) {
    const added = count(nodes.length - listed)
    warn(`The edges name nodes that are not listed, such as ${quoted(nodes[listed]!.id)}. All ${added} were added.`)
  }
  if (unweighed && unweighed < linked!.edges.length)
    warn(`${plural(unweighed, 'edge has', 'edges have')} an empty weight, which counts as 1.`)
  if (dropped.loops) warn(`Left out: ${plural(dropped.loops, 'edge')} from a node to itself.`)
  if (dropped.weightless) warn(`Left out: ${plural(dropped.weightless, 'edge')} of weight 0.`)
  const edges = [...weights].flatMap(([from, row]) => [...row].flatMap(([to, weight]) => [from, to, weight]))
  return { nodes, edges }
}
