import { count } from '../../shared/format'
import type { Legend, Swatch } from '../../shared/map/figure/painters'
import { button, element } from './dom'
import { swatchId } from './shown'

export function dot({ shape, colour }: Pick<Swatch, 'shape' | 'colour'>): HTMLElement {
  return element('i', { class: `dot ${shape}`, style: `--colour: ${colour}` })
}

/** A click on an entry shows its sites alone, and further clicks add or remove others. */
export function legendContent(legend: Legend, only: Set<string>, onChange: (only: Set<string>) => void): HTMLElement[] {
  const { ramp, swatches, notes } = legend
  const isFiltered = swatches.some((swatch) => only.has(swatchId(swatch)))
  function entry(swatch: Swatch): HTMLElement {
    const id = swatchId(swatch)
    const toggle = (): void =>
      onChange(new Set(only.has(id) ? [...only].filter((other) => other !== id) : [...only, id]))
    const label = element('span', { dir: 'auto' }, swatch.label)
    const total = swatch.count !== undefined && element('small', {}, count(swatch.count))
    // Under a ramp, the discs without a value cannot be told from the others by their shape.
    if (ramp && swatch.shape === 'circle') return element('p', { class: 'entry' }, dot(swatch), label)
    const look = isFiltered && !only.has(id) ? 'entry off' : 'entry'
    return button(
      { class: look, 'aria-pressed': String(only.has(id)), title: swatch.label },
      toggle,
      dot(swatch),
      label,
      total,
    )
  }
  const ticks = ramp?.ticks.map(({ at, text }) =>
    element(
      'span',
      { style: `left: ${100 * at}%; transform: translateX(${at === 0 ? 0 : at === 1 ? -100 : -50}%)` },
      text,
    ),
  )
  return [
    ...(ramp
      ? [element('div', { class: 'ramp', style: `background: linear-gradient(to right, ${ramp.colours.join()})` })]
      : []),
    ...(ticks ? [element('div', { class: 'ticks' }, ...ticks)] : []),
    element('div', { class: 'entries' }, ...swatches.map(entry)),
    ...(isFiltered ? [button({ class: 'link' }, () => onChange(new Set()), 'Show all')] : []),
    ...notes.map((note) => element('p', { class: 'muted' }, note)),
  ]
}
