import type { ReactNode } from 'react'
import { plural } from '../../shared/format'
import type { Finding } from '../../shared/reports/link-health'
import { refetch } from '../app/steering'
import { useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { openMenu } from '../ui/Menu'

/** A link in a footer has every page for a referrer, so past this many the researcher chooses. */
const FEW_PAGES = 30

/** A link is mended at either end, so the pages that have it are asked for again too. */
export function CheckAgain({ findings }: { findings: Finding[] }): ReactNode {
  const isBusy = useApp((state) => state.status?.phase === 'running')
  // An archive's links are what they were, and today's answers would not belong to the period that is shown.
  const showsToday = useApp(
    ({ status, scoring }) =>
      status?.origin === 'live' && !status.readOnly && (!status.period || status.period === scoring.at),
  )
  if (!showsToday) return null

  function check(button: Element): void {
    const targets = new Set(findings.flatMap((finding) => [finding, ...finding.others].map(({ node }) => node)))
    const all = targets.union(new Set(findings.flatMap(({ referrers }) => referrers.map(({ node }) => node))))
    const pages = all.size - targets.size
    const run = (nodes: Set<number>) => (): void => attempt(refetch([...nodes]))
    if (pages <= FEW_PAGES || findings[0]!.kind === 'malformed') return run(all)()
    openMenu('Check again', button, [
      { label: `Only the ${plural(targets.size, 'address', 'addresses')}`, run: run(targets) },
      { label: `Also the ${plural(pages, 'page')} with these links`, run: run(all) },
    ])
  }

  return (
    <button
      disabled={isBusy}
      title="Ask again for these addresses, and for the pages that link to them"
      onClick={(event) => check(event.currentTarget)}
    >
      Check again
    </button>
  )
}
