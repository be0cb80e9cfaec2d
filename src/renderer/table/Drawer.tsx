import { Tag } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Activity, Hosts } from '../activity/Activity'
import { call } from '../app/bridge'
import { setFilter, useApp } from '../app/store'
import { attempt, notify } from '../app/toasts'
import { openCorpusDialog } from '../corpus/open-dialogs'
import { SearchInput } from '../ui/SearchInput'
import { Tabs } from '../ui/Tabs'
import { ColumnChooser } from './ColumnChooser'
import { NodeTable } from './NodeTable'
import './table.css'
import { UndecidedSites } from '../sites/UndecidedSites'

const PANELS = { nodes: NodeTable, uncrawled: UndecidedSites, hosts: Hosts, activity: Activity }

/** A study that was only imported has only the first two. */
const TABS: [keyof typeof PANELS, string][] = [
  ['nodes', 'Nodes'],
  ['uncrawled', 'Undecided sites'],
  ['hosts', 'Hosts'],
  ['activity', 'Activity'],
]

async function codeRows(): Promise<void> {
  const { level, filter } = useApp.getState().look
  const targets = await call('view.names', { level, filter })
  if (targets.length) openCorpusDialog({ kind: 'code', on: level === 'sites' ? 'site' : 'page', targets })
  else notify(`The filters show no ${level} to code.`)
}

/** The lists under the graph. */
export function Drawer(): ReactNode {
  const [tab, setTab] = useState<keyof typeof PANELS>('nodes')
  const text = useApp((state) => state.look.filter.text)
  const readOnly = useApp((state) => state.status!.readOnly)
  const hasRobot = useApp(({ status }) => status!.origin !== 'imported' && status!.origin !== 'network')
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
          tabs={hasRobot ? TABS : TABS.slice(0, 2)}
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
        {tab === 'nodes' && (
          <>
            <button
              className="quiet"
              aria-label="Code these rows…"
              title="Code these rows…"
              disabled={readOnly}
              onClick={() => attempt(codeRows())}
            >
              <Tag size={15} />
            </button>
            <ColumnChooser />
          </>
        )}
      </header>
      <Shown />
    </section>
  )
}
