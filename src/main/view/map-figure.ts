// The map as a figure, for the window's Export and for `export --format svg` alike.
import type { FigureRequest } from '../../shared/api/map'
import { InputError } from '../../shared/errors'
import { drawFigure } from '../../shared/map/figure'
import { jointLegend } from '../../shared/map/figure/joint-legend'
import type { Figure } from '../../shared/map/figure/marks'
import { paletteFor } from '../../shared/map/figure/palette'
import { periodPalettes } from '../../shared/map/figure/period-palettes'
import type { Point } from '../../shared/map/geometry'
import { followRenames, pictureOf, type SavedPicture } from '../../shared/map/layout'
import { finalPoints, layoutRequest } from '../../shared/map/layouts'
import type { Analysis } from '../analysis/analysis'
import { caption, panelTitle } from './map-caption'
import { inEachPeriod, periodsNamed } from './period-scenes'
import type { Scene, WholeScene } from './scene'

/** As the window left them if it has placed every page, and otherwise as it would lay them out. */
export function positionsOf(
  { nodes, links, summary }: WholeScene,
  saved: SavedPicture | undefined,
): Map<string, Point> {
  const picture = pictureOf(saved)
  if (summary.level === 'sites') followRenames(picture, nodes)
  const { of } = paletteFor(nodes, summary, { markings: null, theme: 'light' })
  const request = layoutRequest(summary.layout, nodes, links, (node) => of(node).radius, picture)
  if (request.layout !== 'map' && nodes.every(({ key }) => picture.positions.has(key))) return picture.positions
  return new Map(finalPoints(request).map((point, i) => [nodes[i]!.key, point]))
}

/** More panels than this would be too small to read. */
const MOST_PANELS = 12

export async function mapFigure(
  analysis: Analysis,
  scene: Scene,
  { request, picture, markings, periods = [] }: FigureRequest,
): Promise<Figure> {
  const named = periodsNamed(analysis, periods)
  if (named.length > MOST_PANELS) {
    throw new InputError(`A figure can show ${MOST_PANELS} periods side by side, but not ${named.length}. Choose some.`)
  }
  const shown = named.length ? named : [analysis.lens.at]
  const drawn = await inEachPeriod(analysis, scene, request, shown, async (period, its) => {
    const whole = await its.whole(request)
    const dragged = whole.nodes.filter(({ key }) => picture?.pinned.includes(key)).length
    const paragraphs = caption(period, request, whole.summary, { dragged, sideBySide: shown.length > 1 })
    return { ...whole, paragraphs, title: shown.length > 1 ? panelTitle(period, whole) : undefined }
  })
  const positions = sharedPositions(drawn, picture)
  const palettes = periodPalettes(drawn, { markings, theme: 'light' })
  const panels = drawn.map((panel, i) => ({ ...panel, positions, palette: palettes[i]! }))
  const { paragraphs } = drawn[0]!
  const { reader, graph, scores, lens } = analysis
  const seeds = graph.seeds.map((id) => graph.urls[id])
  const scoring = { ...scores?.scoring, ...lens, at: shown.join() }
  const settings = { seeds, settings: reader.settings(), scoring, filter: request.filter }
  return {
    ...drawFigure(panels, jointLegend(panels), paragraphs),
    description: `${paragraphs.join(' ')}\n${JSON.stringify(settings)}`,
  }
}

/** One place for each thing of any of these periods. */
export function sharedPositions(periods: WholeScene[], saved: SavedPicture | undefined): Map<string, Point> {
  if (periods.length === 1) return positionsOf(periods[0]!, saved)
  const nodes = [...new Map(periods.flatMap((period) => period.nodes.map((node) => [node.key, node]))).values()]
  const numbers = new Map(nodes.map(({ key }, i) => [key, i]))
  const ends = periods.flatMap(({ links }) => Array.from(links.plain, (end) => numbers.get(links.keys[end]!)!))
  const links = { keys: [...numbers.keys()], plain: Int32Array.from(ends), menus: new Int32Array() }
  return positionsOf({ ...periods.at(-1)!, nodes, links }, saved)
}
