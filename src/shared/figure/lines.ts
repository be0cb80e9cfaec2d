// The lines of a scene, as the window and the figure both draw them.
import { INK, type Theme } from '../colours'
import type { SceneEdge, SceneLinks, SceneSummary } from '../scene'
import type { Mark } from './marks'
import type { Spot } from './spots'

export interface Lines {
  edges: Iterable<SceneEdge>
  links: SceneLinks
  summary: Pick<SceneSummary, 'level' | 'everyLine' | 'lines'>
  /** A line between two nodes of one colour takes that colour. */
  tinted: boolean
  theme: Theme
}

/** Under a pixel, a canvas draws a line many times faster. */
const HAIR = 0.7

export function lineMarks(
  { edges, links, summary, tinted, theme }: Lines,
  spots: Map<string, Spot>,
  zoom: number,
): Mark[] {
  const ink = INK[theme]
  // The more lines there are, the fainter each is, so that it is their density that shows.
  const opacity = Math.max(0.04, Math.min(0.5, (summary.level === 'sites' ? 14 : 7) / Math.sqrt(summary.lines)))
  const alpha = Math.round(255 * opacity)
    .toString(16)
    .padStart(2, '0')
  const strokeOf = (from: Spot, to: Spot): string =>
    (tinted && from.look.colour === to.look.colour ? from.look.colour : ink.tie) + alpha

  const marks: Mark[] = []
  if (summary.everyLine) {
    const all = links.keys.map((key) => spots.get(key))
    for (const ends of [links.menus, links.plain]) {
      const fans = new Map<string, Extract<Mark, { kind: 'lines' }>>()
      for (let i = 0; i < ends.length; i += 2) {
        const [from, to] = [all[ends[i]!], all[ends[i + 1]!]]
        if (!from || !to) continue
        const stroke = strokeOf(from, to)
        const name = ends[i] + stroke
        if (!fans.has(name)) fans.set(name, { kind: 'lines', x: from.x, y: from.y, to: [], stroke, width: HAIR })
        fans.get(name)!.to.push(to.x, to.y)
      }
      for (const fan of fans.values()) marks.push(fan)
    }
  }
  for (const { source, target, weight, faint } of [...edges].sort((a, b) => Number(b.faint) - Number(a.faint))) {
    const [from, to] = [spots.get(source), spots.get(target)]
    const isHeavy = weight > 2
    if (!from || !to || (summary.everyLine && !isHeavy && (faint || summary.level === 'sites'))) continue
    const width = Math.max(HAIR, zoom * (isHeavy ? Math.min(faint ? 2 : 7, 1 + 0.6 * Math.log2(weight)) : 1))
    const plain = weight ? (faint ? ink.faint : ink.edge) : ink.tie
    const stroke = summary.level === 'sites' && summary.everyLine ? strokeOf(from, to) : plain
    marks.push({ kind: 'lines', x: from.x, y: from.y, to: [to.x, to.y], stroke, width, dashed: !weight })
  }
  return marks
}
