import { useMemo, useState, type ReactNode } from 'react'
import {
  CHANGE_KINDS,
  CHANGE_NAMES,
  hasChanges,
  isNotable,
  type ChangeKind,
  type ChangeReport,
} from '../../shared/changes'
import { find } from '../../shared/find'
import { count, plural, shortAddress } from '../../shared/format'
import { announceExport, pickOutput } from '../app/exports'
import { runTask } from '../app/jobs'
import { showMarked } from '../app/store'
import { attempt } from '../app/toasts'
import { useDebounced } from '../ui/debounced'
import { Empty } from '../ui/Empty'
import { SearchInput } from '../ui/SearchInput'
import { ChangeGraph } from './ChangeGraph'
import { ChangeList } from './ChangeList'
import { LOOKS, moment } from './kinds'
import { PageChange } from './PageChange'
import { Sign } from './Sign'

interface Props {
  earlier: string
  report: ChangeReport
  /** Set once the open crawl has grown. */
  refresh: (() => void) | null
}

export function Report({ earlier, report: { summary, changes, map }, refresh }: Props): ReactNode {
  const [kinds, setKinds] = useState(
    () => new Set<ChangeKind>(hasChanges(summary) ? CHANGE_KINDS.filter(isNotable) : ['unknown', 'markup']),
  )
  const [search, setSearch] = useState('')
  const [url, setUrl] = useState<string | null>(null)
  const listed = useMemo(() => {
    const chosen = changes.filter(({ kind }) => kinds.has(kind))
    return find(chosen, search, ({ title, url }) => [title, url, shortAddress(url)])
  }, [changes, kinds, search])
  const selected = listed.find((change) => change.url === url) ?? listed[0]
  // A held arrow key must not start a job for each row.
  const isSettled = useDebounced(selected, 120) === selected
  const toggle = (kind: ChangeKind): void => setKinds(kinds.symmetricDifference(new Set([kind])))
  const total = CHANGE_KINDS.reduce((sum, kind) => sum + summary.counts[kind], 0)
  const markings = [...kinds].flatMap((kind) => {
    const nodes = listed.flatMap((change) => (change.kind === kind ? (change.node ?? []) : []))
    return nodes.length ? { label: CHANGE_NAMES[kind], colour: LOOKS[kind].colour, nodes } : []
  })

  return (
    <div className="changes-report">
      <div className="changes-summary stack">
        <div className="row flow">
          <h2>
            {moment(summary.earlierAt)} → {moment(summary.laterAt)}
          </h2>
          <span className="muted grow">
            {plural(summary.same, 'page')} as before · {plural(summary.linksAdded, 'link')} added,{' '}
            {count(summary.linksRemoved)} removed
          </span>
          {refresh && <button onClick={refresh}>Compare again</button>}
          {total > 0 && <button onClick={() => attempt(save(earlier))}>Save as CSV…</button>}
        </div>
        {(summary.earlierAt ?? 0) > (summary.laterAt ?? Infinity) && (
          <p className="notice">The crawl that you chose is the more recent one, so new and gone are swapped.</p>
        )}
        {summary.counts.unknown > 0 && (
          <p className="notice">
            {plural(summary.counts.unknown, 'page')} could not be compared, and may have changed. “Not compared” says
            why.
          </p>
        )}
        {total > 0 && (
          <div className="row flow" role="group" aria-label="Kinds of change">
            {CHANGE_KINDS.filter((kind) => summary.counts[kind]).map((kind) => (
              <button key={kind} className="changes-kind" aria-pressed={kinds.has(kind)} onClick={() => toggle(kind)}>
                <Sign kind={kind} /> {CHANGE_NAMES[kind]} <b className="number">{count(summary.counts[kind])}</b>
              </button>
            ))}
          </div>
        )}
      </div>
      {total === 0 ? (
        <Empty title="Nothing has changed">
          <p>Every page is as it was. Choose Repeat to be told when that is no longer so.</p>
        </Empty>
      ) : (
        <div className="changes-panes">
          <div className="changes-left">
            <SearchInput
              aria-label="Find a change"
              placeholder="Find a title or address"
              value={search}
              onChange={setSearch}
            />
            <ChangeList changes={listed} selected={selected} onSelect={setUrl} />
            {changes.length < total && (
              <p className="muted">
                {count(changes.length)} of {count(total)} are listed. The CSV file has them all.
              </p>
            )}
          </div>
          <ChangeGraph map={map} listed={listed} selected={selected?.url} onSelect={setUrl}>
            <button disabled={!markings.length} onClick={() => showMarked('Changes', markings)}>
              Show in Graph
            </button>
          </ChangeGraph>
          <section className="changes-page" aria-label="The selected change" tabIndex={0}>
            {selected && <PageChange key={selected.url} earlier={earlier} change={selected} isSettled={isSettled} />}
          </section>
        </div>
      )}
    </div>
  )
}

async function save(path: string): Promise<void> {
  const output = await pickOutput('Changes', 'csv', '-changes')
  if (!output) return
  if (await runTask('Saving the changes', 'changes.write', { path, output, format: 'csv', all: true }))
    announceExport(output)
}
