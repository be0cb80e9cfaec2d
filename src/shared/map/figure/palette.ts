// The shape, colour and size of each thing of a scene, with the legend that explains them.
import { INK, NO_VALUE, type Theme } from '../colours'
import { COVERAGE_NAMES, type Coverage } from '../../coverage'
import { plural } from '../../format'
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

/** Only a site whose links are known is a disc, so that no other looks like one that cites nobody. */
const UNKNOWN_LINKS: Partial<Record<Coverage, Swatch['shape']>> = {
  unread: 'diamond',
  unobserved: 'dashed',
  untried: 'ring',
}

export interface Appearance {
  shape: Swatch['shape']
  colour: string
  radius: number
  /** How much it stands out in this colouring, from 0 to 1. */
  strength: number
  /** The name of its community, where the map shows that. */
  group?: string
  /** A character that is written on it. */
  sign?: string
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

function painterFor(nodes: Paintable[], peers: Paintable[], { colour }: Fields, { markings, theme }: Style): Painter {
  if (markings) return byMarking(markings)
  if (colour.id === 'holes') return byTrap(theme)
  return colour.categories ? byCategory(nodes, colour.categories, theme) : byNumber(peers, colour, theme)
}

/** `summary` must be of the same batch as `nodes`. The ramp is spread over the values of `peers`. */
export function paletteFor(nodes: Paintable[], summary: Fields, style: Style, peers = nodes): Palette {
  const { theme } = style
  const { colour: field, size, magnified } = summary
  const painter = painterFor(nodes, peers, summary, style)
  const isCount = size?.id === 'visibility'
  const least = size?.unit ? (size.extent?.[0] ?? 0) : Math.min(0, size?.extent?.[0] ?? 0)
  const highest = size?.extent?.[1] ?? least
  const top = Math.max(highest - least, isCount ? MUCH_CITED : 0) || 1
  const named = new Set(field.namesGroups && !style.markings ? field.categories?.map(({ name }) => name) : [])
  const largest = nodes.reduce((most, node) => Math.max(most, node.count), 1)
  // Very many groups at full size would leave no room between them.
  const groups = nodes.filter(({ kind }) => kind === 'group').reduce((sum, node) => sum + node.count / largest, 0)
  const growth = 14 * Math.min(1, Math.sqrt(LARGE_GROUPS / groups))

  function radiusOf({ kind, count, size: own }: Paintable): number {
    if (kind === 'group') return Math.round(8 + growth * Math.sqrt(count / largest))
    const value = (own ?? least) - least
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
    if (node.coverage) {
      const shape = UNKNOWN_LINKS[node.coverage] ?? 'circle'
      return { ...look, shape, group: named.has(String(node.colour)) ? String(node.colour) : undefined }
    }
    if (node.state === 'dead' || node.state === 'failed')
      return { ...look, shape: 'diamond', colour: painted?.colour ?? INK[theme].bad, radius: look.radius + 1 }
    return { ...look, shape: node.state === 'fetched' && painted ? 'circle' : 'ring' }
  }

  const subject = field.pending ? 'being worked out…' : field.subject
  const legend: Legend = { title: field.label, subject, ramp: null, swatches: [], notes: [], ...painter.legend }
  const things = nodes.filter(({ kind }) => kind !== 'folder')
  if (summary.level === 'sites') explainSites(legend, things, painter, theme)
  else
    explainPages(
      legend,
      Map.groupBy(things, (node) => of(node).shape),
      painter,
      theme,
    )
  if (size) legend.notes.push(`Size: ${summary.level === 'sites' && isCount ? 'citing sites' : size.label}`)
  legend.notes.push(...new Set([field.caveat, size?.caveat].filter((caveat) => typeof caveat === 'string')))
  const ranks = legend.ramp !== null && field.id !== 'depth'
  return { legend, of, ranks, hasCategories: !style.markings && field.categories !== null }
}

function explainSites({ swatches, notes, ramp }: Legend, sites: Paintable[], painter: Painter, theme: Theme): void {
  const colour = NO_VALUE[theme]
  const byCoverage = Map.groupBy(sites, ({ coverage }) => coverage)
  const hasNoValue = (site: Paintable): boolean => !UNKNOWN_LINKS[site.coverage!] && !painter.paint(site)
  if (ramp && sites.some(hasNoValue)) swatches.push({ shape: 'circle', label: 'No value', colour })
  for (const [coverage, shape] of Object.entries(UNKNOWN_LINKS) as [Coverage, Swatch['shape']][]) {
    const count = byCoverage.get(coverage)?.length
    if (count) swatches.push({ shape, label: COVERAGE_NAMES[coverage], count, colour })
  }
  const [cut = 0, partial = 0] = [byCoverage.get('cut')?.length, byCoverage.get('partial')?.length]
  if (cut) notes.push(`${plural(cut, 'site')} cut by a limit`)
  if (partial) notes.push(`${plural(partial, 'site')} read in part`)
}

function explainPages(legend: Legend, shapes: Map<Swatch['shape'], Paintable[]>, painter: Painter, theme: Theme): void {
  const explain = (shape: Swatch['shape'], label: string, colour = NO_VALUE[theme]): void => {
    if (shapes.has(shape)) legend.swatches.push({ label, shape, colour })
  }
  const rings = shapes.get('ring') ?? []
  const lacksValue = rings.some((node) => !painter.paint(node))
  const arePages = rings.some(({ state }) => state === 'fetched')
  explain('ring', arePages ? 'No value' : lacksValue && legend.ramp ? 'No score: not a page' : 'Not a page')
  explain('diamond', 'Dead or failed', shapes.get('diamond')?.some(painter.paint) ? undefined : INK[theme].bad)
  explain('box', painter.ofGroup)
}
