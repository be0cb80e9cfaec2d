// Which things of the picture get their name, and where.
import { count } from '../../format'
import { SITE_SIZE, type Point } from '../geometry'
import { INK } from '../colours'
import { groupNames } from './group-names'
import { Crowd, LabelSpace } from './label-placement'
import { clipped, textWidth, type Mark } from './marks'
import type { Frame, Labelled, Spot } from './spots'

const LABEL_CHARACTERS = 34
/** One label for this many square pixels. */
const ROOM_PER_LABEL = 30_000
const MOST_TRIED = 400
/** In a crowd, a label that finds no room passes down the ranks only so far. */
const TRIED_PER_LABEL = 3
/** Only so many pages are worth a label that hides other nodes. */
const PROMINENT = 24
const SITE_NAMES = 24
/** A name this far from other sites cannot be taken for theirs. */
const AMPLE = 50

/** `spots` come in the order in which they deserve a label. Those of `focus` go first, and the first is the selection. */
export function labels(spots: Spot[], focus: Spot[], frame: Frame): Mark[] {
  const ink = INK[frame.theme]
  const inView = spots.filter(({ x, y }) => x > 0 && y > 0 && x < frame.width && y < frame.height)
  const space = new LabelSpace(frame.width, frame.height, frame.reserved)
  const crowd = new Crowd(frame.width, frame.height, inView)
  const marks: Mark[] = []
  const labelled = new Set<string>()
  const keepClear = ({ x, y, r }: Spot, inset: number): void =>
    space.reserve({ x: x - r + inset, y: y - r + inset, w: 2 * (r - inset), h: 2 * (r - inset) })

  function label(spot: Spot, size: number, weight: number, fill: string, mayHide = true): boolean {
    if (labelled.has(spot.node.key) || !spot.node.label) return false
    const text = labelOf(spot.node)
    const [w, h] = [textWidth(text, size, weight), size + 2]
    const places = placesAround(spot, w).filter((place) => mayHide || !crowd.under(place, w, h))
    const at = space.claim(crowd.emptiestFirst(places, w, h), w, h)
    if (!at) return false
    labelled.add(spot.node.key)
    const [x, y] = at
    // A halo is too little where dots would show between the letters.
    if (crowd.under(at, w, h))
      marks.push({ kind: 'box', x: x - w / 2 - 3, y: y - h / 2 - 1, w: w + 6, h: h + 2, round: 4, fill: `${ink.bg}d9` })
    marks.push({ kind: 'text', x, y, text, size, weight, fill, halo: ink.bg })
    return true
  }

  for (const spot of focus) keepClear(spot, 3)
  focus.forEach((spot, i) => label(spot, 12, i ? 500 : 700, ink.text))
  const names = siteNames(spots, space, frame)
  marks.push(...names)

  const hasTrail = focus.length > 1
  // With few things in view, or with groups, more labels are of use.
  const isSparse = inView.length < 150 || inView.some(({ node }) => node.kind === 'group')
  let left = ((frame.width * frame.height) / ROOM_PER_LABEL) * (isSparse ? 2.5 : hasTrail ? 0.35 : 1) - names.length / 2
  const plain = (spot: Spot, rank: number): boolean => {
    const { kind } = spot.node
    return label(
      spot,
      11,
      kind === 'folder' ? 650 : 400,
      hasTrail ? ink.muted : ink.text,
      kind !== 'node' || rank < PROMINENT,
    )
  }
  const isMap = inView[0]?.node.kind === 'site'
  const worthy = isMap && !isSparse ? leading(inView, Math.ceil(TRIED_PER_LABEL * left)) : inView
  // The first few may cover other nodes; the rest keep clear of the large ones.
  worthy.slice(0, 4).forEach(plain)
  marks.push(...groupNames(inView, space, crowd, frame))
  for (const spot of inView.slice(0, MOST_TRIED)) if (spot.r > 7) keepClear(spot, 4)
  for (const [rank, spot] of worthy.slice(0, MOST_TRIED).entries()) if (left > 0 && plain(spot, rank)) left--
  return marks
}

/** The first so many, without those that are worth no more than one that is left out: nothing speaks for them. */
function leading(spots: Spot[], most: number): Spot[] {
  const next = spots[most]?.look.worth
  return spots.slice(0, most).filter(({ look }) => next === undefined || (look.worth ?? Infinity) > next)
}

function labelOf({ kind, label, count: size }: Labelled): string {
  const text = clipped(label, LABEL_CHARACTERS)
  return kind === 'group' ? `${text} · ${count(size)}` : text
}

function placesAround({ x, y, r }: Spot, width: number): Point[] {
  return [
    [x, y + r + 9],
    [x, y - r - 9],
    [x + r + 5 + width / 2, y],
    [x - r - 5 - width / 2, y],
  ]
}

/** Each site's name beside its cluster, on the side that is furthest from the others. */
function siteNames(spots: Spot[], space: LabelSpace, { theme }: Frame): Mark[] {
  if (spots.some(({ node }) => node.kind !== 'node')) return []
  const sites = [...Map.groupBy(spots, ({ node }) => node.site)].filter(([, members]) => members.length >= SITE_SIZE)
  if (sites.length < 2) return []
  sites.sort((a, b) => b[1].length - a[1].length)
  return sites.slice(0, SITE_NAMES).flatMap(([text, members]): Mark[] => {
    const width = textWidth(text, 13, 650)
    const middle = (axis: 'x' | 'y'): number => members.reduce((sum, spot) => sum + spot[axis], 0) / members.length
    const [x, y] = [middle('x'), middle('y')]
    const column = members.filter((spot) => Math.abs(spot.x - x) < width / 2).map((spot) => spot.y)
    const row = members.filter((spot) => Math.abs(spot.y - y) < 20).map((spot) => spot.x)
    const sides: Point[] = [
      [x, Math.min(y, ...column) - 18],
      [x, Math.max(y, ...column) + 18],
      [Math.min(x, ...row) - width / 2 - 12, y],
      [Math.max(x, ...row) + width / 2 + 12, y],
    ]
    const others = spots.filter(({ node }) => node.site !== text)
    const clearance = ([atX, atY]: Point): number =>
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
