// How nodes are coloured and sized. A colouring is built from the scene, so its legend has the real values.
import { NO_VALUE, ramp, scaleFor, type Theme } from '../../shared/colours'
import { count, score } from '../../shared/format'
import type { ColouringName, Look } from '../../shared/layout'
import { MEASURE_NAMES, type Measure } from '../../shared/model'
import { TRAP, type SceneNode } from '../../shared/scene'
import type { Marking } from '../app/store'

export const COLOURING_NAMES: [ColouringName, string][] = [
  ['textinfo', 'TEXTINFO'],
  ['hyperinfo', 'HYPERINFO'],
  ['information', 'INFORMATION'],
  ['depth', 'Depth'],
  ['holes', 'Black holes'],
  ['visibility', 'Visibility'],
]

export const INK = {
  light: {
    bg: '#ffffff',
    text: '#1c2230',
    muted: '#586174',
    edge: '#bcc3cf',
    faint: '#e3e7ed',
    tie: '#8f99aa',
    rim: '#6b7688',
    trail: '#d96d00',
    accent: '#2857c5',
    bad: '#c62e23',
  },
  dark: {
    bg: '#14171c',
    text: '#e6e9ef',
    muted: '#a0a9b8',
    edge: '#454e5e',
    faint: '#262c36',
    tie: '#6b7688',
    rim: '#14171c',
    trail: '#ffab4d',
    accent: '#8db1ff',
    bad: '#ff7d72',
  },
} as const

/** By the values of TRAP, from Okabe and Ito's palette. */
const TRAPS = [
  ['The rest', { light: '#d9dde4', dark: '#5b6472' }],
  ['In a loop', { light: '#56b4e9', dark: '#56b4e9' }],
  ['Self-link', { light: '#e6b800', dark: '#f0e442' }],
  ['Black hole', { light: '#16181d', dark: '#f0642a' }],
] as const

/** With few shades, a score that has hardly moved restyles nothing. */
const SHADES = 32
/** No node has the full size with fewer links than this, however few the others have. */
const MUCH_CITED = 20
const LARGE_GROUPS = 12

export interface Swatch {
  label: string
  shape: 'circle' | 'ring' | 'diamond' | 'box'
  colour: string
}

export interface Legend {
  title: string
  /** What the title is measured for. */
  subject: string
  ramp: { colours: string[]; ticks: string[] } | null
  swatches: Swatch[]
  notes: string[]
}

export interface Appearance {
  shape: Swatch['shape']
  colour: string
  radius: number
  /** How much it stands out in this colouring, from 0 to 1. */
  strength: number
}

export interface Palette {
  legend: Legend
  of(node: SceneNode): Appearance
}

export interface Style extends Pick<Look, 'colouring' | 'size'> {
  markings: Marking[] | null
  query: string
  theme: Theme
}

export function paletteFor(nodes: SceneNode[], look: Style): Palette {
  const { markings, query, theme } = look
  const top = (measure: Measure): number => nodes.reduce((most, node) => Math.max(most, node[measure] ?? 0), 0)
  const { legend, paint } = markings
    ? byMarking(markings)
    : look.colouring === 'holes'
      ? byTrap(theme)
      : byMeasure(look.colouring, top(look.colouring), query, theme)
  const sizes =
    look.size === 'none'
      ? null
      : {
          measure: look.size,
          scale: scaleFor(look.size, Math.max(top(look.size), look.size === 'visibility' ? MUCH_CITED : 0)),
        }
  const largest = nodes.reduce((most, node) => Math.max(most, node.count), 1)

  // Very many groups at full size would leave no room between them.
  const groups = nodes.filter(({ kind }) => kind === 'group').reduce((sum, node) => sum + node.count / largest, 0)
  const growth = 14 * Math.min(1, Math.sqrt(LARGE_GROUPS / groups))

  function of(node: SceneNode): Appearance {
    if (node.kind === 'folder') return { shape: 'ring', colour: INK[theme].muted, radius: 7, strength: 0 }
    const { colour, strength } = paint(node) ?? { colour: null, strength: 0 }
    if (node.kind === 'group') {
      const radius = Math.round(8 + growth * Math.sqrt(node.count / largest))
      return { shape: 'box', colour: colour ?? NO_VALUE[theme], radius, strength }
    }
    const value = sizes && node[sizes.measure]
    const share = value === null ? 0 : sizes!.scale.position(value) ** 2
    const radius = Math.round(node.kind === 'site' ? 9 + 17 * share : 5 + 9 * share)
    const isBroken = node.state === 'dead' || node.state === 'failed'
    if (isBroken) return { shape: 'diamond', colour: colour ?? INK[theme].bad, radius: radius + 1, strength }
    return {
      shape: node.state === 'fetched' && colour ? 'circle' : 'ring',
      colour: colour ?? NO_VALUE[theme],
      radius,
      strength,
    }
  }

  const has = (test: (node: SceneNode) => boolean): boolean => nodes.some(test)
  const isSites = nodes[0]?.kind === 'site'
  const isScore = !markings && !['holes', 'depth', 'visibility'].includes(look.colouring)
  if (has((node) => node.kind !== 'folder' && of(node).shape === 'ring')) {
    const label = isSites ? 'Not crawled' : isScore ? 'No score: not a page' : 'Not a page'
    legend.swatches.push({ label, shape: 'ring', colour: NO_VALUE[theme] })
  }
  if (has((node) => of(node).shape === 'diamond')) {
    legend.swatches.push({
      label: 'Dead or failed',
      shape: 'diamond',
      colour: isScore ? INK[theme].bad : NO_VALUE[theme],
    })
  }
  if (has((node) => node.kind === 'group')) {
    const label = look.colouring === 'holes' ? 'Group, by the worst in it' : 'Group, by its best page'
    legend.swatches.push({ label, shape: 'box', colour: NO_VALUE[theme] })
  }
  if (isSites && isScore) legend.notes.push('A site has the score of its best page')
  if (isSites && look.colouring === 'visibility') legend.subject = 'as citing sites'
  if (sizes) {
    legend.notes.push(
      `Size: ${isSites && sizes.measure === 'visibility' ? 'citing sites' : MEASURE_NAMES[sizes.measure]}`,
    )
  }
  return { legend, of }
}

interface Painter {
  legend: Legend
  /** Null for a node without a value. */
  paint(node: SceneNode): { colour: string; strength: number } | null
}

function byMarking(markings: Marking[]): Painter {
  const colours = new Map(markings.flatMap(({ colour, nodes }) => nodes.map((id) => [String(id), colour] as const)))
  const swatches = markings.map(({ label, colour }): Swatch => ({ label, colour, shape: 'circle' }))
  return {
    legend: { title: 'Marked', subject: '', ramp: null, swatches, notes: [] },
    paint: ({ key }) => (colours.has(key) ? { colour: colours.get(key)!, strength: 1 } : null),
  }
}

function byTrap(theme: Theme): Painter {
  const swatches = TRAPS.map(([label, colours]): Swatch => ({
    label,
    shape: 'circle',
    colour: colours[theme],
  })).reverse()
  return {
    legend: { title: 'Black holes', subject: '', ramp: null, swatches, notes: [] },
    paint: ({ trap }) => ({ colour: TRAPS[trap]![1][theme], strength: trap === TRAP.blackHole ? 0.6 : 0 }),
  }
}

function byMeasure(measure: Measure, max: number, query: string, theme: Theme): Painter {
  const scale = scaleFor(measure, max)
  const isCount = measure === 'depth' || measure === 'visibility'
  const shades = Array.from({ length: SHADES + 1 }, (_, i) => ramp(i / SHADES, theme))
  const places = measure === 'depth' ? [1, 0.5, 0] : [0, 0.5, 1]
  const tick = (value: number): string =>
    isCount ? count(Number(value.toFixed(value < 10 ? 1 : 0))) : value ? score(value) : '0'
  const subject = query.trim() ? `for “${query.trim()}”` : 'by amount of text'
  return {
    legend: {
      title: MEASURE_NAMES[measure],
      subject: measure === 'depth' ? 'in clicks from a seed' : isCount ? 'as pages that link here' : subject,
      ramp: {
        colours: measure === 'depth' ? shades.toReversed() : shades,
        ticks: places.map((at) => tick(scale.value(at))),
      },
      swatches: [],
      notes: [],
    },
    paint(node) {
      const value = node[measure]
      if (value === null) return null
      const strength = scale.position(value)
      return { colour: shades[Math.round(strength * SHADES)]!, strength }
    },
  }
}
