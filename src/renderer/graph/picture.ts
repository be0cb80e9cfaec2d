// The graph as a figure for a paper: whole, on white, with its legend and its method.
import { isFiltered } from '../../shared/filter'
import { count, plural } from '../../shared/format'
import { GENERATOR } from '../../shared/version'
import { call } from '../app/bridge'
import { announceExport, pickOutput } from '../app/exports'
import { useApp } from '../app/store'
import { annotate } from './annotations'
import { edgeWidth } from './canvas'
import { INK, paletteFor, type Legend, type Swatch } from './colourings'
import { boundsOf } from './framing'
import type { Graph } from './graph'
import { paint, textWidth, type Mark } from './marks'
import { describeScene } from './scene-note'
import { toSvg } from './svg'

const WIDTH = 1200
const MARGIN = 60
const FOOT = 128
/** 3,600 pixels print at 300 dots an inch across a page of any usual size. */
const PNG_SCALE = 3
const ink = INK.light

export async function exportPicture(graph: Graph, format: 'png' | 'svg'): Promise<void> {
  if (!graph.model.nodes.size) throw new Error('There is nothing drawn to export.')
  const output = await pickOutput(`Picture (${format.toUpperCase()})`, format)
  if (!output) return
  const lines = await method(graph)
  const { marks, height } = figure(graph, lines)
  const { status, overview, scoring, look } = useApp.getState()
  const provenance = {
    seeds: overview?.seeds.map(({ url }) => url),
    settings: status!.settings,
    scoring,
    filter: look.filter,
  }
  const description = `${lines.join(' ')}\n${JSON.stringify(provenance)}`
  const content = format === 'svg' ? toSvg(marks, WIDTH, height, description) : await toPng(marks, height)
  await call('app.writeFile', { output, content })
  announceExport(output)
}

async function method({ model }: Graph): Promise<string[]> {
  const { status, overview, scoring, look } = useApp.getState()
  const { scope, depth } = status!.settings
  const times = await Promise.all([1, overview?.lastResponse ?? 1].map((response) => call('view.timeOf', response)))
  const days = [...new Set(times.flatMap((time) => (time === null ? [] : new Date(time).toISOString().slice(0, 10))))]
  const seeds =
    overview?.seedCount === 1 ? overview.seeds[0]!.url.slice(0, 60) : plural(overview?.seedCount ?? 0, 'seed')
  return [
    `${count(status!.counts.fetched)} pages crawled ${days.join(' to ')} from ${seeds}; scope ${scope}${depth === null ? '' : `, depth ${depth}`}.`,
    `${describeScene(model.summary!, look)}${isFiltered(look.filter) ? ' · filtered' : ''}.`,
    `F_in ${scoring.fIn}, F_out ${scoring.fOut}, k ${scoring.k}. ${GENERATOR.replace('/', ' ')}.`,
  ]
}

function figure(graph: Graph, lines: string[]): { marks: Mark[]; height: number } {
  const nodes = [...graph.model.nodes.values()]
  const palette = paletteFor(nodes, { ...graph.style, theme: 'light' })
  const { left, top, right, bottom } = boundsOf(graph.points())
  const zoom = Math.min(2, (WIDTH - 2 * MARGIN) / (right - left), (WIDTH * 0.8) / (bottom - top))
  const body = Math.round((bottom - top) * zoom + 2 * MARGIN)
  const pan = { x: WIDTH / 2 - ((left + right) / 2) * zoom, y: MARGIN - top * zoom }
  const spots = graph.spots(zoom, pan, new Map(nodes.map((node) => [node.key, palette.of(node)])))

  const marks: Mark[] = [{ kind: 'box', x: 0, y: 0, w: WIDTH, h: body + FOOT, fill: ink.bg }]
  for (const { source, target, weight, faint } of [...graph.model.edges.values()].sort(
    (a, b) => Number(b.faint) - Number(a.faint),
  )) {
    const [from, to] = [spots.get(source)!, spots.get(target)!]
    const width = Math.max(0.5, edgeWidth({ weight, faint }) * zoom)
    marks.push({
      kind: 'line',
      x: from.x,
      y: from.y,
      x2: to.x,
      y2: to.y,
      stroke: faint ? ink.faint : weight ? ink.edge : ink.tie,
      width,
      dashed: weight === 0,
    })
  }
  for (const { look, x, y, r } of [...spots.values()].reverse()) marks.push(shapeMark(look, x, y, r))
  marks.push(...annotate(spots, graph.focus, { width: WIDTH, height: body, theme: 'light', reserved: [] }))
  marks.push(
    { kind: 'line', x: 24, y: body, x2: WIDTH - 24, y2: body, stroke: ink.edge, width: 1 },
    ...legendMarks(palette.legend, 24, body + 24),
  )
  lines.forEach((text, i) =>
    marks.push({ kind: 'text', x: WIDTH - 24, y: body + 24 + 19 * i, text, size: 12, fill: ink.muted, align: 'end' }),
  )
  return { marks, height: body + FOOT }
}

function shapeMark({ shape, colour }: Pick<Swatch, 'shape' | 'colour'>, x: number, y: number, r: number): Mark {
  if (shape === 'ring')
    return { kind: 'circle', x, y, radius: r, fill: ink.bg, stroke: colour, width: Math.min(2, r / 2.5) }
  if (shape === 'diamond')
    return {
      kind: 'polygon',
      points: [
        [x, y - r],
        [x + r, y],
        [x, y + r],
        [x - r, y],
      ],
      fill: colour,
    }
  const rim = { fill: colour, stroke: ink.rim, width: 0.5 }
  return shape === 'box'
    ? { kind: 'box', x: x - r, y: y - r, w: 2 * r, h: 2 * r, round: r / 2.5, ...rim }
    : { kind: 'circle', x, y, radius: r, ...rim }
}

function legendMarks({ title, subject, ramp, swatches, notes }: Legend, x: number, y: number): Mark[] {
  const text = (content: string, atX: number, atY: number, more = {}): Mark => ({
    kind: 'text',
    x: atX,
    y: atY,
    text: content,
    size: 12,
    fill: ink.text,
    align: 'start',
    ...more,
  })
  const marks = [
    text(title, x, y, { size: 14, weight: 700 }),
    text(subject.slice(0, 60), x + textWidth(title, 14, 700) + 6, y, { size: 14 }),
  ]
  const RAMP = 280
  ramp?.colours.forEach((fill, i, all) =>
    marks.push({ kind: 'box', x: x + (i * RAMP) / all.length, y: y + 16, w: RAMP / all.length + 0.5, h: 12, fill }),
  )
  ramp?.ticks.forEach((tick, i) =>
    marks.push(text(tick, x + (i * RAMP) / 2, y + 41, { align: ['start', undefined, 'end'][i] })),
  )
  const row = y + (ramp ? 72 : 36)
  let cursor = x
  for (const swatch of swatches) {
    marks.push(shapeMark(swatch, cursor + 6, row, 5.5), text(swatch.label, cursor + 17, row))
    cursor += 36 + textWidth(swatch.label, 12)
  }
  return [...marks, text(notes.join('. '), cursor, row, { fill: ink.muted })]
}

async function toPng(marks: Mark[], height: number): Promise<Uint8Array<ArrayBuffer>> {
  const canvas = new OffscreenCanvas(WIDTH * PNG_SCALE, height * PNG_SCALE)
  const context = canvas.getContext('2d')!
  context.scale(PNG_SCALE, PNG_SCALE)
  paint(context, marks)
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())
}
