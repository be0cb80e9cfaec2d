// The graph as GEXF and GraphML both hold it: typed attributes, with positions, sizes and colours.
import type { FieldValues } from '../../shared/fields'
import { shortAddress } from '../../shared/format'
import type { Export } from './export'
import { graphTable, type TableColumn, type TableNode } from './graph-table'
import { stylesOf } from './figure-styles'
import { provenance, type Provenance } from './provenance'

type Style = ReturnType<Awaited<ReturnType<typeof stylesOf>>>

export interface Attribute extends TableColumn {
  /** The name of a code may be anything, while GraphML wants a plain word here. */
  key: string
}

export interface XmlGraph {
  origin: Provenance
  nodeAttributes: Attribute[]
  edgeAttributes: Attribute[]
  nodes: Iterable<TableNode & Style & { label: string }>
  edges: Iterable<{ source: string; target: string; weight: number; values: FieldValues }>
}

export async function xmlGraph(source: Export): Promise<XmlGraph> {
  const table = await graphTable(source)
  const styleOf = await stylesOf(source)
  const { siteIds, analysis } = source
  const labelOf = ({ at, id }: TableNode): string => (siteIds ? id : (analysis.graph.titles[at] ?? shortAddress(id)))
  const edgeAttributes = attributesOf(table.edgeColumns)
  return {
    origin: { ...provenance(source), ...table.notes },
    nodeAttributes: attributesOf(table.nodeColumns, ['weight', ...edgeAttributes.map(({ key }) => key)]),
    edgeAttributes,
    nodes: table.nodes().map((node) => ({ ...node, ...styleOf(node.at), label: labelOf(node) })),
    edges: table.edges().map(({ source: from, target, ...values }) => ({
      source: from,
      target,
      weight: siteIds ? Number(values['count']) : 1,
      values,
    })),
  }
}

function attributesOf(columns: TableColumn[], taken: string[] = []): Attribute[] {
  return columns.map(({ name, type }, i) => ({
    key: /^[a-z]+$/i.test(name) && !taken.includes(name) ? name : `field-${i}`,
    name,
    type,
  }))
}

/** The keys and values of those attributes that have one. */
export function* given(attributes: Attribute[], values: FieldValues): Generator<[key: string, value: string]> {
  for (const { key, name } of attributes) if ((values[name] ?? null) !== null) yield [key, String(values[name])]
}

export const rounded = (value: number): number => Math.round(value * 100) / 100
