import { useState, type ReactNode } from 'react'
import { useAnswer } from '../app/answers'
import { selectSite, useApp } from '../app/store'
import { EditDialog } from './EditDialog'
import { editCorpus } from './edits'
import { TextField } from './TextField'

export default function DefineDialog({ site }: { site: string }): ReactNode {
  const current = useAnswer('sites.site', site)?.prefixes.join('\n') ?? ''
  const [name, setName] = useState(site)
  const [typed, setTyped] = useState<string>()
  const prefixes = (typed ?? current).split(/\s+/).filter(Boolean)
  async function submit(): Promise<void> {
    await editCorpus({ kind: 'define', site, as: { name, prefixes } })
    if (useApp.getState().selectedSite?.site === site) selectSite(name.trim())
  }
  return (
    <EditDialog
      title={`Define ${site}`}
      action="Save"
      disabled={!name.trim() || (!prefixes.length && current !== '')}
      onSubmit={submit}
    >
      <TextField label="Name" value={name} onChange={setName} />
      <label className="field">
        <span className="muted">Prefixes, one on a line</span>
        <textarea rows={5} wrap="off" value={typed ?? current} onChange={({ target }) => setTyped(target.value)} />
      </label>
      <p className="muted">
        An address belongs to the site with the longest prefix that fits. example.org covers its subdomains, and
        example.org/ana covers that folder. A platform’s domain joins all its accounts.
      </p>
    </EditDialog>
  )
}
