// Builds the scene that the renderer asked for, and tells it what changed. Each stage is kept until what it was made
// from changes, so that selecting costs next to nothing and recolouring little.
import type { EdgeLinks } from '../../shared/api/view'
import { boundsOf } from '../../shared/map/figure/spots'
import { activeConditions } from '../../shared/filter'
import type { Point } from '../../shared/map/geometry'
import type { MapMemory } from '../../shared/map/memory'
import { pictureName, readSavedLayout } from '../../shared/map/layout'
import {
  BUDGET,
  siteKey,
  type SceneBatch,
  type SceneLinks,
  type SceneNode,
  type SceneRequest,
  type SceneSummary,
} from '../../shared/scene'
import type { Analysis } from '../analysis/analysis'
import { fieldsOf } from '../analysis/field-set'
import { computeFiltered } from '../analysis/filter'
import { groupNames } from '../analysis/group-words'
import { CategoryColours } from './category-colours'
import { importedPositions } from './imported-positions'
import { around, edgeLinks } from './scene-links'
import { selectionBeside } from './scene-selection'
import { pageShape, siteShape, type Shape } from './scene-shape'
import { colourChoice, paintedBy, sizeChoice, type Choice, type Painted } from './scene-values'
import { NO_POSITIONS, SitePositions, type Background, type Positions } from './site-positions'

const SITES_LISTED = 25
const NOT_NEEDED: Positions = { ...NO_POSITIONS, state: 'ready' }

export interface WholeScene extends Pick<SceneBatch, 'nodes' | 'edges' | 'summary'> {
  links: SceneLinks
}

/** Caches one result for as long as its sources stay the same. */
class Cached<Result> {
  result: Result | undefined
  private sources: unknown[] = []

  from(sources: unknown[], make: () => Result): Result {
    if (!this.result || sources.some((source, i) => source !== this.sources[i])) this.result = make()
    this.sources = sources
    return this.result
  }
}

export class Scene {
  readonly places: SitePositions
  readonly colours: CategoryColours
  private readonly imported = new Cached<Positions>()
  private readonly shape = new Cached<Shape>()
  private readonly allSites = new Cached<Shape>()
  private readonly painted = { colour: new Cached<Painted>(), size: new Cached<Painted>() }
  /** What the renderer has: things as JSON by key, and the links. */
  private sent = new Map<string, string>()
  private sentLinks: SceneLinks | undefined
  private number = 0

  constructor(
    private readonly analysis: Analysis,
    background?: Background,
    memory = readSavedLayout(analysis.reader.meta('note:layout')).memory,
  ) {
    this.places = new SitePositions(analysis, memory.siteMap, background)
    this.colours = new CategoryColours(memory)
  }

  memory(): MapMemory {
    return { siteMap: this.places.map, ...this.colours.saved() }
  }

  prepare(): void {
    const { measures } = this.analysis
    void [measures.contexts, measures.depths, measures.visibility, measures.backlinks]
  }

  batch(request: SceneRequest, reset: boolean): SceneBatch {
    const shape = this.shapeFor(request)
    const { links, summary, ...scene } = this.withValues(shape, request)
    const selection = selectionBeside(this.analysis, shape, request)
    const [nodes, edges] = [scene.nodes.concat(selection.nodes), scene.edges.concat(selection.edges)]

    const before = reset ? new Map<string, string>() : this.sent
    this.sent = new Map([...nodes, ...edges].map((item) => [item.key, JSON.stringify(item)]))
    const isNew = ({ key }: { key: string }): boolean => before.get(key) !== this.sent.get(key)
    const hasLinks = !reset && links === this.sentLinks
    this.sentLinks = links
    return {
      number: ++this.number,
      reset,
      nodes: nodes.filter(isNew),
      edges: edges.filter(isNew),
      removed: [...before.keys()].filter((key) => !this.sent.has(key)),
      links: hasLinks ? null : links,
      summary,
    }
  }

  /** For a figure: exactly what the filter lets through, with every site, and once all values and places are there. */
  async whole(request: SceneRequest, { isLabelled = true } = {}): Promise<WholeScene> {
    const { analysis } = this
    await computeFiltered(analysis, request.filter)
    const colour = colourChoice(analysis, request, request.motion !== 'still')
    for (const choice of [colour, sizeChoice(analysis, request)])
      if (choice) await fieldsOf(analysis).compute(choice.level, [choice.id])
    if (colour.id === 'community' && isLabelled) await fieldsOf(analysis).nameKnownCommunities(groupNames)
    const shape = this.shapeFor(request, request.level === 'sites' ? Infinity : BUDGET.sites)
    if (needsPlaces(shape, request) && !this.importedFor(request))
      await this.places.whenReady(request.motion !== 'still')
    return this.withValues(shape, request)
  }

  around(key: string): { sources: string[]; targets: string[] } {
    return around(this.analysis, this.shape.result, key)
  }

  edgeLinks(source: string, target: string): EdgeLinks {
    return edgeLinks(this.analysis, this.shape.result, source, target)
  }

  centralSites(): SceneNode[] {
    const sites = (this.shape.result?.nodes ?? []).filter(({ kind, visibility }) => kind === 'site' && visibility)
    return sites.sort((a, b) => b.visibility! - a.visibility! || b.count - a.count).slice(0, SITES_LISTED)
  }

  private shapeFor(given: SceneRequest, budget = BUDGET.sites): Shape {
    const { analysis } = this
    const request = byForces(given)
    const { level, layout, menuLinks, filter, opened, closed, until, motion, shownSite } = request
    // Only among more sites than are drawn does the selection decide which.
    const selected = level === 'sites' && analysis.sites.ids.length > budget && shownSite
    const asked = JSON.stringify([level, layout, menuLinks, filter, opened, closed, until, motion, selected])
    const tested = activeConditions(filter).map((test) => fieldsOf(analysis).column(test.level, test.field))
    return (budget === Infinity ? this.allSites : this.shape).from(
      [asked, analysis.measures, analysis.lens, analysis.scores, ...tested],
      () => (level === 'sites' ? siteShape(analysis, request, budget) : pageShape(analysis, request)),
    )
  }

  private paint(role: keyof Scene['painted'], choice: Choice, shape: Shape, growing: boolean): Painted {
    const fields = fieldsOf(this.analysis)
    const sources = [
      shape,
      choice.id,
      fields.column(choice.level, choice.id),
      JSON.stringify(fields.info(choice.level, choice.id)),
    ]
    return this.painted[role].from(sources, () =>
      paintedBy(this.analysis, choice, shape.members, { colours: this.colours, growing }),
    )
  }

  private importedFor({ level, layout }: SceneRequest): Positions | null {
    if (layout !== 'imported' || level !== 'sites') return null
    const positions = this.imported.from([this.analysis.sites], () => importedPositions(this.analysis))
    return positions.points.size ? positions : null
  }

  private withValues(shape: Shape, request: SceneRequest): WholeScene {
    const { level, layout, motion, everyLine } = byForces(request)
    const { edges, links, lines, edgesLeftOut, menuLinks, sitesLeftOut } = shape
    const growing = motion !== 'still'
    const colour = this.paint('colour', colourChoice(this.analysis, request, growing), shape, growing)
    const sizing = sizeChoice(this.analysis, request)
    const size = sizing && this.paint('size', sizing, shape, growing)
    const imported = this.importedFor(request)
    const { state, points, formerNames, isEdited, acrossPeriods } =
      imported ?? (needsPlaces(shape, request) ? this.places.current(growing) : NOT_NEEDED)
    const nodes = shape.nodes.map((node, i) => {
      const own = size?.values[i]
      const place = points.get(node.site) ?? null
      const former = node.kind === 'site' && formerNames.get(node.site)
      const origin = former ? siteKey(former) : node.origin
      return { ...node, colour: colour.values[i] ?? null, size: typeof own === 'number' ? own : null, place, origin }
    })
    const groups = nodes.filter(({ kind }) => kind === 'group')
    const isPartOfMap = level === 'sites' && nodes.length < this.analysis.sites.ids.length
    const mostCited = level === 'sites' && sizing?.id === 'visibility' && acrossPeriods?.mostCited
    const summary: SceneSummary = {
      level,
      layout,
      at: this.analysis.lens.at,
      picture: pictureName(request, this.analysis.lens),
      drawn: nodes.filter(({ kind }) => kind === 'node' || kind === 'site').length,
      folded: groups.reduce((sum, { count }) => sum + count, 0),
      groups: groups.length,
      sitesLeftOut,
      lines,
      edgesLeftOut,
      everyLine: everyLine ?? (shape.isWeb && lines <= BUDGET.everyLine),
      menuLinks,
      hidesMenus: !request.menuLinks,
      places: state,
      placedBy: imported ? 'import' : isEdited ? 'kept' : 'links',
      magnified: isPartOfMap ? magnification(nodes.flatMap(({ place }) => (place ? [place] : []))) : 1,
      colour: colour.field,
      outline: level === 'sites' && !isPartOfMap ? (acrossPeriods?.outline ?? null) : null,
      size: size && { ...size.field, extent: mostCited ? [0, mostCited] : size.field.extent },
    }
    return { nodes, edges, links, summary }
  }
}

/** An imported layout only gives the sites other positions. All else is as in the force layout. */
function byForces(request: SceneRequest): SceneRequest {
  return request.layout === 'imported' ? { ...request, layout: 'force' } : request
}

/** The pages of one site need no map of sites. */
function needsPlaces({ nodes }: Shape, request: SceneRequest): boolean {
  const roots = nodes.filter(({ parent }) => parent === null)
  return (
    byForces(request).layout === 'force' && roots.some(({ kind, site }) => kind === 'site' || site !== roots[0]!.site)
  )
}

/** The map leaves room for all sites. A few of them, spread over it, would be specks. */
function magnification(places: Point[]): number {
  const { left, top, right, bottom } = boundsOf(places)
  const extent = Math.max(right - left, bottom - top)
  const sample = places.filter((_, i) => i % Math.ceil(places.length / 200) === 0)
  const gaps = sample.map((a) =>
    places.reduce((least, b) => (a === b ? least : Math.min(least, (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2)), Infinity),
  )
  const usualGap = Math.sqrt(gaps.sort((a, b) => a - b)[gaps.length >> 1] ?? 0)
  return Math.round(10 * Math.max(1, extent / 3000, Math.min(extent / 900, usualGap / 32))) / 10
}
