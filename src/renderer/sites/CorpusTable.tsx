import { useState, type ReactNode } from 'react'
import type { CorpusSummary } from '../../shared/api/corpus'
import { STATUS_NAMES, STATUSES } from '../../shared/corpus'
import { count, plural } from '../../shared/format'
import { runTask } from '../app/jobs'
import { attempt } from '../app/toasts'
import { Decision } from '../corpus/Decision'
import { openCorpusDialog } from '../corpus/open-dialogs'
import { useReadOnly } from '../corpus/edits'
import { PlatformNotice } from '../corpus/PlatformNotice'
import { SiteView } from '../inspector/SiteView'
import { Empty } from '../ui/Empty'
import { SearchInput } from '../ui/SearchInput'
import { Section } from '../ui/Section'
import { Segmented } from '../ui/Segmented'
import { useChoices } from './choices'
import { corpusColumns } from './columns'
import { exportCsv, importTable } from './files'
import { Growing } from './Growing'
import { useSelectedSites } from './selection'
import { SiteTable } from './SiteTable'

const exportTable = (): Promise<void> =>
  exportCsv('Corpus table', '-sites', (output) => runTask('Exporting the table', 'sites.table', { output }))

export function CorpusTable({ summary: { counts, codes, measures } }: { summary: CorpusSummary }): ReactNode {
  const [{ shown }, choose] = useChoices()
  const [text, setText] = useState('')
  const readOnly = useReadOnly()
  const columns = corpusColumns(measures, codes, shown === 'undecided')
  const options = STATUSES.map((status) => [status, `${STATUS_NAMES[status]} ${count(counts[status])}`] as const)
  const empty = (
    <Empty title={text ? `No site fits “${text}”` : `No site is ${shown === 'all' ? 'known yet' : shown}`} />
  )
  return (
    <div className="sites-body">
      <div className="corpus-table">
        <div className="row flow corpus-tools">
          <Segmented<typeof shown>
            label="Show"
            options={[['all', 'All'], ...options]}
            value={shown}
            onChange={(chosen) => choose({ shown: chosen })}
          />
          <SearchInput
            className="grow"
            aria-label="Find a site or a code"
            placeholder="Find a site or a code"
            value={text}
            onChange={setText}
          />
          <button disabled={readOnly} onClick={() => attempt(importTable())}>
            Import table…
          </button>
          <button onClick={() => attempt(exportTable())}>Export table…</button>
        </div>
        <div>
          <PlatformNotice />
        </div>
        <div className="site-list">
          <SiteTable
            label="Sites"
            columns={columns}
            status={shown === 'all' ? null : shown}
            text={text}
            empty={empty}
          />
          <Growing />
        </div>
      </div>
      <section className="pane stack inspector" aria-label="Selected sites" tabIndex={0}>
        <Selected />
      </section>
    </div>
  )
}

function Selected(): ReactNode {
  const sites = [...useSelectedSites()]
  const readOnly = useReadOnly()
  if (sites.length === 1) return <SiteView node={{ site: sites[0]! }} />
  if (!sites.length) {
    return (
      <Section title="The corpus">
        <p>Sites that are in are crawled. Those that are out are never requested, and count in no map or measure.</p>
        <p>
          Select sites to decide on them, code, split or merge them. Or export the table, work in a spreadsheet, and
          import it again.
        </p>
        <p className="muted">
          The measures are those of the graph of all sites that are not out. Whom a site cites is not known until it is
          read. For the corpus alone, mark the undecided sites as out.
        </p>
      </Section>
    )
  }
  return (
    <Section title={plural(sites.length, 'site')}>
      <Decision sites={sites} />
      {!readOnly && (
        <button onClick={() => openCorpusDialog({ kind: 'code', on: 'site', targets: sites })}>Code them…</button>
      )}
    </Section>
  )
}
