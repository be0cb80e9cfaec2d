import { baseline, FAMILY, HALO, type Mark } from './marks'

export function toSvg(marks: Mark[], width: number, height: number, description: string): string {
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg')
  const set = (element: Element, attributes: Record<string, string | number | undefined>): void => {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === undefined) continue
      // Many editors of SVG read no colour with transparency in it.
      const [, colour, alpha] = /^(#\w{6})(\w\w)$/.exec(String(value)) ?? []
      if (alpha) element.setAttribute(`${name}-opacity`, (parseInt(alpha, 16) / 255).toFixed(2))
      element.setAttribute(name, colour ?? String(typeof value === 'number' ? Number(value.toFixed(2)) : value))
    }
  }
  const add = (name: string, attributes: Parameters<typeof set>[1], text = ''): void => {
    const element = document.createElementNS(svg.namespaceURI, name)
    set(element, attributes)
    // XML has no way to write these.
    element.textContent = text.toWellFormed().replace(/[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g, '')
    svg.append(element, '\n')
  }
  set(svg, { width, height, viewBox: `0 0 ${width} ${height}`, 'font-family': FAMILY, 'stroke-linejoin': 'round' })
  add('desc', {}, description)
  for (const mark of marks) {
    if (mark.kind === 'text') {
      const text = {
        x: mark.x,
        y: baseline(mark),
        'font-size': mark.size,
        'font-weight': mark.weight,
        'text-anchor': mark.align ?? 'middle',
      }
      if (mark.halo)
        add(
          'text',
          { ...text, fill: mark.halo, stroke: mark.halo, 'stroke-width': HALO, 'aria-hidden': 'true' },
          mark.text,
        )
      add('text', { ...text, fill: mark.fill }, mark.text)
    } else if (mark.kind === 'polygon') {
      add('polygon', {
        points: mark.points.map((point) => point.map((value) => value.toFixed(1))).join(' '),
        fill: mark.fill,
      })
    } else {
      const style = { fill: ('fill' in mark && mark.fill) || 'none', stroke: mark.stroke, 'stroke-width': mark.width }
      if (mark.kind === 'circle') add('circle', { cx: mark.x, cy: mark.y, r: mark.radius, ...style })
      else if (mark.kind === 'box')
        add('rect', { x: mark.x, y: mark.y, width: mark.w, height: mark.h, rx: mark.round, ...style })
      else
        add('line', {
          x1: mark.x,
          y1: mark.y,
          x2: mark.x2,
          y2: mark.y2,
          ...style,
          'stroke-dasharray': mark.dashed ? '3 3' : undefined,
        })
    }
  }
  return `<?xml version="1.0" encoding="UTF-8"?>\n${new XMLSerializer().serializeToString(svg)}\n`
}
