import { useState, type ReactNode } from 'react'
import { Activity, Hosts } from '../activity/Activity'
import { setFilter, useApp } from '../app/store'
import { SearchInput } from '../ui/SearchInput'
import { Tabs } from '../ui/Tabs'
import { NodeTable } from './NodeTable'
import './table.css'
import { UncrawledSites } from './UncrawledSites'

const PANELS = { nodes: NodeTable, uncrawled: UncrawledSites, hosts: Hosts, activity: Activity }

/** The lists under the graph. */
export function Drawer(): ReactNode {
  const [tab, setTab] = useState<keyof typeof PANELS>('nodes')
  const text = useApp((state) => state.look.filter.text)
  const Shown = PANELS[tab]
  function find(typed: string): void {
    setTab('nodes')
    setFilter({ text: typed })
  }
  return (
    <section className="drawer" aria-label="Lists">
      <header className="row">
        <Tabs<keyof typeof PANELS>
          label="Lists"
          tabs={[
            ['nodes', 'Nodes'],
            ['uncrawled', 'Undecided sites'],
            ['hosts', 'Hosts'],
            ['activity', 'Activity'],
          ]}
          value={tab}
          onChange={setTab}
        />
        <SearchInput
          id="find"
          aria-label="Find by title or address"
          placeholder="Find by title or address"
          maxLength={500}
          value={text}
          onChange={find}
        />
      </header>
      <Shown />
    </section>
  )
}
