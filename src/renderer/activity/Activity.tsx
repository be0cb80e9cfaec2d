// What the robot is doing, and has done.
import type { ReactNode } from 'react'
import { count } from '../../shared/format'
import type { HostStatus } from '../../shared/status'
import { showNode, useApp } from '../app/store'
import { Empty } from '../ui/Empty'

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium' })
const HOST_STATES: Record<HostStatus['state'], string> = {
  fetching: 'Fetching',
  waiting: 'Waiting for its turn',
  slowed: 'Struggling, so slowed down',
  resting: 'Resting at its request',
  unreachable: 'Unreachable',
  'signed-out': 'Its session has ended',
  done: 'Done',
}

export function Hosts(): ReactNode {
  const hosts = useApp((state) => state.status!.hosts)
  if (!hosts.length) return <Empty title="Hosts are listed here while the robot runs" />
  return (
    <div className="list" tabIndex={0} role="group" aria-label="Hosts">
      <table className="data">
        <thead>
          <tr>
            <th>Host</th>
            <th>State</th>
            <th className="right">Queued</th>
            <th className="right">Requests</th>
            <th className="right">Gap, ms</th>
          </tr>
        </thead>
        <tbody>
          {hosts
            .toSorted((a, b) => a.host.localeCompare(b.host))
            .map(({ host, state, queued, requests, gap }) => (
              <tr key={host}>
                <td>{host}</td>
                <td className={/slowed|unreachable|signed-out/.test(state) ? 'bad' : 'muted'}>{HOST_STATES[state]}</td>
                <td className="right">{count(queued)}</td>
                <td className="right">{count(requests)}</td>
                <td className="right">{count(gap)}</td>
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  )
}

export function Activity(): ReactNode {
  const log = useApp((state) => state.log)
  if (!log.length) return <Empty title="Nothing has happened since the crawl was opened" />
  return (
    <ol className="list log lines" tabIndex={0} aria-label="Activity">
      {log.toReversed().map(({ at, level, text, node }, i) => (
        <li key={i} className="row">
          <time className="muted number">{TIME.format(at)}</time>
          <span className={level === 'warning' ? 'clip bad' : 'clip'} title={text}>
            {text}
          </span>
          {node !== undefined && (
            <button className="link" onClick={() => showNode(node)}>
              Show
            </button>
          )}
        </li>
      ))}
    </ol>
  )
}
