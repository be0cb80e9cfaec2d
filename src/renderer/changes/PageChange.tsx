import type { ReactNode } from 'react'
import { CHANGE_NAMES, type Change, type PageDiff } from '../../shared/changes'
import { count, shortAddress } from '../../shared/format'
import { call } from '../app/bridge'
import { useJob } from '../app/jobs'
import { attempt } from '../app/toasts'
import { JobStatus } from '../ui/JobStatus'
import { Section } from '../ui/Section'
import { Sign } from './Sign'

const TAGS = { same: 'span', added: 'ins', removed: 'del' } as const

interface Props {
  /** The earlier file, unless two periods are compared. */
  earlier: string | undefined
  change: Change
  isSettled: boolean
  onInspect(node: number): void
}

export function PageChange({ earlier, change, isSettled, onInspect }: Props): ReactNode {
  const { kind, url, title, detail, to, node, before, after } = change
  // With one side unknown, all the text would pass for added or removed.
  const isComparable = (before !== 0 && after !== 0) || kind === 'new' || kind === 'gone'
  const job = useJob('changes.page', isComparable && isSettled ? { path: earlier, url, before, after } : null)
  return (
    <div className="stack">
      <div className="stack changes-about">
        <h2 className="wrap">{title ?? shortAddress(url)}</h2>
        <Address url={url} />
        <p className="row">
          <Sign kind={kind} />
          <span className="wrap">
            <b>{CHANGE_NAMES[kind]}</b> {detail && <span className="muted">{detail}</span>}
          </span>
        </p>
        {to && (
          <p>
            Now at <Address url={to} />
          </p>
        )}
        {node !== null && (
          <p>
            <button onClick={() => onInspect(node)}>Inspect</button>
          </p>
        )}
      </div>
      {job.phase === 'running' ? (
        <p className="muted">Comparing the texts…</p>
      ) : (
        <JobStatus title="Comparing the texts" job={job} />
      )}
      {job.value && <Differences diff={job.value} />}
    </div>
  )
}

function Differences({ diff: { passages, links, isCut } }: { diff: PageDiff }): ReactNode {
  return (
    <>
      <Section title="Text">
        {!passages.length && <p className="muted">The text is as before.</p>}
        {passages.map((parts, i) => (
          <p key={i} className="changes-passage card wrap" dir="auto">
            {parts.map(({ kind, text }, j) => {
              const Tag = TAGS[kind]
              return <Tag key={j}>{text}</Tag>
            })}
          </p>
        ))}
      </Section>
      {(['added', 'removed'] as const).map(
        (how) =>
          links[how].length > 0 && (
            <Section key={how} title={`Links ${how} · ${count(links[how].length)}`}>
              <ul className="lines">
                {links[how].map((url) => (
                  <li key={url} className="clip" title={url}>
                    {shortAddress(url)}
                  </li>
                ))}
              </ul>
            </Section>
          ),
      )}
      {isCut && (
        <p className="muted">This is the start of a long difference. “orbweaver diff --text” prints all of it.</p>
      )}
    </>
  )
}

function Address({ url }: { url: string }): ReactNode {
  return (
    <button className="link wrap" title="Open in the browser" onClick={() => attempt(call('app.browse', url))}>
      {shortAddress(url)}
    </button>
  )
}
