import { useState, type ReactNode } from 'react'
import { plural } from '../../shared/format'
import { useAnswer } from '../app/answers'
import { selectSite } from '../app/store'
import { EditDialog } from './EditDialog'
import { editCorpus } from './edits'
import { TextField } from './TextField'

const LISTED = 12

/** With one site, it asks for the other. */
export default function MergeDialog({ sites }: { sites: string[] }): ReactNode {
  const [name, setName] = useState(sites[0]!)
  const [other, setOther] = useState('')
  const asks = sites.length === 1
  const listing = {
    status: null,
    text: other,
    sort: { key: 'visibility', descending: true },
    columns: [],
    offset: 0,
    limit: 30,
  }
  const found = useAnswer('sites.rows', asks ? listing : null)?.rows.map(({ site }) => site)
  const partner = useAnswer('sites.site', asks ? other.trim() : null)?.site
  const all = asks && partner === other.trim() ? [...new Set([...sites, partner])] : sites
  async function submit(): Promise<void> {
    await editCorpus({ kind: 'merge', sites: all, name })
    selectSite(name.trim())
  }
  return (
    <EditDialog
      title={asks ? `Merge ${sites[0]} with another site` : `Merge ${plural(sites.length, 'site')}`}
      action="Merge"
      disabled={all.length < 2 || !name.trim()}
      onSubmit={submit}
    >
      {asks ? (
        <TextField
          label="The other site"
          value={other}
          options={found?.filter((site) => site !== sites[0])}
          onChange={setOther}
        />
      ) : (
        <p className="wrap">
          {sites.slice(0, LISTED).join(', ')}
          {sites.length > LISTED && ', …'}
        </p>
      )}
      <TextField label="Name of the merged site" value={name} onChange={setName} />
      <p className="muted">It is in if any of them is. Where their codes differ, it keeps every value.</p>
    </EditDialog>
  )
}
