// The shape, colour and size of each thing of a scene, with the legend that explains them.
import { INK, NO_VALUE, type Theme } from '../colours'
import { MUCH_CITED, siteRadius } from '../geometry'
import type { Paintable, SceneSummary } from '../../scene'
import {
  byCategory,
  byMarking,
  byNumber,
  byTrap,
  type Legend,
  type Marking,
  type Painter,
  type Swatch,
} from './painters'

type Fields = Pick<SceneSummary, 'level' | 'colour' | 'size' | 'magnified'>

const LARGE_GROUPS = 12

export interface Appearance {
  shape: Swatch['shape']
  colour: string
  radius: number
  /** How much it stands out in this colouring, from 0 to 1. */
  strength: number
}

export interface Palette {
  legend: Legend
  /** The colours stand for kinds, and lines within a kind take its colour. */
  hasCategories: boolean
  /** What stands out in colour deserves a label. */
  ranks: boolean
  of: (node: Paintable) => Appearance
}

export interface Style {
  markings: Marking[] | null
  theme: Theme
}

function painterFor(nodes: Paintable[], { colour }: Fields, { markings, theme }: Style): Painter {
  if (markings) return byMarking(markings)
  if (colour.id === 'holes') return byTrap(theme)
  return colour.categories ? byCategory(nodes, colour.categories, theme) : byNumber(nodes, colour, theme)
}

/** `summary` must be of the same batch as `nodes`. */
export function paletteFor(nodes: Paintable[], summary: Fields, style: Style): Palette {
  const { theme } = style
  const { colour: field, size, magnified } = summary
  const painter = painterFor(nodes, summary, style)
  const isCount = size?.id === 'visibility'
  const top = nodes.reduce((most, node) => Math.max(most, node.size ?? 0), isCount ? MUCH_CITED : 0) || 1
  const largest = nodes.reduce((most, node) => Math.max(most, node.count), 1)
  // Very many groups at full size would leave no room between them.
  const groups = nodes.filter(({ kind }) => kind === 'group').reduce((sum, node) => sum + node.count / largest, 0)
  const growth = 14 * Math.min(1, Math.sqrt(LARGE_GROUPS / groups))

  function radiusOf({ kind, count, size: own }: Paintable): number {
    if (kind === 'group') return Math.round(8 + growth * Math.sqrt(count / largest))
    const value = Math.max(0, own ?? 0)
    const share = size?.id === 'depth' && own !== null ? 1 - value / top : value / top
    if (kind === 'site') return Math.round(2 * magnified * siteRadius(share)) / 2
    // A menu gives a few pages a link from every other.
    return Math.round(5 + 9 * (isCount ? (Math.log1p(value) / Math.log1p(top)) ** 2 : share))
  }

  function of(node: Paintable): Appearance {
    if (node.kind === 'folder') return { shape: 'ring', colour: INK[theme].muted, radius: 7, strength: 0 }
    const painted = painter.paint(node)
    const look = { colour: NO_VALUE[theme], strength: 0, ...painted, radius: radiusOf(node) }
    if (node.kind === 'group') return { ...look, shape: 'box' }
    if (node.state === 'dead' || node.state === 'failed')
      return { ...look, shape: 'diamond', colour: painted?.colour ?? INK[theme].bad, radius: look.radius + 1 }
    return { ...look, shape: node.state === 'fetched' && painted ? 'circle' : 'ring' }
  }

  const subject = field.pending ? 'being worked out…' : field.subject
  const legend: Legend = { title: field.label, subject, ramp: null, swatches: [], notes: [], ...painter.legend }
  const shapes = Map.groupBy(
    nodes.filter(({ kind }) => kind !== 'folder'),
    (node) => of(node).shape,
  )
  const explain = (shape: Swatch['shape'], label: string, colour = NO_VALUE[theme]): void => {
    if (shapes.has(shape)) legend.swatches.push({ label, shape, colour })
  }
  const rings = shapes.get('ring') ?? []
  const unread = summary.level === 'sites' ? 'Not crawled' : 'Not a page'
  const lacksValue = rings.some((node) => !painter.paint(node))
  const arePages = rings.some(({ state }) => state === 'fetched')
  explain('ring', arePages ? 'No value' : lacksValue && legend.ramp ? `No score: ${unread.toLowerCase()}` : unread)
  explain('diamond', 'Dead or failed', shapes.get('diamond')?.some(painter.paint) ? undefined : INK[theme].bad)
  explain('box', painter.ofGroup)
  if (size) legend.notes.push(`Size: ${summary.level === 'sites' && isCount ? 'citing sites' : size.label}`)
  legend.notes.push(...new Set([field.caveat, size?.caveat].filter((caveat) => typeof caveat === 'string')))
  const ranks = legend.ramp !== null && field.id !== 'depth'
  return { legend, of, ranks, hasCategories: !style.markings && field.categories !== null }
}
