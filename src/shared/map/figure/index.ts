// A scene as a figure for a paper: whole, on white, with its legend and its caption.
import { INK } from '../colours'
import type { Point } from '../geometry'
import type { SceneBatch, SceneLinks } from '../../scene'
import { annotate, NO_FOCUS } from './annotations'
import { lineMarks } from './lines'
import { textWidth, type Figure, type Mark } from './marks'
import type { Legend, Swatch } from './painters'
import type { Palette } from './palette'
import { byProminence } from './prominence'
import { boundsOf, spotsOf } from './spots'

export interface Drawn extends Pick<SceneBatch, 'nodes' | 'edges' | 'summary'> {
  links: SceneLinks
  palette: Palette
  positions: ReadonlyMap<string, Point>
}

const WIDTH = 1200
const MARGIN = 50
const EDGE = 24
const LEGEND_WIDTH = 400
const RAMP_WIDTH = 320
const TEXT = 13
const LEADING = 20
const ink = INK.light

/** `caption` has a paragraph an item. */
export function drawFigure(scene: Drawn, caption: string[]): Omit<Figure, 'description'> {
  const { nodes, palette, positions } = scene
  const { left, top, right, bottom } = boundsOf(nodes.length ? nodes.map(({ key }) => positions.get(key)!) : [[0, 0]])
  const zoom = Math.min(2, (WIDTH - 2 * MARGIN) / (right - left), (WIDTH * 0.8) / (bottom - top))
  const body = Math.round((bottom - top) * zoom + 2 * MARGIN)
  const projection = { zoom, x: WIDTH / 2 - ((left + right) / 2) * zoom, y: MARGIN - top * zoom }
  const byKey = new Map(nodes.map((node) => [node.key, node]))
  const spots = spotsOf(byKey, byProminence(nodes, palette), positions, projection)

  const captionAt = 2 * EDGE + LEGEND_WIDTH
  const foot = [
    ...legendMarks(palette.legend, body + EDGE),
    ...caption
      .flatMap((paragraph) => wrapped(paragraph, WIDTH - EDGE - captionAt))
      .map((line, i) => text(line, captionAt, body + EDGE + LEADING * i, { fill: ink.muted })),
  ]
  const height = EDGE + foot.reduce((lowest, mark) => Math.max(lowest, 'y' in mark ? mark.y : 0), 0)
  const marks: Mark[] = [
    { kind: 'box', x: 0, y: 0, w: WIDTH, h: height, fill: ink.bg },
    ...lineMarks({ ...scene, tinted: palette.hasCategories, theme: 'light' }, spots, zoom),
    ...[...spots.values()].reverse().map(({ node, look, x, y, r }) => shapeMark(look, x, y, r, node.address)),
    ...annotate(spots, NO_FOCUS, { width: WIDTH, height: body, theme: 'light', reserved: [] }),
    { kind: 'lines', x: EDGE, y: body, to: [WIDTH - EDGE, body], stroke: ink.edge, width: 1 },
    ...foot,
  ]
  return { marks, width: WIDTH, height }
}

function text(content: string, x: number, y: number, more: Partial<Extract<Mark, { kind: 'text' }>> = {}): Mark {
  return { kind: 'text', x, y, text: content, size: TEXT, fill: ink.text, align: 'start', ...more }
}

/** A word that is too long for a line, such as an address, is cut into pieces. */
function wrapped(paragraph: string, width: number): string[] {
  const lines = ['']
  for (const word of paragraph.match(/\S{1,40}\s*/gu) ?? []) {
    if (textWidth(lines.at(-1) + word, TEXT) > width) lines.push('')
    lines[lines.length - 1] += word
  }
  return lines.map((line) => line.trim()).filter(Boolean)
}

function shapeMark({ shape, colour }: Omit<Swatch, 'label'>, x: number, y: number, r: number, title?: string): Mark {
  if (shape === 'ring')
    return { kind: 'circle', x, y, radius: r, fill: ink.bg, stroke: colour, width: Math.min(2, r / 2.5), title }
  if (shape === 'diamond') {
    const points = [0, 1, 2, 3].map((i): Point => [
      x + r * Math.cos((i * Math.PI) / 2),
      y + r * Math.sin((i * Math.PI) / 2),
    ])
    return { kind: 'polygon', points, fill: colour, title }
  }
  const filled = { fill: colour, stroke: ink.rim, width: Math.min(0.5, r / 8), title }
  return shape === 'box'
    ? { kind: 'box', x: x - r, y: y - r, w: 2 * r, h: 2 * r, round: r / 2.5, ...filled }
    : { kind: 'circle', x, y, radius: r, ...filled }
}

function legendMarks({ title, subject, ramp, swatches, notes }: Legend, top: number): Mark[] {
  const marks: Mark[] = []
  let y = top - LEADING
  const write = (paragraph: string, more = {}): void => {
    for (const line of wrapped(paragraph, LEGEND_WIDTH)) marks.push(text(line, EDGE, (y += LEADING), more))
  }
  write(`${title} ${subject}`, { weight: 700 })
  if (ramp) {
    const step = RAMP_WIDTH / ramp.colours.length
    ramp.colours.forEach((fill, i) =>
      marks.push({ kind: 'box', x: EDGE + i * step, y: y + 14, w: step + 0.5, h: 12, fill }),
    )
    y += 2 * LEADING
    for (const { at, text: value } of ramp.ticks)
      marks.push(text(value, EDGE + at * RAMP_WIDTH, y, { align: at === 0 ? 'start' : at === 1 ? 'end' : undefined }))
  }
  let x = Infinity
  for (const swatch of swatches) {
    const label = wrapped(swatch.label, LEGEND_WIDTH - 20)[0] ?? ''
    const width = 32 + textWidth(label, TEXT)
    if (x + width > EDGE + LEGEND_WIDTH) [x, y] = [EDGE, y + LEADING]
    marks.push(shapeMark(swatch, x + 6, y, 5.5), text(label, x + 17, y))
    x += width
  }
  write(notes.join('. '), { fill: ink.muted })
  return marks
}
