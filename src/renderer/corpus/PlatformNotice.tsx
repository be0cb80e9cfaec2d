import type { ReactNode } from 'react'
import { create } from 'zustand'
import { count, plural } from '../../shared/format'
import { useAnswer } from '../app/answers'
import { call } from '../app/bridge'
import { useApp } from '../app/store'
import { attempt } from '../app/toasts'
import './corpus.css'
import { openCorpusDialog } from './open-dialogs'
import { editCorpus, useReadOnly } from './edits'

/** The sites that the researcher has chosen to leave whole, until the crawl is closed. */
const useLeft = create(() => ({ sites: [] as string[] }))
useApp.subscribe(
  (state, before) => state.crawl?.sessionId !== before.crawl?.sessionId && useLeft.setState({ sites: [] }),
)

/** Each is an edit of its own, as if the dialog's offer had been taken. */
async function splitAll(sites: string[]): Promise<void> {
  const offers = sites.map(async (site) => ({
    site,
    found: await call('sites.parts', { site, by: 'author' }),
    isIn: (await call('sites.site', site))?.status === 'in',
  }))
  for (const { site, found, isIn } of await Promise.all(offers)) {
    const parts = found.map(({ prefix }) => ({ name: prefix, prefixes: [prefix] }))
    const later = { like: parts.map(({ name }) => name), except: [] }
    if (parts.length) await editCorpus({ kind: 'split', site, parts, later, ...(isIn && { rest: 'undecided' }) })
  }
}

const NAMED = 5

/** Points out the sites that look like many, since each would pass for a hub of the network. */
export function PlatformNotice(): ReactNode {
  const left = useLeft((state) => state.sites)
  const readOnly = useReadOnly()
  const platforms = useAnswer('sites.platforms', undefined)?.filter(({ site }) => !left.includes(site))
  if (!platforms?.[0]) return null
  const { site, authors } = platforms[0]
  const names = platforms.slice(0, NAMED).map((platform) => platform.site)
  const action = (label: string, run: () => void): ReactNode => (
    <button type="button" className="link" onClick={run}>
      {label}
    </button>
  )
  return (
    <p className="notice row flow platform" role="status" aria-label="Platform">
      <span>
        {authors > 1
          ? `${site} looks like a platform of ${plural(authors, 'author')}, but counts as one site.`
          : `A further author has been found on ${site}.`}
        {names.length > 1 && ` Also: ${names.slice(1).join(', ')}${platforms.length > NAMED ? ', …' : '.'}`}
      </span>
      {!readOnly && action('Split it…', () => openCorpusDialog({ kind: 'split', site }))}
      {!readOnly && names.length > 1 && action(`Split these ${count(names.length)}`, () => attempt(splitAll(names)))}
      {action('Leave it', () => useLeft.setState({ sites: [...left, site] }))}
    </p>
  )
}
