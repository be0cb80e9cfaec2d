// The lines of a scene, as the window and the figure both draw them.
import { channels, INK, type Theme } from '../colours'
import type { SceneEdge, SceneLinks, SceneSummary } from '../../scene'
import type { Mark } from './marks'
import type { Spot } from './spots'

export interface Lines {
  edges: SceneEdge[]
  links: SceneLinks
  summary: Pick<SceneSummary, 'everyLine' | 'lines'>
  /** A line between two nodes of one colour takes that colour. */
  tinted: boolean
  theme: Theme
}

/** Under a pixel, a canvas draws a line many times faster. */
const HAIR = 0.7

/** Many tinted lines are this much of the way to the background, so that their mass never drowns the nodes. */
const PALENESS = 0.45

const hex = (value: number): string => Math.round(value).toString(16).padStart(2, '0')

/** Without `all`, only the strongest lines. */
export function lineMarks(lines: Lines, spots: Map<string, Spot>, zoom: number, all = true): Mark[] {
  const { edges, links, summary, theme } = lines
  const everyLine = all && summary.everyLine
  const ink = INK[theme]
  const strokeOf = strokes(lines)
  const marks = everyLine ? fans(links, spots, strokeOf) : []
  for (const { source, target, weight, faint } of edges.toSorted((a, b) => Number(b.faint) - Number(a.faint))) {
    const [from, to] = [spots.get(source), spots.get(target)]
    if (!from || !to) continue
    const isHeavy = weight > 2
    // Among all lines, only the heavy ones and those that hold a site's chapters together stand out.
    const blendsIn = everyLine && weight > 0 && (faint || from.node.site !== to.node.site)
    if (blendsIn && !isHeavy) continue
    const width = Math.max(HAIR, zoom * (isHeavy ? Math.min(faint ? 2 : 7, 1 + 0.6 * Math.log2(weight)) : 1))
    const stroke = blendsIn ? strokeOf(from, to, Infinity) : weight ? (faint ? ink.faint : ink.edge) : ink.tie
    marks.push({ kind: 'lines', x: from.x, y: from.y, to: [to.x, to.y], stroke, width, dashed: !weight })
  }
  return marks
}

/** `degree` is that of the end with fewer lines. */
type StrokeOf = (from: Spot, to: Spot, degree: number) => string

/** The more lines there are, the fainter each is, so that it is their density that shows. A node's only ones stay plain. */
function strokes({ summary, tinted, theme }: Lines): StrokeOf {
  const { bg, tie } = INK[theme]
  const opacity = Math.max(0.04, 16 / Math.sqrt(summary.lines))
  const paleness = PALENESS * Math.min(1, 0.4 + summary.lines / 4000)
  const tints = new Map<string, string>()
  const tintOf = (colour: string): string => {
    const mixed = (): number[] => channels(colour).map((own, i) => own + paleness * (channels(bg)[i]! - own))
    return tints.get(colour) ?? tints.set(colour, `#${mixed().map(hex).join('')}`).get(colour)!
  }
  return (from, to, degree) => {
    const isTinted = tinted && from.look.colour === to.look.colour
    const own = Math.min(0.75, Math.max(opacity, degree <= 2 ? 0.6 : degree <= 6 ? 0.3 : 0))
    const weakened = (isTinted ? 1 : 0.6) * (from.node.site === to.node.site ? 0.6 : 1)
    return (isTinted ? tintOf(from.look.colour) : tie) + hex(255 * own * weakened)
  }
}

/** A mark for each node's lines of one stroke, since a mark for each line would make an SVG several times as large. */
function fans({ keys, plain, menus }: SceneLinks, spots: Map<string, Spot>, strokeOf: StrokeOf): Mark[] {
  const all = keys.map((key) => spots.get(key))
  const degree = new Int32Array(keys.length)
  const made = new Map<string, Extract<Mark, { kind: 'lines' }>>()
  for (const ends of [plain, menus]) {
    for (const end of ends) degree[end]!++
    for (let i = 0; i < ends.length; i += 2) {
      const [a, b] = [ends[i]!, ends[i + 1]!]
      const [from, to] = [all[a], all[b]]
      if (!from || !to) continue
      const stroke = strokeOf(from, to, Math.min(degree[a]!, degree[b]!))
      if (!made.has(a + stroke))
        made.set(a + stroke, { kind: 'lines', x: from.x, y: from.y, to: [], stroke, width: HAIR })
      made.get(a + stroke)!.to.push(to.x, to.y)
    }
  }
  return [...made.values()]
}
