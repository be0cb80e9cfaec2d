// What a click on the graph does.
import type { SceneNode } from '../../shared/scene'
import { select, selectSite, setLook, useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { siteMenuItems } from '../corpus/menus'
import { openMenu } from '../ui/Menu'
import type { Line } from './gestures'
import { openNodeMenu } from './node-menu'
import type { SceneModel } from './scene-model'

function toggleGroup({ key, kind }: SceneNode): void {
  const { opened, closed } = useApp.getState().look
  const others = (keys: string[]): string[] => keys.filter((other) => other !== key)
  if (kind === 'group') setLook({ opened: [...others(opened), key], closed: others(closed) })
  else setLook({ opened: others(opened), closed: [...others(closed), key] })
}

function showPagesOf(site: string): void {
  setLook({ level: 'pages', filter: { ...useApp.getState().look.filter, site } })
}

export function click(thing: SceneNode | Line | null, { nodes }: SceneModel): void {
  if (!thing) return select(null)
  if ('source' in thing) {
    const [from, to] = [nodes.get(thing.source)!, nodes.get(thing.target)!]
    const label = `${from.label} ↔ ${to.label}`
    select(null)
    useApp.setState({ selectedEdge: { source: thing.source, target: thing.target, label } })
  } else if (thing.kind === 'node') {
    select(Number(thing.key))
  } else if (thing.kind === 'site') {
    selectSite(thing.site)
  } else {
    toggleGroup(thing)
  }
}

export function contextMenu(node: SceneNode, at: { x: number; y: number }): void {
  if (node.kind === 'node') return attempt(openNodeMenu(Number(node.key), at))
  if (node.kind === 'site') {
    const pages = node.count ? [{ label: 'Show its pages', run: () => showPagesOf(node.site) }, null] : []
    return openMenu('Site', at, [...pages, ...siteMenuItems([node.site])])
  }
  openMenu('Group', at, [
    { label: node.kind === 'group' ? 'Open' : 'Close', run: () => toggleGroup(node) },
    { label: `Show only ${node.site}`, run: () => showPagesOf(node.site) },
  ])
}
