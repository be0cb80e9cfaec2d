// One legend for several periods side by side.
import type { SceneSummary } from '../../scene'
import { periodName } from '../lens-names'
import { clipped } from './marks'
import type { Legend, Swatch } from './painters'

const NAME_CHARACTERS = 32

/** A colour goes by the name that it had last. Counts hold for one period only, and are left out. */
export function jointLegend(periods: { summary: SceneSummary; palette: { legend: Legend } }[]): Legend {
  const legends = periods.map(({ palette }) => palette.legend)
  if (legends.length === 1) return legends[0]!
  const swatches = new Map<string, Swatch>()
  for (const { summary, palette } of periods) {
    const { id, categories } = summary.colour
    // So do the numbers and names of communities.
    const suffix = id === 'community' ? ` (${periodName(summary.at)})` : ''
    for (const { label, shape, colour, values } of palette.legend.swatches) {
      const hasOwnColour = values && categories?.some(({ name }) => name === values[0])
      const text = hasOwnColour ? clipped(label, NAME_CHARACTERS) + suffix : values?.[0] ? 'Others' : label
      swatches.set(shape + colour, { label: text, shape, colour, values: hasOwnColour ? values : undefined })
    }
  }
  const notes = legends[0]!.notes.filter((note) => legends.every((legend) => legend.notes.includes(note)))
  const ordered = [...swatches.values()].sort((a, b) => Number(!a.values) - Number(!b.values))
  return { ...legends.at(-1)!, swatches: ordered, notes }
}
