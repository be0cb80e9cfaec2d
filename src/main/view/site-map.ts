// Fits a map of sites that was laid out earlier to the sites that there are now.
import { boundsOf } from '../../shared/map/figure/spots'
import { GOLDEN_ANGLE, type Point } from '../../shared/map/geometry'
import type { PlacedSite, SiteMap } from '../../shared/map/memory'
import { inDegrees, targetsOf } from '../graph/network'
import type { NamedNetwork } from './site-network'

/** An edit is small while it changes less than this share of the ends of edges, and adds few sites. */
const SMALL = { ends: 0.4, newShare: 0.1, newSites: 5 }
const GAP = 22
const DIRECTIONS = 24
/** Room is searched for so many new sites. Any more are only put near their neighbours. */
const FITTED = 300

const rounded = (value: number): number => Math.round(value * 10) / 10

function degreesOf({ network }: NamedNetwork): Int32Array {
  return inDegrees(network).map((citations, site) => citations + targetsOf(network, site).length)
}

/** `positions` has x and y of each site in turn. */
export function newMap(sites: NamedNetwork, basis: string, positions: Float32Array): SiteMap {
  const degrees = degreesOf(sites)
  const placed = sites.names.map((name, i): PlacedSite => {
    const point: Point = [rounded(positions[2 * i]!), rounded(positions[2 * i + 1]!)]
    return { name, node: sites.nodes[i]!, degree: degrees[i]!, point }
  })
  return { basis, sites: placed }
}

/** The same map, with each renamed site under its new name. `siteOfNode` names the site that an address is in now. */
export function renamed(map: SiteMap, now: NamedNetwork, siteOfNode: (node: number) => string | undefined): SiteMap {
  const [known, present] = [new Set(map.sites.map(({ name }) => name)), new Set(now.names)]
  const degrees = degreesOf(now)
  const unknown = new Map(now.names.flatMap((name, i) => (known.has(name) ? [] : [[name, degrees[i]!] as const])))
  if (!unknown.size) return map
  // The site of an imported network may have no address, and then only its edges tell it.
  const withDegree = (degree: number): string | undefined =>
    unknown.size > FITTED ? undefined : unknown.keys().find((name) => unknown.get(name) === degree)
  const sites = map.sites.map((site) => {
    if (present.has(site.name)) return site
    const name = site.node < 0 ? withDegree(site.degree) : siteOfNode(site.node)
    return name !== undefined && unknown.delete(name) ? { ...site, name, former: site.name } : site
  })
  return { ...map, sites }
}

/** How far the sites and their edges are from those that the map was laid out for. */
export function changeSince({ sites }: SiteMap, now: NamedNetwork): 'none' | 'small' | 'large' {
  const before = new Map(sites.map(({ name, degree }) => [name, degree]))
  const degrees = degreesOf(now)
  const added = now.names.filter((name) => !before.has(name)).length
  const ends = sites.reduce((sum, { degree }) => sum + degree, 0)
  let changed = ends
  now.names.forEach((name, i) => {
    const degree = before.get(name) ?? 0
    changed += Math.abs(degrees[i]! - degree) - degree
  })
  if (!changed && !added) return 'none'
  return changed <= SMALL.ends * ends && added <= Math.max(SMALL.newSites, SMALL.newShare * sites.length)
    ? 'small'
    : 'large'
}

/** The same map, with each site that it lacks put among its neighbours, or else below the rest. */
export function completed(map: SiteMap, { network, names, nodes }: NamedNetwork): SiteMap {
  const points = new Map(map.sites.map(({ name, point }) => [name, point]))
  const neighbours = new Map(names.flatMap((name, site) => (points.has(name) ? [] : [[site, [] as Point[]] as const])))
  if (!neighbours.size) return map
  const meet = (site: number, other: number): void => {
    const point = neighbours.has(site) && points.get(names[other]!)
    if (point) neighbours.get(site)!.push(point)
  }
  for (let site = 0; site < network.size; site++) {
    for (const target of targetsOf(network, site)) {
      meet(site, target)
      meet(target, site)
    }
  }
  const { left, right, bottom } = boundsOf(points.size ? points.values() : [[0, 0]])
  const sites = [...map.sites]
  const isFree = ([x, y]: Point): boolean =>
    neighbours.size > FITTED || sites.every(({ point }) => Math.hypot(point[0] - x, point[1] - y) >= GAP)
  const turns = new Map<string, number>()
  for (const [site, near] of neighbours) {
    const mean = (axis: 0 | 1): number => near.reduce((sum, point) => sum + point[axis], 0) / near.length
    const centre: Point = near.length ? [mean(0), mean(1)] : [(left + right) / 2, bottom + 3 * GAP]
    let point: Point
    do {
      const turn = (turns.get(centre.join()) ?? 0) + 1
      turns.set(centre.join(), turn)
      const [distance, angle] = [0.6 * GAP * Math.sqrt(turn + 2), turn * GOLDEN_ANGLE]
      point = [rounded(centre[0] + distance * Math.cos(angle)), rounded(centre[1] + distance * Math.sin(angle))]
    } while (!isFree(point))
    sites.push({ name: names[site]!, node: nodes[site]!, degree: 0, point })
  }
  return { ...map, sites }
}

/** The furthest of these sites in each of many directions. */
export function outlineOf({ sites }: SiteMap, { names }: NamedNetwork): Point[] {
  const present = new Set(names)
  const points = sites.flatMap(({ name, point }) => (present.has(name) ? [point] : []))
  return Array.from({ length: points.length && DIRECTIONS }, (_, i) => {
    const angle = (2 * Math.PI * i) / DIRECTIONS
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)]
    return points.reduce((a, b) => (a[0] * dx + a[1] * dy >= b[0] * dx + b[1] * dy ? a : b))
  })
}
