// Palettes for one map in several periods: a size or a shade means the same in each.
import type { SceneBatch, SceneField } from '../../scene'
import { paletteFor, type Palette, type Style } from './palette'

type Period = Pick<SceneBatch, 'nodes' | 'summary'>

export function periodPalettes(periods: Period[], style: Style): Palette[] {
  const { summary } = periods.at(-1)!
  const widened = (role: 'colour' | 'size'): SceneField | null => {
    const ends = periods.flatMap((period) => period.summary[role]?.extent ?? [])
    return summary[role] && { ...summary[role], extent: ends.length ? [Math.min(...ends), Math.max(...ends)] : null }
  }
  const peers = periods.flatMap(({ nodes }) => nodes)
  return periods.map(({ nodes, summary: own }) => {
    const colour = { ...own.colour, extent: widened('colour')!.extent }
    return paletteFor(nodes, { ...summary, colour, size: widened('size') }, style, peers)
  })
}
