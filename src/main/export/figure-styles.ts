// The position, size and colour of each node in GEXF and GraphML: those that the window gives it.
import { channels } from '../../shared/map/colours'
import { paletteFor, type Appearance } from '../../shared/map/figure/palette'
import type { Point } from '../../shared/map/geometry'
import { BUDGET } from '../../shared/scene'
import { fieldsOf } from '../analysis/field-set'
import { matching } from '../analysis/filter'
import { positionsOf } from '../view/map-figure'
import { Scene } from '../view/scene'
import { colourChoice, paintedBy, sizeChoice } from '../view/scene-values'
import type { Export } from './export'
import { lookOf } from './figure-look'
import { pagePositions } from './figure-positions'

export interface NodeStyle {
  position: Point
  size: number
  colour: ReturnType<typeof channels>
}

const PLAIN = { markings: null, theme: 'light' } as const

/** Gephi's y grows upwards. */
const styleOf = ([x, y]: Point, { radius, colour }: Appearance): NodeStyle => ({
  position: [x, -y],
  size: radius,
  colour: channels(colour),
})

/** By node id, or for a graph of sites by the site's place in `graph.siteNames`. */
export function stylesOf(source: Export): Promise<(at: number) => NodeStyle> {
  return source.siteIds ? siteStyles(source) : pageStyles(source)
}

async function siteStyles(source: Export): Promise<(site: number) => NodeStyle> {
  const { request, picture } = lookOf(source)
  source.job.progress(0, 0, 'Laying out')
  const scene = await new Scene(source.analysis).whole(request, { isLabelled: false })
  const positions = positionsOf(scene, picture)
  const { of } = paletteFor(scene.nodes, scene.summary, PLAIN)
  const styles = new Map(scene.nodes.map((node) => [node.site, styleOf(positions.get(node.key)!, of(node))]))
  return (site) => styles.get(source.analysis.graph.siteNames[site]!)!
}

async function pageStyles(source: Export): Promise<(id: number) => NodeStyle> {
  const { analysis, ids, job } = source
  const { graph } = analysis
  const { request, picture } = lookOf(source)
  job.progress(0, 0, 'Laying out')
  const scene = new Scene(analysis)
  const fits = (): boolean =>
    matching(analysis, request.filter).reduce((sum, passes) => sum + passes, 0) <= BUDGET.nodes
  const saved = new Map(Object.entries(picture?.positions ?? {}))
  const drawn = saved.size || !fits() ? saved : positionsOf(await scene.whole(request, { isLabelled: false }), picture)
  const positionOf = pagePositions(analysis, ids, drawn, (site) => scene.places.current().points.get(site))

  const standIn = new Int32Array(graph.size).fill(-1)
  ids.forEach((id, at) => (standIn[id] = at))
  const choices = [colourChoice(analysis, request), sizeChoice(analysis, request)]
  for (const choice of choices) if (choice) await fieldsOf(analysis).compute(choice.level, [choice.id])
  const [colour, size] = choices.map(
    (choice) =>
      choice &&
      paintedBy(
        analysis,
        choice,
        { level: 'pages', things: ids.length, standIn },
        { colours: scene.colours, growing: false },
      ),
  )
  const nodes = ids.map((id, at) => {
    const values = { colour: colour!.values[at] ?? null, size: Number(size?.values[at] ?? 0) }
    return { key: '', kind: 'node', count: 1, state: graph.state(id), coverage: null, ...values } as const
  })
  const { of } = paletteFor(
    nodes,
    { level: 'pages', magnified: 1, colour: colour!.field, size: size?.field ?? null },
    PLAIN,
  )
  return (id) => styleOf(positionOf(id), of(nodes[standIn[id]!]!))
}
