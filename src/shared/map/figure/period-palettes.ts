// Palettes for one map in several periods: a size or a shade means the same in each.
import type { SceneBatch, SceneField } from '../../scene'
import type { Legend } from './painters'
import { paletteFor, type Palette, type Style } from './palette'

type Period = Pick<SceneBatch, 'nodes' | 'summary'>

export function periodPalettes(periods: Period[], style: Style): { palettes: Palette[]; legend: Legend } {
  const { summary } = periods.at(-1)!
  const widened = (role: 'colour' | 'size'): SceneField | null => {
    const ends = periods.flatMap((period) => period.summary[role]?.extent ?? [])
    return summary[role] && { ...summary[role], extent: ends.length ? [Math.min(...ends), Math.max(...ends)] : null }
  }
  const peers = periods.flatMap(({ nodes }) => nodes)
  const palettes = periods.map(({ nodes, summary: own }) => {
    const colour = { ...own.colour, extent: widened('colour')!.extent }
    return paletteFor(nodes, { ...summary, colour, size: widened('size') }, style, peers)
  })
  const legends = palettes.map(({ legend }) => legend)
  if (legends.length === 1) return { palettes, legend: legends[0]! }
  // A colour goes by the name that it had last. Counts hold for one period only.
  const swatches = legends
    .flatMap((legend) => legend.swatches)
    .map((swatch) => [swatch.shape + swatch.colour, { ...swatch, count: undefined }] as const)
  const notes = legends[0]!.notes.filter((note) => legends.every((legend) => legend.notes.includes(note)))
  const ordered = [...new Map(swatches).values()].sort((a, b) => Number(!a.values) - Number(!b.values))
  return { palettes, legend: { ...legends.at(-1)!, swatches: ordered, notes } }
}
