import type { ReactNode } from 'react'
import { count, plainLine, plural, shortAddress } from '../../shared/format'
import type { Address, Finding } from '../../shared/reports/link-health'
import { showNode, showNodes } from '../app/store'
import { Few } from '../reports/Few'

const AT_FIRST = 3

/** The finding itself, with its steps or copies and the pages that lead to it. */
export function nodesOf({ node, others, referrers }: Finding): number[] {
  return [node, ...[...others, ...referrers].map((each) => each.node)]
}

function Go({ to }: { to: Address }): ReactNode {
  return (
    <button className="link wrap" title={to.url} onClick={() => showNode(to.node)}>
      {shortAddress(to.url)}
    </button>
  )
}

export function FindingRow({ finding }: { finding: Finding }): ReactNode {
  const { kind, url, reason, final, others, referrers, referrerCount, linkCount } = finding
  const sign = kind === 'duplicate' || kind === 'mirrored' ? '=' : '→'
  return (
    <li className="finding">
      <div className="lines">
        <h3>
          <button
            className="plain wrap"
            title="Show it in the graph"
            onClick={() => showNodes(shortAddress(url), nodesOf(finding))}
          >
            {kind === 'malformed' ? plainLine(url) : shortAddress(url)}
          </button>
        </h3>
        {reason && <span className={kind === 'dead' || kind === 'loop' ? 'bad wrap' : 'muted wrap'}>{reason}</span>}
        <Few items={others} atFirst={AT_FIRST}>
          {(other, i) => (
            <div key={i} className="row step">
              <span className="muted">{sign}</span>
              <Go to={other} />
            </div>
          )}
        </Few>
        {final && final !== others.at(-1)?.url && (
          <div className="row step wrap">
            <span className="muted">→</span>
            {shortAddress(final)}
          </div>
        )}
      </div>
      <div className="lines">
        {referrerCount > 0 && (
          <span className="muted">
            {plural(linkCount, 'link')}
            {linkCount > referrerCount && ` on ${plural(referrerCount, 'page')}`}
            {referrerCount > referrers.length && `; the CSV export has more than these ${count(referrers.length)}`}
          </span>
        )}
        <Few items={referrers} atFirst={AT_FIRST}>
          {(referrer, i) => (
            <div key={i} className="wrap">
              <Go to={referrer} /> {referrer.anchor && <q>{plainLine(referrer.anchor)}</q>}
              {referrer.count > 1 && <span className="muted"> {count(referrer.count)} times</span>}
              {referrer.kind !== 'link' && <span className="muted"> {referrer.kind}</span>}
              {referrer.via && <span className="muted"> via {shortAddress(referrer.via)}</span>}
            </div>
          )}
        </Few>
      </div>
    </li>
  )
}
