// Each community's name, beside the place where most of its sites lie.
import { INK } from '../colours'
import type { Point } from '../geometry'
import type { Crowd, LabelSpace } from './label-placement'
import { clipped, textWidth, type Mark } from './marks'
import type { Frame, Spot } from './spots'

const NAME = { characters: 36, size: 13, weight: 650, height: 22, padding: 9 }
const LEAST_SITES = 3

const quantile = (values: number[], share: number): number =>
  [...values].sort((a, b) => a - b)[Math.round(share * (values.length - 1))]!

export function groupNames(spots: Spot[], space: LabelSpace, crowd: Crowd, { theme }: Frame): Mark[] {
  const ink = INK[theme]
  const groups = [...Map.groupBy(spots, ({ look }) => look.group)].sort((a, b) => b[1].length - a[1].length)
  return groups.flatMap(([name, members]): Mark[] => {
    if (name === undefined || members.length < LEAST_SITES) return []
    const text = clipped(name, NAME.characters)
    const [w, h] = [textWidth(text, NAME.size, NAME.weight) + 2 * NAME.padding, NAME.height]
    const [xs, ys] = [members.map(({ x }) => x), members.map(({ y }) => y)]
    const middle = quantile(xs, 0.5)
    const above = [quantile(ys, 0.03) - 1.5 * h, quantile(ys, 0.15) - h]
    const below = [quantile(ys, 0.97) + 1.5 * h, quantile(ys, 0.85) + h]
    const sides = [...above, ...below].map((y): Point => [middle, y])
    // A name that lay among another community's sites would be taken for theirs.
    const isAmongOwn = ([x, y]: Point): boolean => {
      const distance = (spot: Spot): number => Math.hypot(spot.x - x, spot.y - y)
      return spots.reduce((a, b) => (distance(a) <= distance(b) ? a : b)).look.group === name
    }
    const at = space.claim([...crowd.emptiestFirst(sides.filter(isAmongOwn), w, h), [middle, quantile(ys, 0.5)]], w, h)
    if (!at) return []
    const [x, y] = at
    const plate = { fill: `${ink.bg}e6`, stroke: members[0]!.look.colour, width: 1.5 }
    return [
      { kind: 'box', x: x - w / 2, y: y - h / 2, w, h, round: h / 2, ...plate },
      { kind: 'text', x, y, text, size: NAME.size, weight: NAME.weight, fill: ink.text },
    ]
  })
}
