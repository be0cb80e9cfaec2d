// One period of the readers' map in one colouring, in the terms of the drawing code.
import type { Theme } from '../../shared/map/colours'
import { lineMarks, type Lines } from '../../shared/map/figure/lines'
import type { Swatch } from '../../shared/map/figure/painters'
import type { Appearance, Palette } from '../../shared/map/figure/palette'
import { periodPalettes } from '../../shared/map/figure/period-palettes'
import { byProminence } from '../../shared/map/figure/prominence'
import type { ReadersMap, ReadersPeriod } from '../../shared/map/readers-map'
import type { SceneBatch, SceneNode } from '../../shared/scene'
import type { Sheet } from '../graph/map-canvas'

export interface Choices {
  period: number
  /** A position in the period's `columns`. */
  colouring: number
  /** The entries of the legend that are shown alone, by `swatchId`. None shows all. */
  only: Set<string>
  theme: Theme
}

export interface Shown {
  period: ReadersPeriod
  /** In the order of the period's `nodes`. */
  nodes: SceneNode[]
  palette: Palette
  sheet: Sheet
  /** The keys of what links to a thing, and of what it links to, the most prominent first. */
  around(key: string): { sources: string[]; targets: string[] }
}

/** It stays the same from period to period, where a community's name may not. */
export const swatchId = ({ shape, colour, values }: Swatch): string => (values ? colour : shape)

function sceneOf(
  { things }: ReadersMap,
  period: ReadersPeriod,
  colouring: number,
): Pick<SceneBatch, 'nodes' | 'summary'> {
  const { field, values } = period.columns[colouring]!
  const unused = { depth: null, place: null, previous: null, origin: null }
  const nodes = period.nodes.map((node, i) => ({
    ...things[node.thing]!,
    ...node,
    ...unused,
    colour: values[i] ?? null,
  }))
  return { nodes, summary: { ...period.summary, colour: field! } }
}

export function shownBy(map: ReadersMap, { period: at, colouring, only, theme }: Choices): Shown {
  const scenes = map.periods.map((period) => sceneOf(map, period, colouring))
  const palette = periodPalettes(scenes, { markings: null, theme })[at]!
  const [period, { nodes, summary }] = [map.periods[at]!, scenes[at]!]
  const keys = map.things.map(({ key }) => key)
  const byKey = new Map(nodes.map((node) => [node.key, node]))
  const looks = byProminence(nodes, palette)

  const chosen = palette.legend.swatches.filter((swatch) => only.has(swatchId(swatch)))
  const passes = ([key, { shape }]: [string, Appearance]): boolean =>
    chosen.some((swatch) => (swatch.values ? swatch.values.includes(byKey.get(key)!.colour) : swatch.shape === shape))
  const lines: Lines = {
    edges: period.edges.map(([from, to, weight, faint]) => ({
      key: '',
      source: keys[from]!,
      target: keys[to]!,
      weight,
      faint,
    })),
    links: { keys, plain: Int32Array.from(period.lines), menus: new Int32Array() },
    summary,
    tinted: palette.hasCategories,
    theme,
  }
  const sheet: Sheet = {
    nodes: byKey,
    looks: chosen.length ? new Map([...looks].filter(passes)) : looks,
    positions: new Map(map.things.map(({ key, point }) => [key, point])),
    lineCount: summary.everyLine ? summary.lines : 0,
    lines: (spots, zoom, all) => lineMarks(lines, spots, zoom, all),
    theme,
  }

  function around(key: string): ReturnType<Shown['around']> {
    const [links, own] = [period.links ?? period.lines, keys.indexOf(key)]
    const ends = (side: number): string[] => {
      const found = new Set<string>()
      for (let i = 0; i < links.length; i += 2) if (links[i + 1 - side] === own) found.add(keys[links[i + side]!]!)
      return [...looks.keys()].filter((other) => found.has(other))
    }
    return { sources: ends(0), targets: ends(1) }
  }
  return { period, nodes, palette, sheet, around }
}
