// The kinds of colouring. Each is built from the scene, so its legend has the real values.
import { CATEGORIES, NO_VALUE, ramp, TRAP, type Theme } from '../colours'
import { isUnknown } from '../../coverage'
import { count } from '../../format'
import type { Paintable, SceneField } from '../../scene'
import { describeTie, scaleOf, type Tick } from './scale'

export interface Swatch {
  label: string
  shape: 'circle' | 'ring' | 'dashed' | 'diamond' | 'box'
  colour: string
  /** How many things it stands for. */
  count?: number
  /** For a category: the values that it stands for. */
  values?: Paintable['colour'][]
}

export interface Legend {
  title: string
  /** What the title is measured for. */
  subject: string
  ramp: { colours: string[]; ticks: Tick[] } | null
  swatches: Swatch[]
  notes: string[]
}

/** Colours that another view gave to the nodes that it shows. */
export interface Marking {
  label: string
  colour: string
  nodes: number[]
}

export interface Painter {
  legend: Partial<Legend>
  /** What a group is coloured by. */
  ofGroup: string
  /** Null for a node without a value. */
  paint(node: Paintable): { colour: string; strength: number } | null
}

/** By the values of TRAP, from Okabe and Ito's palette. */
const TRAPS = [
  ['The rest', { light: '#d9dde4', dark: '#5b6472' }],
  ['In a loop', { light: '#56b4e9', dark: '#56b4e9' }],
  ['Self-link', { light: '#e6b800', dark: '#f0e442' }],
  ['Black hole', { light: '#16181d', dark: '#f0642a' }],
] as const

/** With few shades, a score that has hardly moved restyles nothing. */
const SHADES = 32
const OTHER = { light: '#7d8696', dark: '#8c95a5' }

const dot = (label: string, colour: string): Swatch => ({ label, colour, shape: 'circle' })

export function swatchText({ label, count: things }: Swatch): string {
  return things === undefined ? label : `${label} (${count(things)})`
}

export function byMarking(markings: Marking[]): Painter {
  const colours = new Map(markings.flatMap(({ colour, nodes }) => nodes.map((id) => [String(id), colour] as const)))
  return {
    legend: { title: 'Marked', subject: '', swatches: markings.map(({ label, colour }) => dot(label, colour)) },
    ofGroup: 'Group',
    paint: ({ key }) => (colours.has(key) ? { colour: colours.get(key)!, strength: 1 } : null),
  }
}

export function byTrap(theme: Theme): Painter {
  return {
    legend: { swatches: TRAPS.map(([label, colours]) => dot(label, colours[theme])).reverse() },
    ofGroup: 'Group, by the worst in it',
    paint: ({ colour }) => ({
      colour: TRAPS[Number(colour)]![1][theme],
      strength: colour === TRAP.blackHole ? 0.6 : 0,
    }),
  }
}

export function byCategory(
  nodes: Paintable[],
  categories: NonNullable<SceneField['categories']>,
  theme: Theme,
): Painter {
  const colours = new Map(categories.map(({ name, colour }) => [name, CATEGORIES[theme][colour]!]))
  const drawn = Map.groupBy(
    nodes.filter(({ kind }) => kind !== 'folder'),
    ({ colour }) => colour,
  )
  const hasGroups = nodes.some(({ kind }) => kind === 'group')
  const swatchOf = (label: string, colour: string, values: Paintable['colour'][], members: Paintable[]): Swatch[] =>
    members.length ? [{ ...dot(label, colour), values, count: hasGroups ? undefined : members.length }] : []
  const others = [...drawn.keys()].filter((name) => name !== null && !colours.has(String(name)))
  const otherLabel = others.length > 1 ? `${count(others.length)} others` : String(others[0])
  const lacksValue = ({ state, coverage }: Paintable): boolean =>
    coverage ? !isUnknown(coverage) : state === 'fetched'
  const swatches = [
    ...[...colours].flatMap(([name, colour]) => swatchOf(name, colour, [name], drawn.get(name) ?? [])),
    ...swatchOf(
      otherLabel,
      OTHER[theme],
      others,
      others.flatMap((name) => drawn.get(name)!),
    ),
    ...swatchOf('None', NO_VALUE[theme], [null], drawn.get(null)?.filter(lacksValue) ?? []),
  ]
  return {
    legend: { swatches },
    ofGroup: 'Group, by most of its pages',
    paint: ({ colour, state }) => {
      if (colour === null) return state === 'fetched' ? { colour: NO_VALUE[theme], strength: 0 } : null
      return { colour: colours.get(String(colour)) ?? OTHER[theme], strength: 0.6 }
    },
  }
}

export function byNumber(nodes: Paintable[], { id, extent, unit }: SceneField, theme: Theme): Painter {
  const values = nodes.flatMap(({ colour }) => (typeof colour === 'number' ? colour : []))
  // Clicks are even steps, and it is few of them that stand out.
  const isDepth = id === 'depth'
  const steps = isDepth && extent ? Array.from({ length: extent[1] - extent[0] }, (_, i) => extent[0] + i) : []
  const { position, ticks } = scaleOf([...values, ...(extent ?? []), ...steps], isDepth, unit)
  const shades = Array.from({ length: SHADES + 1 }, (_, i) => ramp(isDepth ? 1 - i / SHADES : i / SHADES, theme))
  const tie = describeTie(values)
  return {
    legend: { ramp: { colours: shades, ticks }, notes: tie ? [tie] : [] },
    ofGroup: `Group, by its ${unit ? 'latest' : 'best'} page`,
    paint({ colour: value }) {
      if (typeof value !== 'number') return null
      const at = position(value)
      return { colour: shades[Math.round(at * SHADES)]!, strength: isDepth ? 1 - at : at }
    },
  }
}
