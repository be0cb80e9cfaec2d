// What each thing of a scene is coloured by. The nodes are read in order, as the members of a group lie far apart.
import { MEASURES } from '../../shared/model'
import { TRAP, type SceneNode } from '../../shared/scene'
import type { Analysis } from '../analysis/analysis'
import { valuesOf } from '../analysis/values'
import { PAGE } from '../store/records'

/** Gives each thing the best value of its members in every measure, and their worst trap. */
export function measureScene(nodes: SceneNode[], standIn: Int16Array, analysis: Analysis): void {
  for (const measure of MEASURES) {
    const tops = highest(nodes.length, standIn, valuesOf(analysis, measure), measure === 'depth' ? -1 : 1)
    // Rounding keeps a node out of the next batch when its score has hardly moved.
    tops.forEach((top, at) => {
      if (top > -Infinity) nodes[at]![measure] = Number.isInteger(top) ? Math.abs(top) : Number(top.toPrecision(4))
    })
  }
  const { hole, flags } = analysis.graph
  const { loop } = analysis.measures
  const trapOf = (id: number): number =>
    hole[id] ? TRAP.blackHole : flags[id]! & PAGE.selfLink ? TRAP.selfLink : loop[id] ? TRAP.loop : TRAP.none
  highest(nodes.length, standIn, trapOf, 1).forEach((trap, at) => (nodes[at]!.trap = Math.max(TRAP.none, trap)))
}

function highest(things: number, standIn: Int16Array, valueOf: (id: number) => number, sign: number): Float64Array {
  const tops = new Float64Array(things).fill(-Infinity)
  for (let id = 0; id < standIn.length; id++) {
    const at = standIn[id]!
    if (at < 0) continue
    const value = sign * valueOf(id)
    if (value > tops[at]!) tops[at] = value
  }
  return tops
}
