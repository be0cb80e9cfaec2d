// Each community's name, beside the place where most of its sites lie.
import { INK } from '../colours'
import type { Point } from '../geometry'
import type { Crowd, LabelSpace } from './label-placement'
import { clipped, textWidth, type Mark } from './marks'
import type { Frame, Spot } from './spots'

const NAME = { characters: 36, size: 12.5, weight: 650, height: 20, padding: 8 }
/** A smaller community is named in the legend alone. */
const LEAST = { sites: 3, share: 0.02 }
const DIRECTIONS = 12
/** A name is tried beyond these shares of its community's sites. */
const RIMS = [0.8, 0.97]
/** Of the cells under a name, so many may hold a node. */
const MAY_HIDE = 3

const quantile = (values: number[], share: number): number =>
  [...values].sort((a, b) => a - b)[Math.round(share * (values.length - 1))]!

export function groupNames(spots: Spot[], space: LabelSpace, crowd: Crowd, { theme }: Frame): Mark[] {
  const ink = INK[theme]
  const groups = [...Map.groupBy(spots, ({ look }) => look.group)].sort((a, b) => b[1].length - a[1].length)
  return groups.flatMap(([name, members]): Mark[] => {
    if (name === undefined || members.length < Math.max(LEAST.sites, LEAST.share * spots.length)) return []
    // A name that lay among another community's sites would be taken for theirs.
    const isByOwn = ([x, y]: Point): boolean => {
      const distance = (spot: Spot): number => (spot.x - x) ** 2 + (spot.y - y) ** 2
      return spots.reduce((a, b) => (distance(a) <= distance(b) ? a : b)).look.group === name
    }
    const plate = (text: string, mayHide: number): Mark[] | null => {
      const [w, h] = [textWidth(text, NAME.size, NAME.weight) + 2 * NAME.padding, NAME.height]
      const places = placesRound(members, w, h).filter((place) => crowd.under(place, w, h) <= mayHide && isByOwn(place))
      const at = space.claim(crowd.emptiestFirst(places, w, h), w, h)
      if (!at) return null
      const [x, y] = at
      const look = { fill: `${ink.bg}e6`, stroke: members[0]!.look.colour, width: 1.5 }
      return [
        { kind: 'box', x: x - w / 2, y: y - h / 2, w, h, round: h / 2, ...look },
        { kind: 'text', x, y, text, size: NAME.size, weight: NAME.weight, fill: ink.text },
      ]
    }
    // Where there is no room for the name, its number leads to the legend.
    const whole = clipped(name, NAME.characters)
    return plate(whole, MAY_HIDE) ?? plate(/^\d+(?= · )/.exec(name)?.[0] ?? whole, Infinity) ?? []
  })
}

/** Just outside the members in each direction, above and below first, and last in their middle. */
function placesRound(members: Spot[], w: number, h: number): Point[] {
  const [x, y] = (['x', 'y'] as const).map((axis) =>
    quantile(
      members.map((spot) => spot[axis]),
      0.5,
    ),
  ) as Point
  const angles = Array.from({ length: DIRECTIONS }, (_, i) => (2 * Math.PI * i) / DIRECTIONS)
  angles.sort((a, b) => Math.abs(Math.sin(a)) - Math.abs(Math.sin(b)))
  const outside = RIMS.flatMap((share) =>
    angles.map((angle): Point => {
      const [dx, dy] = [Math.sin(angle), -Math.cos(angle)]
      const reach = quantile(
        members.map((spot) => (spot.x - x) * dx + (spot.y - y) * dy + spot.r),
        share,
      )
      return [x + dx * (reach + w / 2 + 4), y + dy * (reach + h / 2 + 8)]
    }),
  )
  return [...outside, [x, y]]
}
