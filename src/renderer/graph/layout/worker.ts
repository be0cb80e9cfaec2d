// Works out layouts off the window's thread. Each frame is asked for, so a busy window is never flooded.
import { forceLayout } from './force'
import type { Body, LayoutFrame, LayoutRequest } from './model'
import { ringsLayout } from './rings'
import { treeLayout } from './tree'

const FRAME = { ms: 60, ticks: 10 }
/** The work on a fresh picture before it is first shown. */
const HEAD_START = { ms: 120, ticks: 200 }
/** While the graph grows, no node moves further than this in one frame. */
const MAX_STEP = 24
const EASE = 0.45

let nextFrame = (): void => {}

function post({ round, bodies }: LayoutRequest, settled: boolean): void {
  const positions = Float32Array.from(bodies.flatMap(({ x, y }) => [x, y]))
  postMessage({ round, positions, settled } satisfies LayoutFrame)
}

function startForce(request: LayoutRequest): () => void {
  const simulation = forceLayout(request)
  let budget = request.fresh ? HEAD_START : FRAME
  return () => {
    const before = request.bodies.map(({ x, y }) => [x, y] as const)
    const end = performance.now() + budget.ms
    const isHot = (): boolean => simulation.alpha() > simulation.alphaMin()
    for (let tick = 0; tick < budget.ticks && isHot() && performance.now() < end; tick++) simulation.tick()
    budget = FRAME
    if (!request.fresh) request.bodies.forEach((body, i) => limitStep(body, before[i]!))
    post(request, !isHot())
  }
}

function limitStep(body: Body, [x, y]: readonly [number, number]): void {
  const share = MAX_STEP / Math.hypot(body.x - x, body.y - y)
  if (share < 1) Object.assign(body, { x: x + (body.x - x) * share, y: y + (body.y - y) * share })
}

function startFixed(request: LayoutRequest): () => void {
  const targets = (request.layout === 'rings' ? ringsLayout : treeLayout)(request.bodies)
  return () => {
    const free = request.bodies.flatMap((body, i) => (body.pinned ? [] : [{ body, target: targets[i]! }]))
    const arrived =
      request.fresh || free.every(({ body, target }) => Math.hypot(target[0] - body.x, target[1] - body.y) < 6)
    for (const { body, target } of free) {
      body.x += (target[0] - body.x) * (arrived ? 1 : EASE)
      body.y += (target[1] - body.y) * (arrived ? 1 : EASE)
    }
    post(request, arrived)
  }
}

addEventListener('message', ({ data }: MessageEvent<LayoutRequest | 'next'>) => {
  if (data !== 'next') nextFrame = data.layout === 'force' ? startForce(data) : startFixed(data)
  nextFrame()
})
