// Moving a map with the mouse, fingers or keys.
import type { Point } from '../../shared/map/geometry'

const PAN = 60
/** What each key does to the view: pixels to the right and down, and a factor of zoom. */
export const VIEW_KEYS: Record<string, [dx: number, dy: number, zoom?: number]> = {
  ArrowLeft: [-PAN, 0],
  ArrowRight: [PAN, 0],
  ArrowUp: [0, -PAN],
  ArrowDown: [0, PAN],
  '+': [0, 0, 1.25],
  '=': [0, 0, 1.25],
  '-': [0, 0, 0.8],
}

/** A press that moves no further than this is a click. */
const SLACK = 6

export interface Moves {
  /** What lay at `from` goes to `to`, and is enlarged round it. */
  onMove(from: Point, to: Point, factor: number): void
  onClick(at: Point, isFinger: boolean): void
  onHover(at: Point): void
  onHold(isHeld: boolean): void
  onFit(): void
}

export function followPointers(element: HTMLElement, moves: Moves, signal: AbortSignal): void {
  const pointers = new Map<number, Point>()
  let travelled = 0
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect()
    return [clientX - left, clientY - top]
  }
  const grip = (): { centre: Point; spread: number } => {
    const [a, b = a] = [...pointers.values()] as [Point, Point?]
    return { centre: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], spread: Math.hypot(a[0] - b[0], a[1] - b[1]) || 1 }
  }
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    use: (event: HTMLElementEventMap[Type]) => void,
  ): void => element.addEventListener(type, use, { signal, passive: false })

  on('pointerdown', (event) => {
    if (event.button) return
    element.setPointerCapture(event.pointerId)
    travelled = pointers.size ? Infinity : 0
    pointers.set(event.pointerId, pointOf(event))
    moves.onHold(true)
  })
  on('pointermove', (event) => {
    if (!pointers.has(event.pointerId)) return moves.onHover(pointOf(event))
    const before = grip()
    pointers.set(event.pointerId, pointOf(event))
    const { centre, spread } = grip()
    travelled += Math.hypot(centre[0] - before.centre[0], centre[1] - before.centre[1])
    if (travelled > SLACK) moves.onMove(before.centre, centre, spread / before.spread)
  })
  for (const type of ['pointerup', 'pointercancel'] as const) {
    on(type, (event) => {
      if (!pointers.delete(event.pointerId)) return
      moves.onHold(pointers.size > 0)
      if (type === 'pointerup' && travelled <= SLACK) moves.onClick(pointOf(event), event.pointerType === 'touch')
    })
  }
  on('wheel', (event) => {
    // Inside another page, the wheel is for scrolling that page until the map has been clicked.
    if (window.top !== window && !document.hasFocus()) return
    event.preventDefault()
    const pixels = event.deltaMode ? 30 * event.deltaY : event.deltaY
    moves.onMove(pointOf(event), pointOf(event), 2 ** (-pixels / (event.ctrlKey ? 100 : 400)))
  })
  on('keydown', (event) => {
    const [dx, dy = 0, zoom = 1] = VIEW_KEYS[event.key] ?? []
    const [x, y] = [element.clientWidth / 2, element.clientHeight / 2]
    if (event.ctrlKey || event.metaKey) return
    if (dx !== undefined) moves.onMove([x + dx, y + dy], [x, y], zoom)
    else if (event.key === '0') moves.onFit()
    else return
    event.preventDefault()
  })
}
