// The network's figures, and its groups by a code or by community: who cites whom, and what each is about.
import { useState, type ReactNode } from 'react'
import type { CorpusSummary, Grouping, GroupMatrix } from '../../shared/api/corpus'
import { NOTE } from '../../shared/corpus'
import { count } from '../../shared/format'
import { COMMUNITY, decimal, describeLeftOut, describeMixing, percent, structureRows } from '../../shared/network'
import type { Mixing } from '../../shared/network'
import { GroupTerms, useGroupWords, WordsNote } from '../answers/GroupWords'
import { useAnswer } from '../app/answers'
import { runTask } from '../app/jobs'
import { useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { useReadOnly } from '../corpus/edits'
import { useChoice, useKeptJob, type KeptJob } from '../reports/kept-job'
import { useFields } from '../table/fields'
import { Empty } from '../ui/Empty'
import { JobStatus } from '../ui/JobStatus'
import { exportCsv } from './files'
import { Edges } from './groups/Edges'
import { GroupCard } from './groups/GroupCard'
import './groups/groups.css'
import { Matrix, type Cell } from './groups/Matrix'

/** A code with more values than this names sites, rather than groups them. */
const MOST_VALUES = 16

/** The result of a job, unless it is of the study as it was and a newer one is on its way. */
const current = <Value,>(job: KeptJob<Value>): Value | null => (job.phase === 'done' ? job.value : null)

export function Groups({ summary }: { summary: CorpusSummary }): ReactNode {
  const codes = summary.codes.filter(([name]) => name !== NOTE)
  const [likely] = codes
    .filter(([, values]) => values.length > 1 && values.length <= MOST_VALUES)
    .sort((a, b) => a[1].length - b[1].length)
  const [chosen, setGrouping] = useChoice<Grouping | null>('grouping', null)
  const isValid = chosen && (chosen.code === null || codes.some(([name]) => name === chosen.code))
  const grouping = isValid ? chosen : { code: likely?.[0] ?? null, onlyIn: summary.counts.in > 1 }
  const [cell, setCell] = useState<Cell>()
  const matrix = useAnswer('sites.matrix', grouping)
  const tested = useKeptJob('groups', 'network.groups', { ...grouping, code: grouping.code ?? COMMUNITY })
  const names = useFields().sites.find(({ id }) => id === COMMUNITY)?.names
  const nameOf = (group: string): string => (grouping.code === null && names?.[group]) || group
  const hasPages = useAnswer('view.coverage', undefined)?.corpus.imported === 0

  function change(part: Partial<Grouping>): void {
    setGrouping({ ...grouping, ...part })
    setCell(undefined)
  }
  const write = (output: string): Promise<unknown> =>
    runTask('Exporting the matrix', 'sites.groups', { ...grouping, output })
  const [from, to] = cell?.map((group) => matrix?.groups[group]?.name) ?? []
  const isOpen = cell && from && to
  return (
    <div className={isOpen ? 'sites-body' : 'sites-body groups-alone'}>
      <div className="groups stack" tabIndex={0}>
        <div className="row flow">
          <label className="row">
            Group by
            <select value={grouping.code ?? ''} onChange={({ target }) => change({ code: target.value || null })}>
              <option value="">Community</option>
              {codes.map(([name]) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          <div className="grow">
            {summary.counts.undecided > 0 && (
              <label className="row">
                <input
                  type="checkbox"
                  checked={grouping.onlyIn}
                  onChange={({ target }) => change({ onlyIn: target.checked })}
                />
                Only sites that are in
              </label>
            )}
          </div>
          <button onClick={() => attempt(exportCsv('Group matrix', '-groups', write))}>Export matrix…</button>
        </div>
        <Figures onlyIn={grouping.onlyIn} />
        {matrix?.groups.length === 0 && tested.phase === 'done' && (
          <Empty title="There are no groups yet">
            <p>Code some sites in the corpus, or crawl sites that cite each other.</p>
          </Empty>
        )}
        {matrix && matrix.groups.length > 0 && (
          <>
            <Finding matrix={matrix} mixing={current(tested)?.mixing} />
            <JobStatus title="Testing the groups" job={tested} />
            <Matrix matrix={matrix} mixing={current(tested)?.mixing} nameOf={nameOf} cell={cell} onPick={setCell} />
            <Caveats matrix={matrix} code={grouping.code ?? COMMUNITY} />
            <Cards profiles={current(tested)?.profiles ?? []} grouping={grouping} nameOf={nameOf} hasPages={hasPages} />
          </>
        )}
      </div>
      {isOpen && (
        <section className="pane stack inspector" aria-label="Edges of the cell" tabIndex={0}>
          <Edges
            key={cell.join()}
            title={`${nameOf(from)} → ${nameOf(to)}`}
            grouping={grouping}
            cell={cell}
            hasLinks={hasPages}
            onClose={() => setCell(undefined)}
          />
        </section>
      )}
    </div>
  )
}

function Figures({ onlyIn }: { onlyIn: boolean }): ReactNode {
  const job = useKeptJob('figures', 'network.figures', { onlyIn })
  const figures = current(job)
  if (!figures) return <JobStatus title="Measuring the network" job={job} />
  const [division, ...gaps] = figures.findings
  return (
    <section className="stack" aria-label="The network">
      <dl className="network-figures">
        {structureRows(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd className="number">{value}</dd>
          </div>
        ))}
      </dl>
      <p className={figures.division === 'clear' ? undefined : 'notice'}>{division}</p>
      {gaps.length > 0 && <p className="muted">{gaps.join(' ')}</p>}
      {job.stale && (
        <p className="muted">
          The crawl has gone on since.{' '}
          <button className="link" onClick={job.again}>
            Measure again
          </button>
        </p>
      )}
    </section>
  )
}

function Finding({ matrix: { ei }, mixing }: { matrix: GroupMatrix; mixing: Mixing | undefined }): ReactNode {
  if (ei === null) return <p>No edge joins two sites of these groups.</p>
  return (
    <div>
      <h2>E-I index {decimal(ei)}</h2>
      <p>
        {percent((1 - ei) / 2)} of the citations stay inside a group. {mixing && describeMixing(mixing)}{' '}
        {mixing && mixing.assortativity !== null && `The assortativity is ${decimal(mixing.assortativity)}.`}
      </p>
    </div>
  )
}

function Caveats({ matrix: { groups, leftOut, others }, code }: { matrix: GroupMatrix; code: string }): ReactNode {
  const isWeighted = useApp((state) => state.scoring.weighted)
  const unread = groups.reduce((sum, group) => sum + group.uncrawled, 0)
  return (
    <div className="stack muted">
      <p>
        {isWeighted
          ? 'A cell counts the links from one group to another.'
          : 'A cell counts the pairs of sites in which one cites the other, however many links it takes.'}{' '}
        Choose one to see them. Percentages are of the row. The E-I index runs from −1 (all inside groups) to 1 (all
        between them).
        {others && ` “${others}” joins the smallest groups in the matrix. The indexes keep them apart.`}
      </p>
      {leftOut.sites > 0 && <p className="notice">{describeLeftOut({ code, leftOut })}</p>}
      {unread > 0 && (
        <p className="notice">Whom {count(unread)} of the grouped sites cite is not known, since they were not read.</p>
      )}
    </div>
  )
}

type CardProps = Parameters<typeof GroupCard>[0]

interface CardsProps extends Pick<CardProps, 'nameOf'> {
  profiles: CardProps['profile'][]
  grouping: Grouping
  hasPages: boolean
}

/** It is made anew with each test of the groups, and the words with it. */
function Cards(props: CardsProps): ReactNode {
  if (!props.profiles.length) return null
  return props.hasPages ? <CardsWithWords {...props} /> : <CardGrid {...props} wordsOf={() => null} />
}

function CardsWithWords(props: CardsProps): ReactNode {
  const words = useGroupWords({ ...props.grouping, code: props.grouping.code ?? COMMUNITY })
  return (
    <>
      <CardGrid {...props} wordsOf={(group) => <GroupTerms words={words} group={group} />} />
      <WordsNote words={words} />
    </>
  )
}

function CardGrid({
  profiles,
  grouping,
  nameOf,
  wordsOf,
}: CardsProps & { wordsOf(group: string): ReactNode }): ReactNode {
  const canRename = !useReadOnly() && grouping.code === null
  return (
    <div className="group-cards">
      {profiles
        .filter(({ sites }) => sites > 1 || grouping.code !== null)
        .map((profile) => (
          <GroupCard
            key={profile.group}
            profile={profile}
            nameOf={nameOf}
            words={wordsOf(profile.group)}
            canRename={canRename}
          />
        ))}
    </div>
  )
}
