// GEXF and GraphML, read in one pass and without a tree, since a network of 200,000 edges has millions of elements.
import { Parser } from 'htmlparser2'
import { InputError } from '../../../shared/errors'
import { count } from '../../../shared/format'
import { keyOf } from '../../files/table'
import { WEIGHT, type GivenEdge, type GivenNetwork, type GivenNode } from './model'

type Attributes = Record<string, string | undefined>

interface Declared {
  name: string
  owner: string
  fallback?: string
}

export function readXmlNetwork(text: string, path: string): GivenNetwork {
  const reader = new XmlNetwork(path)
  // A namespace may have any prefix.
  const local = (name: string): string => name.slice(name.indexOf(':') + 1).toLowerCase()
  const parser = new Parser(
    {
      onopentag: (name, attributes) => reader.open(local(name), attributes),
      ontext: (more) => (reader.text += more),
      onclosetag: (name) => reader.close(local(name)),
    },
    { xmlMode: true, lowerCaseAttributeNames: true },
  )
  parser.write(text)
  if (!reader.isWhole) throw new InputError(`${path} breaks off before the end of its graph. Save or copy it again.`)
  return reader.network
}

class XmlNetwork {
  readonly network: GivenNetwork
  text = ''
  isWhole = false
  /** By owner and id. GraphML's keys for all owners are there twice. */
  private readonly declared = new Map<string, Declared>()
  private declaring: Declared[] = []
  private owner = 'node'
  private isDirected = true
  /** GraphML's groups and GEXF's hierarchies put nodes inside nodes. */
  private readonly nodes: GivenNode[] = []
  private edge: (GivenEdge & { rank: number }) | undefined
  private key: string | undefined

  constructor(path: string) {
    this.network = { path, nodes: [], edges: [] }
  }

  open(name: string, given: Attributes): void {
    this.text = ''
    const node = this.edge ? undefined : this.nodes.at(-1)
    if (name === 'attvalue') this.take(given['for'] ?? given['id'] ?? '', given['value'] ?? '')
    else if (name === 'data') this.key = given['key']
    else if (name === 'edge') this.openEdge(given)
    else if (name === 'node') this.openNode(given)
    else if (node && (name === 'position' || name === 'geometry')) {
      // Geometry is yEd's, whose y grows downwards.
      node.position = [Number(given['x']), Number(given['y']) * (name === 'geometry' ? -1 : 1)]
    } else if (name === 'attributes') this.owner = given['class'] ?? 'node'
    else if (name === 'attribute') this.declare(given['id'], given['title'], [this.owner])
    else if (name === 'key' && !given['yfiles.type']) {
      const owner = given['for'] ?? 'all'
      this.declare(given['id'], given['attr.name'], owner === 'all' ? ['node', 'edge'] : [owner])
    } else if (name === 'graph' && !node) {
      // GEXF's default is undirected, and GraphML must say.
      this.isDirected = (given['defaultedgetype'] ?? given['edgedefault']) === 'directed'
    } else if (name === 'hyperedge') this.fail('it has hyperedges, which join more than two nodes')
  }

  close(name: string): void {
    const text = this.text.trim()
    this.text = ''
    if (name === 'data') this.take(this.key ?? '', text)
    else if (name === 'edge') this.edge = undefined
    else if (name === 'node') this.nodes.pop()
    else if (name === 'nodelabel' && text) this.nodes.at(-1)?.attributes.set('label', text)
    else if (name === 'default') for (const declared of this.declaring) declared.fallback = text
    else if (name === 'desc' || name === 'description') this.network.origin ??= text
    else if (name === 'gexf' || name === 'graphml') this.isWhole = true
  }

  private declare(id = '', name: string | undefined, owners: string[]): void {
    this.declaring = owners.map((owner) => ({ name: name || id, owner }))
    for (const declared of this.declaring) this.declared.set(`${declared.owner} ${id}`, declared)
  }

  private openNode({ id, label }: Attributes): void {
    if (id === undefined) this.fail(`node ${count(this.network.nodes.length + 1)} has no id`)
    const node: GivenNode = { id, attributes: new Map(label ? [['label', label]] : []) }
    this.nodes.push(node)
    this.network.nodes.push(node)
    this.takeDefaults('node')
  }

  private openEdge({ source, target, weight, type, directed }: Attributes): void {
    const where = `edge ${count(this.network.edges.length + 1)}`
    if (source === undefined || target === undefined) this.fail(`${where} lacks a source or a target`)
    const isDirected = type ? type === 'directed' : directed ? directed === 'true' : this.isDirected
    this.edge = { source, target, weight, bothWays: !isDirected, where, rank: weight ? -1 : Infinity }
    this.network.edges.push(this.edge)
    this.takeDefaults('edge')
  }

  private takeDefaults(owner: string): void {
    for (const declared of this.declared.values()) {
      if (declared.owner === owner && declared.fallback) this.set(declared.name, declared.fallback)
    }
  }

  private take(id: string, value: string): void {
    this.set(this.declared.get(`${this.edge ? 'edge' : 'node'} ${id}`)?.name ?? id, value)
  }

  private set(name: string, value: string): void {
    if (!this.edge) return void this.nodes.at(-1)?.attributes.set(name, value)
    const rank = this.edge.rank < 0 ? -1 : WEIGHT.indexOf(keyOf(name))
    if (rank >= 0 && rank <= this.edge.rank) Object.assign(this.edge, { weight: value, rank })
  }

  private fail(problem: string): never {
    throw new InputError(`${this.network.path} cannot be opened: ${problem}.`)
  }
}
