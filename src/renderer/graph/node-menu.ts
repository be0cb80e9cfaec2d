import { shortAddress } from '../../shared/format'
import { call } from '../app/bridge'
import { addSeeds, exclude } from '../app/steering'
import { select, setFilter, showNode, useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { pageMenuItems } from '../corpus/menus'
import { openMenu, type MenuItem } from '../ui/Menu'

export function focusOn(node: number, name: string, clicks = 1): void {
  setFilter({ within: { kind: 'neighbourhood', label: `Around “${name}”`, node, clicks } })
  showNode(node)
}

/** The same menu for a node in the graph, the table and the inspector. */
export async function openNodeMenu(id: number, at: { x: number; y: number } | Element): Promise<void> {
  select(id)
  const details = await call('view.node', { id, links: 0 })
  if (!details) return
  const { url, site, title } = details.row
  const { origin, pathname } = new URL(url)
  const folder = origin + pathname.slice(0, pathname.lastIndexOf('/') + 1)
  const steering: MenuItem[] = [
    null,
    { label: 'Crawl from here', run: () => attempt(addSeeds([{ url, bare: false }])) },
    ...(folder === `${origin}/`
      ? []
      : [{ label: `Exclude the folder ${shortAddress(folder)}`, run: () => attempt(exclude(folder)) }]),
    { label: `Exclude the site ${site}`, run: () => attempt(exclude(site)) },
  ]
  openMenu('Node', at, [
    { label: 'Focus on its neighbourhood', run: () => focusOn(id, title ?? shortAddress(url)) },
    { label: 'Show the path from a seed', run: () => useApp.setState({ trail: 'path' }) },
    null,
    { label: 'Open in the browser', run: () => attempt(call('app.browse', url)) },
    { label: 'Copy the address', run: () => attempt(call('app.copy', url)) },
    ...(useApp.getState().status!.readOnly ? [] : steering),
    ...pageMenuItems(url, site),
  ])
}
