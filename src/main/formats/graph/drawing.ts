// The graph as GEXF and GraphML both hold it: typed attributes, positions, sizes and colours.
import type { Point } from '../../../shared/layout'

export type Value = string | number | boolean | null
export type ValueType = 'string' | 'int' | 'double' | 'boolean'
export type Colour = [red: number, green: number, blue: number]

export interface DrawnNode {
  id: string
  label: string
  position: Point
  size: number
  colour: Colour
  /** A null is left out. */
  values: Record<string, Value>
}

export interface DrawnEdge {
  source: string
  target: string
  weight: number
  values: Record<string, Value>
}

export interface Drawing {
  nodeTypes: Record<string, ValueType>
  edgeTypes: Record<string, ValueType>
  nodes: Iterable<DrawnNode>
  edges: Iterable<DrawnEdge>
}

export const rounded = (value: number): number => Math.round(value * 100) / 100

/** The values that have a declared type and are not null. */
export function* declared(
  types: Record<string, ValueType>,
  values: Record<string, Value>,
): Generator<[string, string]> {
  for (const name in types) if ((values[name] ?? null) !== null) yield [name, String(values[name])]
}
