import { escapeUTF8 } from 'entities/escape'
import { baseline, DASH, FAMILY, HALO, type Figure, type Mark } from './marks'

type Attributes = Record<string, string | number | undefined>

const short = (value: number): number => Math.round(value * 100) / 100

/** XML has no way to write control characters. */
const escaped = (text: string): string =>
  escapeUTF8(text.toWellFormed().replace(/[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g, ''))

function element(name: string, attributes: Attributes, content?: string): string {
  const written = Object.entries(attributes).flatMap(([key, value]) => {
    if (value === undefined) return []
    // Many editors of SVG read no colour with transparency in it.
    const [, colour, alpha] = /^(#\w{6})(\w\w)$/.exec(String(value)) ?? []
    if (alpha) return ` ${key}="${colour}" ${key}-opacity="${short(parseInt(alpha, 16) / 255)}"`
    return ` ${key}="${typeof value === 'number' ? short(value) : escaped(value)}"`
  })
  return `<${name}${written.join('')}${content === undefined ? '/>' : `>${content}</${name}>`}\n`
}

function written(mark: Mark): string {
  if (mark.kind === 'text') {
    const { x, size, weight, fill, halo, align = 'middle' } = mark
    const text = (paint: Attributes): string =>
      element(
        'text',
        { x, y: baseline(mark), 'font-size': size, 'font-weight': weight, 'text-anchor': align, ...paint },
        escaped(mark.text),
      )
    return (
      (halo ? text({ fill: halo, stroke: halo, 'stroke-width': HALO, 'aria-hidden': 'true' }) : '') + text({ fill })
    )
  }
  const title = 'title' in mark && mark.title ? element('title', {}, escaped(mark.title)).trim() : undefined
  if (mark.kind === 'polygon')
    return element(
      'polygon',
      { points: mark.points.map((point) => point.map(short)).join(' '), fill: mark.fill },
      title,
    )
  const stroke = {
    stroke: mark.stroke,
    'stroke-width': mark.width,
    'stroke-dasharray': mark.dashed ? DASH.join(' ') : undefined,
  }
  const style = { fill: ('fill' in mark && mark.fill) || 'none', ...stroke }
  if (mark.kind === 'circle') return element('circle', { cx: mark.x, cy: mark.y, r: mark.radius, ...style }, title)
  if (mark.kind === 'box')
    return element('rect', { x: mark.x, y: mark.y, width: mark.w, height: mark.h, rx: mark.round, ...style }, title)
  const d = mark.to.map((value, i) =>
    i % 2 ? ` ${short(value)}` : `M${short(mark.x)} ${short(mark.y)}L${short(value)}`,
  )
  return element('path', { d: d.join(''), ...style })
}

export function toSvg({ marks, width, height, description }: Figure): string {
  const frame = { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `0 0 ${width} ${height}` }
  const content = `\n${element('desc', {}, escaped(description))}${marks.map(written).join('')}`
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('svg', { ...frame, 'font-family': FAMILY, 'stroke-linejoin': 'round' }, content)}`
}
