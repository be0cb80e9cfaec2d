import { Fragment, useState, type ReactNode } from 'react'
import type { Concordance, HitRow } from '../../shared/api/answers'
import type { FieldInfo } from '../../shared/fields'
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

interface Props {
  match: string
  /** What it opens on: one group of a code, or another period than the study's. */
  from?: { by?: string; group?: string; at?: string }
  onClose(): void
}

export function ConcordanceDialog({ match, from: { at, ...from } = {}, onClose }: Props): ReactNode {
  const [by, setBy] = useState(from.by ?? 'site')
  const [group, setGroup] = useState(from.group ?? null)
  const [pages, setPages] = useState(PAGES_AT_A_TIME)
  const fields = useAnswer('view.fields', undefined)
  const groupings = fields?.pages.filter(
    ({ id, code, type, idle }) => (code && type === 'category') || id === 'community' || (id === 'language' && !idle),
  )
  const field = groupings?.find(({ id }) => id === by) ?? groupings?.find(({ label }) => label === by)
  const hits = useAnswer('answers.hits', { match, by, at })
  const concordance = useAnswer('answers.concordance', { match, by, at, group, pages })
  const sum = (key: 'pages' | 'matching'): number => hits!.reduce((total, row) => total + row[key], 0)

  async function save(kind: 'hits' | 'concordance'): Promise<void> {
    const output = await pickOutput('CSV', 'csv', `-${kind}`)
    if (!output) return
    const title = `Exporting ${fileName(output)}`
    const work =
      kind === 'hits'
        ? runTask(title, 'search-text.hits', { match, by, at, output })
        : runTask(title, 'search-text.concordance', { match, at, output })
    onClose()
    if (await work) announceExport(output)
  }

  return (
    <Dialog title={`Matches of ${match}${at ? ` in ${at}` : ''}`} onClose={onClose}>
      <div className="row">
        <p className="grow muted" role="status">
          {hits
            ? `${count(sum('matching'))} of ${plural(sum('pages'), 'page')} match. Other filters do not apply here.`
            : 'Reading the pages…'}
        </p>
        <label className="row">
          <span className="muted">Count by</span>
          <select value={field?.id ?? by} onChange={({ target }) => (setBy(target.value), setGroup(null))}>
            <option value="site">Site</option>
            {groupings?.map(({ id, label }) => (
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
          names={fields?.sites.find(({ id }) => id === by)?.names}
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
  names,
  chosen,
  onChoose,
}: {
  rows: HitRow[]
  names: FieldInfo['names']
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
            <span className="clip grow">{names?.[group] ?? (group || 'No value')}</span>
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

/** By most of its letters, since a line may begin with a foreign name. */
function directionOf(line: string): 'ltr' | 'rtl' {
  const fromRight = line.match(/[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}]/gu)?.length ?? 0
  return 2 * fromRight > (line.match(/\p{L}/gu)?.length ?? 0) ? 'rtl' : 'ltr'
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
            <p key={i} className="in-context" dir={directionOf(left + match + right)}>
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
