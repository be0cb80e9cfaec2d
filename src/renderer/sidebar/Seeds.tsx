import { X } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { count, shortAddress } from '../../shared/format'
import { loadSeedsDialog } from '../app/files'
import { addSeeds, removeSeed } from '../app/steering'
import { showNode, useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { useSeedDraft } from '../start/draft'
import { SeedField, submitSeeds } from '../start/SeedField'
import { Section } from '../ui/Section'
import './Seeds.css'

const SHOWN = 6
const submit = (): void => attempt(submitSeeds(addSeeds))

export function Seeds(): ReactNode {
  const { seeds = [], seedCount = 0 } = useApp((state) => state.overview) ?? {}
  const hasDraft = useSeedDraft((draft) => draft.text.trim() !== '')
  const [expanded, setExpanded] = useState(false)
  const load = (
    <button className="link" onClick={() => attempt(loadSeedsDialog())}>
      Load…
    </button>
  )
  return (
    <Section title={seedCount > SHOWN ? `Seeds · ${count(seedCount)}` : 'Seeds'} aside={load}>
      <ul className="lines">
        {seeds.slice(0, expanded ? undefined : SHOWN).map(({ id, url, pages, problem }) => (
          <li key={id} className="row">
            <button className="plain clip grow" title={problem ?? url} onClick={() => showNode(id)}>
              {shortAddress(url)}
            </button>
            {problem ? (
              <span className="bad">no page</span>
            ) : (
              <span className="muted number" title="Pages of its site">
                {count(pages)}
              </span>
            )}
            {seedCount > 1 && (
              <button
                className="plain muted remove-seed"
                title="Remove this seed"
                aria-label={`Remove the seed ${shortAddress(url)}`}
                onClick={() => attempt(removeSeed(id, url))}
              >
                <X size={12} />
              </button>
            )}
          </li>
        ))}
        {seeds.length > SHOWN && (
          <li>
            <button className="link" onClick={() => setExpanded(!expanded)}>
              {expanded ? 'Show fewer' : 'Show more'}
            </button>
          </li>
        )}
      </ul>
      <SeedField id="add-seeds" label="Add seeds" placeholder="Add addresses…" rows={1} onSubmit={submit} />
      {hasDraft && (
        <button className="primary" onClick={submit}>
          Add to the crawl
        </button>
      )}
    </Section>
  )
}
