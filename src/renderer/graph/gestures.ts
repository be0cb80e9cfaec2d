// What the pointer does on Cytoscape's canvas, in the scene's own terms.
import type { Core } from 'cytoscape'
import type { Point } from '../../shared/map/geometry'
import type { SceneEdge, SceneNode } from '../../shared/scene'
import type { SceneModel } from './scene-model'

const IS_MAC = navigator.userAgent.includes('Macintosh')

export type Line = Pick<SceneEdge, 'source' | 'target'>

export interface Clicks {
  onClick(thing: SceneNode | Line | null): void
  onMenu(node: SceneNode, at: { x: number; y: number }): void
}

interface Gestures extends Clicks {
  lineAt(x: number, y: number): Line | null
  onPoint(key: string | null): void
  onDrag(key: string, to: Point): void
  /** A button is down, or has been let go. */
  onHold(isHeld: boolean): void
}

export function followGestures(cy: Core, { nodes, edges }: SceneModel, gestures: Gestures): void {
  cy.on('tap cxttap', ({ type, target, renderedPosition: at, originalEvent: { clientX: x, clientY: y, ctrlKey } }) => {
    const node = nodes.get(target.id?.())
    // A Mac's Ctrl-click is a right click, but comes as one of the left button.
    if (type === 'tap' && !(IS_MAC && ctrlKey))
      gestures.onClick(node ?? gestures.lineAt(at.x, at.y) ?? edges.get(target.id?.()) ?? null)
    else if (node) gestures.onMenu(node, { x, y })
  })
  cy.on('tapstart tapend', ({ type }) => gestures.onHold(type === 'tapstart'))
  cy.on('mouseover', 'node', ({ target }) => gestures.onPoint(target.id()))
  cy.on('mouseout grab viewport remove', () => gestures.onPoint(null))
  cy.on('drag', 'node', ({ target }) => gestures.onDrag(target.id(), [target.position('x'), target.position('y')]))
}
