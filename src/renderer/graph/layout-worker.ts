// Works out layouts off the window's thread. Each frame is asked for, so a busy window is never flooded.
import type { Point } from '../../shared/map/geometry'
import { finalPoints } from '../../shared/map/layouts'
import { pageLayout } from '../../shared/map/layouts/pages'
import type { LayoutRequest } from '../../shared/map/layouts/model'

export interface LayoutRound extends LayoutRequest {
  round: number
}

export interface LayoutFrame {
  round: number
  points: Point[]
  settled: boolean
}

const FRAME = { ms: 60, ticks: 10 }
/** The work on a fresh picture before it is first shown. */
const HEAD_START = { ms: 120, ticks: 200 }
/** While the graph grows, no node moves further than this in one frame. A whole site may. */
const MAX_STEP = { page: 24, site: 90 }
const EASE = 0.45

type Advance = () => Omit<LayoutFrame, 'round'>

const distance = (a: Point, b: Point): number => Math.hypot(b[0] - a[0], b[1] - a[1])
const towards = ([x, y]: Point, to: Point, share: number): Point => [x + (to[0] - x) * share, y + (to[1] - y) * share]
const pointsOf = ({ bodies }: LayoutRequest): Point[] => bodies.map(({ x, y }) => [x, y])

function startForce(request: LayoutRequest): Advance {
  const simulation = pageLayout(request)
  const isHot = (): boolean => simulation.alpha() > simulation.alphaMin()
  const step = request.moveSites ? MAX_STEP.site : MAX_STEP.page
  let budget = request.fresh ? HEAD_START : FRAME
  return () => {
    const before = pointsOf(request)
    const end = performance.now() + budget.ms
    for (let tick = 0; tick < budget.ticks && isHot() && performance.now() < end; tick++) simulation.tick()
    budget = FRAME
    for (const [i, point] of request.fresh ? [] : pointsOf(request).entries()) {
      const [x, y] = towards(before[i]!, point, Math.min(1, step / distance(before[i]!, point)))
      Object.assign(request.bodies[i]!, { x, y })
    }
    return { points: pointsOf(request), settled: !isHot() }
  }
}

function startFixed(request: LayoutRequest): Advance {
  const targets = finalPoints(request)
  let points = pointsOf(request)
  return () => {
    const settled = request.fresh || points.every((point, i) => distance(point, targets[i]!) < 6)
    points = settled ? targets : points.map((point, i) => towards(point, targets[i]!, EASE))
    return { points, settled }
  }
}

let running: { round: number; advance: Advance }

addEventListener('message', ({ data }: MessageEvent<LayoutRound | 'next'>) => {
  if (data !== 'next')
    running = { round: data.round, advance: (data.layout === 'force' ? startForce : startFixed)(data) }
  postMessage({ round: running.round, ...running.advance() } satisfies LayoutFrame)
})
