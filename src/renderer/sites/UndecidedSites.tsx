import type { ReactNode } from 'react'
import { useAnswer } from '../app/answers'
import { undecidedColumns } from './columns'
import { Growing } from './Growing'
import { SiteTable } from './SiteTable'
import { Empty } from '../ui/Empty'

export function UndecidedSites(): ReactNode {
  const columns = undecidedColumns(useAnswer('sites.summary', undefined)?.measures ?? [])
  const empty = <Empty title="No site is undecided" />
  return (
    <div className="site-list">
      <SiteTable label="Undecided sites" columns={columns} status="undecided" text="" empty={empty} />
      <Growing />
    </div>
  )
}
