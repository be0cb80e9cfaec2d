// Saves the figure. It is drawn by the engine, as for `export --format svg`.
import type { Figure } from '../../shared/map/figure/marks'
import { toSvg } from '../../shared/map/figure/svg'
import { call } from '../app/bridge'
import { announceExport, pickOutput } from '../app/exports'
import type { Graph } from './graph'
import { paint } from './paint'

/** 3,600 pixels print at 300 dots an inch across a page of any usual size. */
const PNG_SCALE = 3

let graph: Graph | undefined

/** The graph stays mounted behind every view, so its picture can be saved from any. */
export function offerPictureOf(drawn: Graph): void {
  graph = drawn
}

/** `periods` stand side by side. */
export async function exportPicture(format: 'png' | 'svg', periods?: string[]): Promise<void> {
  if (!graph?.model.nodes.size) throw new Error('There is nothing drawn to export.')
  const output = await pickOutput(`Picture (${format.toUpperCase()})`, format)
  if (!output) return
  const { model, placement, style } = graph
  const figure = await call('view.figure', {
    request: model.request!,
    picture: placement.saved()[model.summary!.picture]!,
    markings: style.markings,
    periods,
  })
  await call('app.writeFile', { output, content: format === 'svg' ? toSvg(figure) : await toPng(figure) })
  announceExport(output)
}

async function toPng({ marks, width, height }: Figure): Promise<Uint8Array<ArrayBuffer>> {
  const canvas = new OffscreenCanvas(width * PNG_SCALE, height * PNG_SCALE)
  const context = canvas.getContext('2d')!
  context.scale(PNG_SCALE, PNG_SCALE)
  paint(context, marks)
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())
}
