import { useState, type ReactNode } from 'react'
import { plural } from '../../shared/format'
import { useAnswer } from '../app/answers'
import './corpus.css'
import { openCorpusDialog } from './dialogs'
import { useReadOnly } from './edits'

/** Points out the most cited site that looks like many, since it would pass for a hub of the network. */
export function PlatformNotice(): ReactNode {
  const [dismissed, setDismissed] = useState<string[]>([])
  const readOnly = useReadOnly()
  const platforms = useAnswer('sites.platforms', undefined)?.filter(({ site }) => !dismissed.includes(site))
  if (!platforms?.[0]) return null
  const { site, authors } = platforms[0]
  return (
    <p className="notice row flow platform" role="status" aria-label="Platform">
      <span>
        {site} looks like a platform of {plural(authors, 'author')}, but counts as one site.
        {platforms.length > 1 &&
          ` So ${platforms.length > 2 ? 'do' : 'does'} ${plural(platforms.length - 1, 'other')}.`}
      </span>
      {!readOnly && (
        <button className="link" onClick={() => openCorpusDialog({ kind: 'split', site })}>
          Split it…
        </button>
      )}
      <button className="link" onClick={() => setDismissed([...dismissed, site])}>
        Leave it
      </button>
    </p>
  )
}
