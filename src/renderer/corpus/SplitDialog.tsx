import { useState, type ReactNode } from 'react'
import type { Split } from '../../shared/api/corpus'
import { plural } from '../../shared/format'
import { useAnswer } from '../app/answers'
import { Segmented } from '../ui/Segmented'
import { CheckList } from './CheckList'
import { EditDialog } from './EditDialog'
import { editCorpus } from './edits'
import { TextField } from './TextField'

const WAYS: [Split, string][] = [
  ['author', 'By author'],
  ['subdomain', 'By subdomain'],
  ['folder', 'By folder'],
]

export default function SplitDialog({ site }: { site: string }): ReactNode {
  const [by, setBy] = useState<Split>('author')
  const [spared, setSpared] = useState(new Set<string>())
  const [own, setOwn] = useState('')
  const [keepsRest, setKeepsRest] = useState(false)
  const [chosenLater, setLater] = useState<boolean>()
  const details = useAnswer('sites.site', site)
  const isPlatformIn = details?.isPlatform && details.status === 'in'
  const found = useAnswer('sites.parts', { site, by })
  const ticked = found?.map(({ prefix }) => prefix).filter((prefix) => !spared.has(prefix)) ?? []
  const typed = own.split(/\s+/).filter(Boolean)
  const names = new Set([...ticked, ...typed.map((text) => text.replace(/^https?:\/\/(?:www\.)?|\/$/gi, ''))])
  const parts = Array.from(names, (name) => ({ name, prefixes: [name] }))
  // A platform goes on getting authors, while a few parts taken from a larger site are all that is meant.
  const splitsLater =
    ticked.length > 0 && (chosenLater ?? (details?.isPlatform || 2 * ticked.length > found!.length + 1))
  const later = {
    like: ticked,
    except: found?.map(({ prefix }) => prefix).filter((prefix) => spared.has(prefix)) ?? [],
  }
  return (
    <EditDialog
      title={`Split ${site}`}
      action={`Split off ${plural(parts.length, 'site')}`}
      disabled={!parts.length}
      onSubmit={() =>
        editCorpus({
          kind: 'split',
          site,
          parts,
          ...(splitsLater && { later }),
          ...(isPlatformIn && !keepsRest && { rest: 'undecided' }),
        })
      }
    >
      <div>
        <Segmented<Split> label="How to split" options={WAYS} value={by} onChange={setBy} />
      </div>
      {found?.length === 0 ? (
        <p className="muted">Its addresses show no such parts. Try another way, or type prefixes.</p>
      ) : (
        <CheckList
          label="New sites"
          headings={['Pages', 'Cited by']}
          rows={found?.map(({ prefix, pages, citedBy }) => ({ name: prefix, numbers: [pages, citedBy] })) ?? []}
          spared={spared}
          onChange={setSpared}
        />
      )}
      <TextField label="Other prefixes, with spaces between them" value={own} onChange={setOwn} />
      <label className="row">
        <input
          type="checkbox"
          checked={splitsLater}
          disabled={!ticked.length}
          onChange={({ target }) => setLater(target.checked)}
        />
        Make sites of those found later too. They start as undecided
      </label>
      {isPlatformIn && (
        <label className="row">
          <input type="checkbox" checked={keepsRest} onChange={({ target }) => setKeepsRest(target.checked)} />
          Keep the rest of {site} in the corpus too
        </label>
      )}
      <p className="muted">
        The new sites keep what you decided and coded for {site}. A seed’s status and codes go only to the site that it
        lies in. Nothing is requested.
      </p>
    </EditDialog>
  )
}
