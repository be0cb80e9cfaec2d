// The force layout of pages. A site lies where the map of sites has it. Within it, strong springs along each page's
// parent make the chapters, and all other links pull weakly.
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY, type Simulation } from 'd3-force'
import { pullToCentres, siteCentres, AREA_FACTOR } from './site-centres'
import { SITE_SIZE } from '../geometry'
import { forest, GAP, subtreeSums, type Body, type LayoutRequest } from './model'
import { initialPositions } from './initial-positions'
import { separateGroups } from './separation'

interface Spring {
  source: number | Body
  target: number | Body
  length: number
  strength: number
}

const MANY_ROOTS = 20

export function pageLayout({ bodies, links, fresh, heat, moveSites }: LayoutRequest): Simulation<Body, undefined> {
  const children = forest(bodies.map(({ parent }) => parent))
  const isLeaf = (node: number): boolean => children[node]!.length === 0
  const room = (node: number): number => (bodies[node]!.radius + GAP) ** 2
  const area = subtreeSums(children, room)
  const leafArea = children.map((list) => list.filter(isLeaf).reduce((sum, leaf) => sum + room(leaf), 0))
  const roots = children.at(-1)!
  const centres = siteCentres(bodies, children, fresh || moveSites)
  const centreOfBody = new Map(centres.flatMap((centre) => centre.members.map((body) => [body, centre] as const)))
  // Pages of one site with nothing that they hang from: here the links alone must give the shape.
  const isFlat =
    centres.length === 1 && roots.length > Math.min(bodies.length * 0.9, Math.max(MANY_ROOTS, bodies.length * 0.2))
  if (fresh) initialPositions(bodies, children, area, centres)

  const springs: Spring[] = []
  bodies.forEach(({ radius }, source) => {
    const leafRadius = radius + 7 + Math.sqrt(leafArea[source]!) * 0.7
    const branches = area[source]! - leafArea[source]!
    for (const target of children[source]!) {
      // A link in a chain needs no more room than a leaf, however much hangs from it.
      const bulk = Math.min(area[target]!, 2.5 * children[target]!.length * room(target))
      const reach = leafRadius + 1.15 * Math.sqrt(bulk) + 0.45 * Math.sqrt(branches - area[target]!)
      const isOuter = bodies[source]!.site !== bodies[target]!.site
      const strength = isLeaf(target) ? 0.9 : isOuter ? 0.02 : 0.5
      springs.push({ source, target, length: isLeaf(target) ? leafRadius + bodies[target]!.radius : reach, strength })
    }
  })
  const degree = bodies.map(() => 0)
  for (const end of links) degree[end]!++
  for (let link = 0; link < links.length; link += 2) {
    const [source, target] = [links[link]!, links[link + 1]!]
    const [from, to] = [centreOfBody.get(bodies[source]!)!, centreOfBody.get(bodies[target]!)!]
    // A link between sites has already shaped the map of sites. It can only turn a large site's pages towards the other.
    if (from !== to && Math.min(from.members.length, to.members.length) < SITE_SIZE) continue
    if (bodies[source]!.parent === target || bodies[target]!.parent === source) continue
    const pull = isFlat
      ? 0.3 / Math.min(degree[source]!, degree[target]!)
      : 0.008 / Math.sqrt(Math.max(degree[source]!, degree[target]!))
    springs.push({ source, target, length: isFlat ? 70 : 140, strength: Math.min(1, pull) })
  }

  const sites = centres.map(({ members }) => members).filter(({ length }) => length >= SITE_SIZE)
  const clusters = bodies
    .map((hub, node) => [hub, ...children[node]!.filter(isLeaf).map((leaf) => bodies[leaf]!)])
    .filter((members) => members.length >= 3)

  for (const body of bodies) if (body.pinned) Object.assign(body, { fx: body.x, fy: body.y })
  const charge = ({ radius }: Body, node: number): number =>
    isFlat && bodies[node]!.parent < 0 ? -420 : -0.55 * radius ** 2 - (children[node]!.length < 3 ? 0 : 65)
  const gravity = isFlat ? 0.07 : 0.02
  // A screen is wider than it is high, and a site that has it to itself may take that shape.
  const [across, down] = centres.length > 1 ? [1, 1] : [0.35, 1.8]
  return forceSimulation(bodies)
    .stop()
    .alpha(fresh ? (isFlat ? 1 : 0.5) : heat)
    .alphaMin(0.01)
    .alphaDecay(0.025)
    .force(
      'springs',
      forceLink<Body, Spring>(springs)
        .distance((s) => s.length)
        .strength((s) => s.strength),
    )
    .force(
      'charge',
      forceManyBody<Body>()
        .strength(charge)
        .theta(1.1)
        .distanceMax(isFlat ? 2000 : 600),
    )
    .force('collide', forceCollide<Body>(({ radius }) => radius + GAP).strength(0.6))
    .force('sites', separateGroups(sites, AREA_FACTOR, 0))
    .force('centres', pullToCentres(centres))
    .force('clusters', separateGroups(clusters, 1.9, 18))
    .force('x', forceX<Body>((body) => centreOfBody.get(body)!.at[0]).strength(gravity * across))
    .force('y', forceY<Body>((body) => centreOfBody.get(body)!.at[1]).strength(gravity * down))
}
