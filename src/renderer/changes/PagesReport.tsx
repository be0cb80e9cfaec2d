import { useMemo, type ReactNode } from 'react'
import type { Sides } from '../../shared/api/changes'
import { CHANGE_KINDS, describeSilence, hasChanges, isNotable, type ChangeReport } from '../../shared/changes'
import { count, plural, shortAddress } from '../../shared/format'
import { showMarked, showNode } from '../app/store'
import { showPeriod } from '../lens/lens'
import { useDebounced } from '../ui/debounced'
import { Empty } from '../ui/Empty'
import { LOOKS, moment, NAMES } from './kinds'
import { PageChange } from './PageChange'
import { KindButtons, Panes, useChoice } from './Panes'
import { SaveChanges } from './SaveChanges'

const LEGEND = { added: 'Link added', removed: 'Link removed', plain: 'Way from a seed' }

interface Props {
  sides: Sides
  report: ChangeReport
  /** The address to start on. */
  first: string | null
}

export function PagesReport({ sides, report: { summary, changes, map }, first }: Props): ReactNode {
  const byUrl = useMemo(() => new Map(changes.map((change) => [change.url, change])), [changes])
  const entries = useMemo(
    () =>
      changes.map(({ url, title, kind }) => ({
        key: url,
        title: title ?? shortAddress(url),
        subtitle: shortAddress(url),
        kinds: [kind],
      })),
    [changes],
  )
  const choice = useChoice(entries, hasChanges(summary) ? CHANGE_KINDS.filter(isNotable) : CHANGE_KINDS, first)
  const selected = choice.selected && byUrl.get(choice.selected.key)
  // A held arrow key must not start a job for each row.
  const isSettled = useDebounced(selected, 120) === selected
  const total = CHANGE_KINDS.reduce((sum, kind) => sum + summary.counts[kind], 0)
  const markings = [...Map.groupBy(choice.listed, ({ kinds }) => kinds[0]!)].flatMap(([kind, list]) => {
    const nodes = list.flatMap(({ key }) => byUrl.get(key)!.node ?? [])
    return nodes.length ? { label: NAMES[kind], colour: LOOKS[kind].colour, nodes } : []
  })
  const silence = describeSilence(summary)

  /** The other views show one period, and the nodes are those of the later. */
  function leaveFor(show: () => void): void {
    if (sides.to) showPeriod(sides.to)
    show()
  }

  return (
    <div className="changes-report">
      <div className="changes-summary stack">
        <div className="row flow">
          {sides.path && (
            <h2>
              {moment(summary.earlierAt)} → {moment(summary.laterAt)}
            </h2>
          )}
          <span className="muted grow">
            {plural(summary.same, 'page')} as before · {plural(summary.linksAdded, 'link')} added,{' '}
            {count(summary.linksRemoved)} removed
          </span>
          {total > 0 && <SaveChanges sides={sides} level="pages" />}
        </div>
        {summary.counts.unknown > 0 && (
          <p className="notice">
            {silence && `${silence}. `}
            {plural(summary.counts.unknown, 'page')} could not be compared, and may have changed. “{NAMES.unknown}” says
            why.
          </p>
        )}
        <KindButtons counts={summary.counts} choice={choice} />
      </div>
      {total === 0 ? (
        <Empty title={summary.same ? 'Nothing has changed' : 'There are no pages to compare'}>
          {sides.path && <p>Choose Repeat to be told when a page changes.</p>}
        </Empty>
      ) : (
        <Panes
          choice={choice}
          placeholder="Find a title or address"
          map={map}
          legend={LEGEND}
          note={
            changes.length < total &&
            `${count(changes.length)} of ${count(total)} are listed. The CSV file has them all.`
          }
          tools={
            <button disabled={!markings.length} onClick={() => leaveFor(() => showMarked('Changes', markings))}>
              Show in Graph
            </button>
          }
        >
          {selected && (
            <PageChange
              key={selected.url}
              earlier={sides.path}
              change={selected}
              isSettled={isSettled}
              onInspect={(node) => leaveFor(() => showNode(node))}
            />
          )}
        </Panes>
      )}
    </div>
  )
}
