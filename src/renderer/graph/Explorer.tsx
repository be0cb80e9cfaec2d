import { useDeferredValue, type ReactNode } from 'react'
import { Group, Panel, Separator, useDefaultLayout } from 'react-resizable-panels'
import { Inspector } from '../inspector/Inspector'
import { Sidebar } from '../sidebar/Sidebar'
import { Drawer } from '../table/Drawer'
import './graph.css'
import { GraphPanel } from './GraphPanel'

/** The Graph tab: side bar, graph over table, and inspector. */
export default function Explorer(): ReactNode {
  const columns = useDefaultLayout({ id: 'columns', onlySaveAfterUserInteractions: true })
  const rows = useDefaultLayout({ id: 'rows', onlySaveAfterUserInteractions: true })
  // The graph goes first, and the panes follow in a render that can be interrupted.
  const hasPanes = useDeferredValue(true, false)
  return (
    <Group className="explorer" defaultLayout={columns.defaultLayout} onLayoutChanged={columns.onLayoutChanged}>
      <Panel id="sidebar" defaultSize="17%" minSize={196} maxSize={420} collapsible>
        {hasPanes && <Sidebar />}
      </Panel>
      <Separator className="divider" aria-label="Width of the side bar" />
      <Panel id="middle" minSize={420}>
        <Group orientation="vertical" defaultLayout={rows.defaultLayout} onLayoutChanged={rows.onLayoutChanged}>
          <Panel id="graph" minSize={200}>
            <GraphPanel />
          </Panel>
          <Separator className="divider" aria-label="Height of the table" />
          <Panel id="drawer" defaultSize="26%" minSize={36}>
            {hasPanes && <Drawer />}
          </Panel>
        </Group>
      </Panel>
      <Separator className="divider" aria-label="Width of the inspector" />
      <Panel id="inspector" defaultSize="23%" minSize={250} maxSize={560} collapsible>
        {hasPanes && <Inspector />}
      </Panel>
    </Group>
  )
}
