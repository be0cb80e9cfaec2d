// The links behind the things and lines of a scene. Those of sites are the site graph's, drawn or not.
import type { EdgeLink, EdgeLinks } from '../../shared/api/view'
import { siteKey } from '../../shared/scene'
import type { Analysis } from '../analysis/analysis'
import { edgesOf, nodeOf, type Links } from '../graph/links'
import { targetsOf } from '../graph/network'
import { linkKind, named } from './details'
import type { Shape } from './scene-shape'

const LINKS_LISTED = 300

/** A node's key is its id. */
const isSingle = (key: string): boolean => /^\d+$/.test(key)

function siteOf({ graph }: Analysis, key: string): number {
  return key.startsWith(siteKey('')) ? graph.siteNames.indexOf(key.slice(siteKey('').length)) : -1
}

function membersOf({ nodes, standIn }: Shape, key: string): number[] {
  if (isSingle(key)) return [Number(key)]
  const at = nodes.findIndex((node) => node.key === key)
  const members: number[] = []
  for (let id = at < 0 ? -1 : standIn.indexOf(at); id >= 0; id = standIn.indexOf(at, id + 1)) members.push(id)
  return members
}

export function around(
  analysis: Analysis,
  shape: Shape | undefined,
  key: string,
): { sources: string[]; targets: string[] } {
  const site = siteOf(analysis, key)
  if (site >= 0) {
    const { sites, graph } = analysis
    const keyOf = (other: number): string => siteKey(graph.siteNames[other]!)
    const citing = sites.ids.filter((other) => targetsOf(sites, other).includes(site))
    return { sources: citing.map(keyOf), targets: Array.from(targetsOf(sites, site), keyOf) }
  }
  if (!shape) return { sources: [], targets: [] }
  const members = membersOf(shape, key)
  const ends = (links: Links): string[] => {
    const found = new Set<number>()
    for (const id of members) for (const edge of edgesOf(links, id)) found.add(shape.standIn[nodeOf(edge)] ?? -1)
    return [...found].flatMap((at) => shape.nodes[at]?.key ?? []).filter((other) => other !== key)
  }
  return { sources: ends(analysis.measures.backlinks), targets: ends(analysis.measures.links) }
}

interface Found {
  page: number
  /** Among the page's edges. */
  position: number
  end: number
}

/** The links that one line stands for, those in the text first. */
export function edgeLinks(analysis: Analysis, shape: Shape | undefined, source: string, target: string): EdgeLinks {
  const { graph, measures, reader } = analysis
  const { links } = measures
  const kindOfLink = ({ page, position }: Found): EdgeLink['kind'] =>
    linkKind(analysis, links.offsets[page]! + position)
  const [inText, others]: [Found[], Found[]] = [[], []]
  let total = 0
  const note = (found: Found): void => {
    const list = kindOfLink(found) === 'text' ? inText : others
    if (list.length < LINKS_LISTED) list.push(found)
    total++
  }
  const gather = (from: number[], to: Set<number>): void => {
    for (const page of from)
      edgesOf(links, page).forEach(
        (edge, position) => to.has(nodeOf(edge)) && note({ page, position, end: nodeOf(edge) }),
      )
  }
  const [citing, cited] = [siteOf(analysis, source), siteOf(analysis, target)]
  if (citing >= 0 && analysis.sites.inherited) {
    const edge = analysis.sites.edges().find((one) => one.source === citing && one.target === cited)
    return { total: 0, first: [], weight: edge?.count }
  }
  if (citing >= 0) {
    analysis.sites.citations(
      citing,
      (page, position, end) => graph.site[end] === cited && note({ page, position, end }),
    )
  } else if (shape) {
    const [from, to] = [membersOf(shape, source), membersOf(shape, target)]
    gather(from, new Set(to))
    gather(to, new Set(from))
  }
  const first = [...inText, ...others].slice(0, LINKS_LISTED).map((found): EdgeLink => {
    const { page, position, end } = found
    return {
      source: named(analysis, page),
      target: named(analysis, end),
      via: nodeOf(edgesOf(links, page)[position]!),
      kind: kindOfLink(found),
      anchor: reader.linkDetails(graph.response[page]!).anchors[position] ?? '',
    }
  })
  return { total, first }
}
