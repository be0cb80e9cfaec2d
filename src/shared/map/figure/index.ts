// A scene as a figure for a paper: whole, on white, with its legend and its caption.
import { INK } from '../colours'
import type { Point } from '../geometry'
import type { SceneBatch, SceneLinks } from '../../scene'
import { annotate, NO_FOCUS } from './annotations'
import { lineMarks } from './lines'
import { clipped, textWidth, type Figure, type Mark } from './marks'
import { swatchText, type Legend } from './painters'
import type { Palette } from './palette'
import { byProminence } from './prominence'
import { nodeMarks, shapeMark } from './shapes'
import { boundsOf, spotsOf } from './spots'

export interface Drawn extends Pick<SceneBatch, 'nodes' | 'edges' | 'summary'> {
  links: SceneLinks
  palette: Palette
  positions: ReadonlyMap<string, Point>
}

const WIDTH = 1200
const PANEL_WIDTH = 640
const MOST_COLUMNS = 3
const MARGIN = 50
const EDGE = 24
const LEGEND_WIDTH = 400
const SWATCH_CHARACTERS = 44
const RAMP_WIDTH = 320
const TEXT = 13
const LEADING = 20
const ink = INK.light

/** One map of a figure. Several stand side by side, each under its title, and share one frame and scale. */
export interface Panel extends Drawn {
  title?: string[]
}

/** `caption` has a paragraph an item. */
export function drawFigure(panels: Panel[], legend: Legend, caption: string[]): Omit<Figure, 'description'> {
  const columns = panels.length === 4 ? 2 : Math.min(panels.length, MOST_COLUMNS)
  const width = panels.length > 1 ? columns * PANEL_WIDTH : WIDTH
  const points = panels.flatMap(({ nodes, positions }) => nodes.map(({ key }) => positions.get(key)!))
  const { left, top, right, bottom } = boundsOf(points.length ? points : [[0, 0]])
  const across = width / columns
  const zoom = Math.min(2, (across - 2 * MARGIN) / (right - left), (across * 0.8) / (bottom - top))
  const heading = panels[0]?.title ? EDGE + LEADING * panels[0].title.length : 0
  const down = Math.round((bottom - top) * zoom + 2 * MARGIN)
  const body = (heading + down) * Math.ceil(panels.length / columns)

  const maps = panels.flatMap((panel, i): Mark[] => {
    const { nodes, palette, positions, title = [] } = panel
    const [x, y] = [across * (i % columns), (heading + down) * Math.floor(i / columns)]
    const projection = { zoom, x: across / 2 - ((left + right) / 2) * zoom, y: MARGIN - top * zoom }
    const byKey = new Map(nodes.map((node) => [node.key, node]))
    const spots = spotsOf(byKey, byProminence(nodes, palette), positions, projection)
    const marks = [
      ...lineMarks({ ...panel, tinted: palette.hasCategories, theme: 'light' }, spots, zoom),
      ...nodeMarks(spots.values(), 'light'),
      ...annotate(spots, NO_FOCUS, { width: across, height: down, theme: 'light', reserved: [] }),
    ]
    return [
      ...title.map((line, row) =>
        text(line, x + EDGE, y + EDGE + LEADING * row, row ? { fill: ink.muted } : { size: 17, weight: 700 }),
      ),
      ...(i % columns ? [rule(x, y + EDGE, x, y + heading + down - EDGE)] : []),
      ...marks.map((mark) => moved(mark, x, y + heading)),
    ]
  })

  const captionAt = 2 * EDGE + LEGEND_WIDTH
  const foot = [
    ...legendMarks(legend, body + EDGE),
    ...caption
      .flatMap((paragraph) => wrapped(paragraph, width - EDGE - captionAt))
      .map((line, i) => text(line, captionAt, body + EDGE + LEADING * i, { fill: ink.muted })),
  ]
  const height = EDGE + foot.reduce((lowest, mark) => Math.max(lowest, 'y' in mark ? mark.y : 0), 0)
  const paper: Mark = { kind: 'box', x: 0, y: 0, w: width, h: height, fill: ink.bg }
  return { marks: [paper, ...maps, rule(EDGE, body, width - EDGE, body), ...foot], width, height }
}

function rule(x: number, y: number, ...to: Point): Mark {
  return { kind: 'lines', x, y, to, stroke: ink.edge, width: 1 }
}

function moved(mark: Mark, dx: number, dy: number): Mark {
  if (mark.kind === 'polygon') return { ...mark, points: mark.points.map(([x, y]) => [x + dx, y + dy]) }
  const at = { x: mark.x + dx, y: mark.y + dy }
  return mark.kind === 'lines'
    ? { ...mark, ...at, to: mark.to.map((value, i) => value + (i % 2 ? dy : dx)) }
    : { ...mark, ...at }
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
    const label = swatchText({ ...swatch, label: clipped(swatch.label, SWATCH_CHARACTERS) })
    const width = 32 + textWidth(label, TEXT)
    if (x + width > EDGE + LEGEND_WIDTH) [x, y] = [EDGE, y + LEADING]
    marks.push(shapeMark(swatch, { x: x + 6, y, r: 5.5 }, 'light'), text(label, x + 17, y))
    x += width
  }
  write(notes.join('. '), { fill: ink.muted })
  return marks
}
