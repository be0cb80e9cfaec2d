// What is drawn over the graph: the selection with its arrows, its numbered trail, and the labels.
import { INK, inkOn } from '../colours'
import { labels } from './labels'
import type { Mark } from './marks'
import type { Frame, Spot } from './spots'

export interface Focus {
  selected: string | null
  /** Keys joined by numbered arrows, in order. */
  trail: [from: string, to: string][]
  sources: string[]
  targets: string[]
  edge: [from: string, to: string] | null
}

export const NO_FOCUS: Focus = { selected: null, trail: [], sources: [], targets: [], edge: null }

const MANY_ARROWS = 60

/** `spots` come in the order in which they deserve a label. */
export function annotate(spots: Map<string, Spot>, focus: Focus, frame: Frame): Mark[] {
  const ink = INK[frame.theme]
  const marks: Mark[] = []
  const selected = spots.get(focus.selected ?? '')
  const join = (from: Spot | undefined, to: Spot | undefined, stroke: string, width: number): void => {
    if (from && to) marks.push(...arrow(from, to, stroke, width))
  }
  const thin = focus.sources.length + focus.targets.length > MANY_ARROWS ? 0.5 : 1
  for (const key of focus.sources) join(spots.get(key), selected, `${ink.muted}99`, thin)
  for (const key of focus.targets) join(selected, spots.get(key), `${ink.accent}bb`, thin)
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
  const all = [...spots.values()]
  return [...signs(all, frame), ...marks, ...labels(all, first, frame)]
}

/** A plus on what opens, and a minus on what closes. */
function signs(spots: Spot[], { theme }: Frame): Mark[] {
  return spots.flatMap(({ node: { kind }, look, x, y, r }): Mark[] => {
    const text = look.sign ?? (kind === 'group' ? '+' : kind === 'folder' ? '−' : null)
    if (!text || r < 5) return []
    const isHollow = look.shape === 'ring' || look.shape === 'dashed'
    const fill = isHollow ? INK[theme].text : inkOn(look.colour)
    return [{ kind: 'text', x, y: y - 0.5, text, size: 12, weight: 700, fill }]
  })
}

function arrow(from: Spot, to: Spot, stroke: string, width: number): Mark[] {
  const length = Math.hypot(to.x - from.x, to.y - from.y)
  const head = Math.min(5 + 2 * width, 8 * width)
  if (length < from.r + to.r + head) return []
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length]
  const back = (distance: number, aside = 0): [number, number] => [
    to.x - dx * distance - dy * aside,
    to.y - dy * distance + dx * aside,
  ]
  return [
    { kind: 'lines', x: from.x + dx * from.r, y: from.y + dy * from.r, to: back(to.r + head), stroke, width },
    {
      kind: 'polygon',
      points: [back(to.r + 1), back(to.r + head + 1, head * 0.42), back(to.r + head + 1, -head * 0.42)],
      fill: stroke,
    },
  ]
}
