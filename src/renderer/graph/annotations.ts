// What is drawn over the graph: the selection with its arrows, its numbered trail, and the labels.
import type { Theme } from '../../shared/colours'
import { count } from '../../shared/format'
import type { SceneNode } from '../../shared/scene'
import { INK, type Appearance } from './colourings'
import { LabelSpace, type Box } from './label-placement'
import { textWidth, type Mark } from './marks'

/** A thing of the scene, in the pixels of the picture. */
export interface Spot {
  node: SceneNode
  look: Appearance
  x: number
  y: number
  r: number
}

export interface Focus {
  selected: string | null
  /** Keys joined by numbered arrows, in order. */
  trail: [from: string, to: string][]
  sources: string[]
  targets: string[]
  edge: [from: string, to: string] | null
}

export interface Frame {
  width: number
  height: number
  theme: Theme
  /** Where the window's own controls lie over the graph. */
  reserved: Box[]
}

const LABEL_CHARACTERS = 34
/** One label for this many square pixels. */
const ROOM_PER_LABEL = 30_000
const MAX_ARROWS = 150
const SITE_NAMES = 24
/** A name this far from other sites cannot be taken for theirs. */
const AMPLE = 50

/** `spots` come in the order in which they deserve a label. */
export function annotate(spots: Map<string, Spot>, focus: Focus, frame: Frame): Mark[] {
  const ink = INK[frame.theme]
  const marks: Mark[] = []
  const space = new LabelSpace(frame.width, frame.height, frame.reserved)
  const selected = spots.get(focus.selected ?? '')
  const join = (from: Spot | undefined, to: Spot | undefined, stroke: string, width: number): void => {
    if (from && to) marks.push(...arrow(from, to, stroke, width))
  }
  for (const key of focus.sources.slice(0, MAX_ARROWS)) join(spots.get(key), selected, `${ink.muted}99`, 1)
  for (const key of focus.targets.slice(0, MAX_ARROWS)) join(selected, spots.get(key), `${ink.accent}bb`, 1)
  if (focus.edge) join(spots.get(focus.edge[0]), spots.get(focus.edge[1]), ink.trail, 3)

  const badge = (key: string): Spot | undefined => {
    const spot = spots.get(key)
    return spot && { ...spot, r: Math.max(9, spot.r) }
  }
  for (const [from, to] of focus.trail) join(badge(from), badge(to), ink.trail, 2)
  const stops = focus.trail.map(([, to]) => badge(to))
  stops.forEach((stop, i) => {
    if (!stop) return
    marks.push({ kind: 'circle', x: stop.x, y: stop.y, radius: stop.r, fill: ink.trail, stroke: ink.bg, width: 1.5 })
    marks.push({ kind: 'text', x: stop.x, y: stop.y, text: String(i + 1), size: 11, weight: 700, fill: ink.bg })
  })
  if (selected)
    marks.push({ kind: 'circle', x: selected.x, y: selected.y, radius: selected.r + 3.5, stroke: ink.trail, width: 3 })

  const first = [selected && { ...selected, r: selected.r + 4 }, ...stops].filter((spot) => spot !== undefined)
  for (const { x, y, r } of first) space.reserve({ x: x - r + 3, y: y - r + 3, w: 2 * r - 6, h: 2 * r - 6 })
  const labelled = new Set<string>()
  const label = (spot: Spot, size: number, weight: number, fill: string): boolean => {
    if (labelled.has(spot.node.key)) return false
    const text = labelOf(spot.node)
    const w = textWidth(text, size, weight)
    const { x, y, r } = spot
    const at = space.claim(
      [
        [x, y + r + 9],
        [x, y - r - 9],
        [x + r + 5 + w / 2, y],
        [x - r - 5 - w / 2, y],
      ],
      w,
      size + 2,
    )
    if (!at) return false
    labelled.add(spot.node.key)
    marks.push({ kind: 'text', x: at[0], y: at[1], text, size, weight, fill, halo: ink.bg })
    return true
  }
  for (const spot of first) label(spot, 12, spot.node === selected?.node ? 700 : 500, ink.text)
  marks.push(...siteNames([...spots.values()], space, frame))

  const inView = [...spots.values()].filter(({ x, y }) => x > 0 && y > 0 && x < frame.width && y < frame.height)
  // With few things in view, or with groups and sites, every label that fits is of use.
  const isSparse = inView.length < 60 || inView.some(({ node }) => node.kind !== 'node')
  let left = ((frame.width * frame.height) / ROOM_PER_LABEL) * (isSparse ? 2.5 : focus.trail.length ? 0.35 : 1)
  const weight = (spot: Spot): number => (spot.node.kind === 'folder' ? 650 : 400)
  const fill = focus.trail.length ? ink.muted : ink.text
  // The first few may cover other nodes; the rest keep clear of the large ones.
  for (const spot of inView.slice(0, 4)) label(spot, 11, weight(spot), fill)
  for (const spot of inView.slice(0, 400)) {
    if (spot.r > 7)
      space.reserve({ x: spot.x - spot.r + 4, y: spot.y - spot.r + 4, w: 2 * spot.r - 8, h: 2 * spot.r - 8 })
  }
  for (const spot of inView.slice(0, 400)) {
    if (left > 0 && label(spot, 11, weight(spot), fill)) left--
  }
  for (const { node, look, x, y, r } of inView) {
    if ((node.kind !== 'group' && node.kind !== 'folder') || r < 5) continue
    marks.unshift({
      kind: 'text',
      x,
      y: y - 0.5,
      text: node.kind === 'group' ? '+' : '−',
      size: 12,
      weight: 700,
      fill: look.strength > 0.55 ? ink.bg : ink.text,
    })
  }
  return marks
}

function labelOf({ kind, label, count: size }: SceneNode): string {
  const text = label.length > LABEL_CHARACTERS ? `${label.slice(0, LABEL_CHARACTERS - 1).trimEnd()}…` : label
  return kind === 'group' ? `${text} · ${count(size)}` : text
}

function arrow(from: Spot, to: Spot, stroke: string, width: number): Mark[] {
  const length = Math.hypot(to.x - from.x, to.y - from.y)
  const head = 5 + 2 * width
  if (length < from.r + to.r + head) return []
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length]
  const back = (distance: number, aside = 0): [number, number] => [
    to.x - dx * distance - dy * aside,
    to.y - dy * distance + dx * aside,
  ]
  const [x2, y2] = back(to.r + head)
  return [
    { kind: 'line', x: from.x + dx * from.r, y: from.y + dy * from.r, x2, y2, stroke, width },
    {
      kind: 'polygon',
      points: [back(to.r + 1), back(to.r + head + 1, head * 0.42), back(to.r + head + 1, -head * 0.42)],
      fill: stroke,
    },
  ]
}

/** Each site's name beside its cluster, on the side that is furthest from the others. */
function siteNames(spots: Spot[], space: LabelSpace, { theme }: Frame): Mark[] {
  if (spots.some(({ node }) => node.kind !== 'node')) return []
  const sites = [...Map.groupBy(spots, ({ node }) => node.site)].filter(([, members]) => members.length >= 4)
  if (sites.length < 2) return []
  sites.sort((a, b) => b[1].length - a[1].length)
  return sites.slice(0, SITE_NAMES).flatMap(([text, members]): Mark[] => {
    const width = textWidth(text, 13, 650)
    const middle = (axis: 'x' | 'y'): number => members.reduce((sum, spot) => sum + spot[axis], 0) / members.length
    const [x, y] = [middle('x'), middle('y')]
    const column = members.filter((spot) => Math.abs(spot.x - x) < width / 2).map((spot) => spot.y)
    const row = members.filter((spot) => Math.abs(spot.y - y) < 20).map((spot) => spot.x)
    const sides: [number, number][] = [
      [x, Math.min(y, ...column) - 18],
      [x, Math.max(y, ...column) + 18],
      [Math.min(x, ...row) - width / 2 - 12, y],
      [Math.max(x, ...row) + width / 2 + 12, y],
    ]
    const others = spots.filter(({ node }) => node.site !== text)
    const clearance = ([atX, atY]: [number, number]): number =>
      others.reduce(
        (least, spot) => Math.min(least, Math.max(Math.abs(spot.x - atX) - width / 2, Math.abs(spot.y - atY))),
        AMPLE,
      )
    const ranked = sides.map((side) => ({ side, room: clearance(side) })).sort((a, b) => b.room - a.room)
    const at = space.claim(
      ranked.map(({ side }) => side),
      width,
      15,
    )
    const { muted: fill, bg: halo } = INK[theme]
    return at ? [{ kind: 'text', x: at[0], y: at[1], text, size: 13, weight: 650, fill, halo }] : []
  })
}
