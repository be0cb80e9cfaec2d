// The map as a figure, for the window's Export and for `export --format svg` alike.
import type { FigureRequest } from '../../shared/api/map'
import { drawFigure } from '../../shared/map/figure'
import type { Figure } from '../../shared/map/figure/marks'
import { paletteFor } from '../../shared/map/figure/palette'
import type { Point } from '../../shared/map/geometry'
import { pictureOf, type SavedPicture } from '../../shared/map/layout'
import { finalPoints, layoutRequest } from '../../shared/map/layouts'
import type { Analysis } from '../analysis/analysis'
import { caption } from './map-caption'
import type { Scene, WholeScene } from './scene'

/** As the window left them if it has placed every page, and otherwise as it would lay them out. */
export function positionsOf(
  { nodes, links, summary }: WholeScene,
  saved: SavedPicture | undefined,
): Map<string, Point> {
  const picture = pictureOf(saved)
  const { of } = paletteFor(nodes, summary, { markings: null, theme: 'light' })
  const request = layoutRequest(summary.layout, nodes, links, (node) => of(node).radius, picture)
  if (request.layout !== 'map' && nodes.every(({ key }) => picture.positions.has(key))) return picture.positions
  return new Map(finalPoints(request).map((point, i) => [nodes[i]!.key, point]))
}

export async function mapFigure(
  analysis: Analysis,
  scene: Scene,
  { request, picture, markings }: FigureRequest,
): Promise<Figure> {
  const drawn = await scene.whole(request)
  const palette = paletteFor(drawn.nodes, drawn.summary, { markings, theme: 'light' })
  const dragged = drawn.nodes.filter(({ key }) => picture?.pinned.includes(key)).length
  const paragraphs = caption(analysis, request, drawn.summary, dragged)
  const { reader, graph, scores } = analysis
  const seeds = graph.seeds.map((id) => graph.urls[id])
  const settings = { seeds, settings: reader.settings(), scoring: scores?.scoring, filter: request.filter }
  return {
    ...drawFigure({ ...drawn, palette, positions: positionsOf(drawn, picture) }, paragraphs),
    description: `${paragraphs.join(' ')}\n${JSON.stringify(settings)}`,
  }
}
