import { Fragment, useState, type ReactNode } from 'react'
import type { Concordance, HitRow } from '../../shared/api/answers'
import { count, plural } from '../../shared/format'
import { percent } from '../../shared/learning'
import { useAnswer } from '../app/answers'
import { announceExport, pickOutput } from '../app/exports'
import { fileName } from '../app/files'
import { runTask } from '../app/jobs'
import { attempt } from '../app/toasts'
import { Dialog } from '../ui/Dialog'
import { PageLink } from './PageList'

const PAGES_AT_A_TIME = 20
const GROUPS = 200

export function ConcordanceDialog({ match, onClose }: { match: string; onClose(): void }): ReactNode {
  const [by, setBy] = useState('site')
  const [group, setGroup] = useState<string | null>(null)
  const [pages, setPages] = useState(PAGES_AT_A_TIME)
  const codes = useAnswer('view.fields', undefined)?.pages.filter(({ code, type }) => code && type === 'category')
  const hits = useAnswer('answers.hits', { match, by })
  const concordance = useAnswer('answers.concordance', { match, by, group, pages })
  const sum = (key: 'pages' | 'matching'): number => hits!.reduce((total, row) => total + row[key], 0)

  async function save(kind: 'hits' | 'concordance'): Promise<void> {
    const output = await pickOutput('CSV', 'csv', `-${kind}`)
    if (!output) return
    const title = `Exporting ${fileName(output)}`
    const work =
      kind === 'hits'
        ? runTask(title, 'search-text.hits', { match, by, output })
        : runTask(title, 'search-text.concordance', { match, output })
    onClose()
    if (await work) announceExport(output)
  }

  return (
    <Dialog title={`Matches of ${match}`} onClose={onClose}>
      <div className="row">
        <p className="grow muted" role="status">
          {hits
            ? `${count(sum('matching'))} of ${plural(sum('pages'), 'page')} match. Other filters do not apply here.`
            : 'Reading the pages…'}
        </p>
        <label className="row">
          <span className="muted">Count by</span>
          <select value={by} onChange={({ target }) => (setBy(target.value), setGroup(null))}>
            <option value="site">Site</option>
            {codes?.map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </select>
        </label>
      </div>
      <div className="concordance">
        <Hits
          rows={hits ?? []}
          chosen={group}
          onChoose={(next) => (setGroup(next === group ? null : next), setPages(PAGES_AT_A_TIME))}
        />
        {concordance && (
          <Lines concordance={concordance} onMore={() => setPages(pages + PAGES_AT_A_TIME)} onFollow={onClose} />
        )}
      </div>
      <div className="row">
        <button onClick={() => attempt(save('hits'))}>Export hits…</button>
        <button onClick={() => attempt(save('concordance'))}>Export all lines…</button>
        <span className="grow" />
        <button className="primary" onClick={onClose}>
          Close
        </button>
      </div>
    </Dialog>
  )
}

function Hits({
  rows,
  chosen,
  onChoose,
}: {
  rows: HitRow[]
  chosen: string | null
  onChoose(group: string): void
}): ReactNode {
  return (
    <ul className="lines" aria-label="Hits">
      {rows.slice(0, GROUPS).map(({ group, pages, matching, share }) => (
        <li key={group}>
          <button
            className="quiet row hit"
            aria-pressed={group === chosen}
            disabled={!matching}
            onClick={() => onChoose(group)}
          >
            <span className="clip grow">{group || 'No value'}</span>
            <span className="number muted">
              {count(matching)} of {count(pages)} · {percent(share)}
            </span>
          </button>
        </li>
      ))}
      {rows.length > GROUPS && <li className="muted">The export has {count(rows.length - GROUPS)} more.</li>}
    </ul>
  )
}

function Lines({
  concordance: { pages, total },
  onMore,
  onFollow,
}: {
  concordance: Concordance
  onMore(): void
  onFollow(): void
}): ReactNode {
  return (
    <section className="lines" aria-label="Concordance">
      {pages.map((page) => (
        <Fragment key={page.id}>
          <h3 className="row">
            <PageLink page={page} onFollow={onFollow} />
            <span className="muted number">
              {page.total > page.lines.length && `${page.lines.length} of `}
              {plural(page.total, 'line')}
            </span>
          </h3>
          {page.lines.map(({ left, match, right }, i) => (
            <p key={i} className="in-context">
              <span>{left}</span>
              <mark>{match}</mark>
              <span className="clip">{right}</span>
            </p>
          ))}
        </Fragment>
      ))}
      {total > pages.length && (
        <button className="link" onClick={onMore}>
          {plural(total - pages.length, 'more page')}
        </button>
      )}
    </section>
  )
}
