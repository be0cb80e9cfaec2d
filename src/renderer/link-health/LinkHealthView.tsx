import { useMemo, type ReactNode } from 'react'
import { find } from '../../shared/find'
import { count, plural, shortAddress } from '../../shared/format'
import {
  FINDINGS,
  FINDING_KINDS,
  blindSpots,
  extentOf,
  type Finding,
  type FindingKind,
  type LinkHealth,
} from '../../shared/reports/link-health'
import { isOffline } from '../../shared/status'
import { showNodes, useApp } from '../app/store'
import { Few } from '../reports/Few'
import { useChoice, useKeptJob } from '../reports/kept-job'
import { ReportFrame, useSite } from '../reports/ReportFrame'
import { Scroller } from '../reports/Scroller'
import { Empty } from '../ui/Empty'
import { SearchInput } from '../ui/SearchInput'
import { CheckAgain } from './CheckAgain'
import { FindingRow, nodesOf } from './FindingRow'
import './link-health.css'
import { Sources } from './Sources'

const LIMIT = 2000

export default function LinkHealthView(): ReactNode {
  const [site] = useSite()
  const [text, setText] = useChoice('link text', '')
  const [chosen, choose] = useChoice<FindingKind>('link kind', 'dead')
  const quick = useKeptJob('quick links', 'reports.links', { site, bodies: false, limit: LIMIT })
  const full = useKeptJob('links', 'reports.links', { site, bodies: true, limit: LIMIT }, quick)
  const health = (full.phase === 'done' && full.value) || quick.value
  const tools = (
    <SearchInput aria-label="Find a link" placeholder="Find by address or anchor" value={text} onChange={setText} />
  )
  return (
    <ReportFrame title="Following links" jobs={[quick, full]} formats={['report', 'csv']} tools={tools}>
      {health && (
        <div className="report-split">
          <aside className="report-side stack" aria-label="Kinds of finding">
            <div className="choices">
              {FINDING_KINDS.map((kind) => (
                <button key={kind} className="quiet" aria-pressed={kind === chosen} onClick={() => choose(kind)}>
                  {FINDINGS[kind].title}
                  <span className="number">{health.counts[kind] === null ? '…' : count(health.counts[kind])}</span>
                </button>
              ))}
            </div>
            <BlindSpots health={health} />
          </aside>
          <Findings key={chosen} health={health} kind={chosen} text={text} />
        </div>
      )}
    </ReportFrame>
  )
}

function BlindSpots({ health }: { health: LinkHealth }): ReactNode {
  const notes = blindSpots(health, 'link checking', 'sitemaps')
  const canChange =
    useApp((state) => !state.status!.readOnly && !isOffline(state.status!.origin)) &&
    !(health.checkLinks && health.sitemaps)
  return (
    <div className="stack muted">
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {notes.length > 0 && canChange && (
        <button className="link" onClick={() => useApp.setState({ settingsOpen: true })}>
          Change the crawl settings
        </button>
      )}
    </div>
  )
}

function textsOf({ url, final, others, referrers }: Finding): string[] {
  const addresses = [url, final ?? '', ...[...others, ...referrers].map((each) => each.url)]
  return [...addresses, ...addresses.map(shortAddress), ...referrers.map(({ anchor }) => anchor)]
}

function Findings({ health, kind, text }: { health: LinkHealth; kind: FindingKind; text: string }): ReactNode {
  const { title, definition } = FINDINGS[kind]
  const total = health.counts[kind]
  const all = useMemo(() => health.findings.filter((finding) => finding.kind === kind), [health, kind])
  const found = useMemo(() => find(all, text, textsOf), [all, text])
  if (!found.length) {
    return (
      <Empty title={total === null ? 'Not worked out yet' : total ? 'Nothing matches' : `${title}: none`}>
        <p>{total ? `Clear the search to see ${plural(total, 'finding')}.` : definition}</p>
      </Empty>
    )
  }
  return (
    <Scroller label={title}>
      <header className="row">
        <div className="grow">
          <h2>{title}</h2>
          <p className="muted">
            {definition} {extentOf(health, kind)}.
            {total! > all.length &&
              ` These are the first ${count(all.length)}; the CSV export has all ${count(total!)}.`}
          </p>
        </div>
        <CheckAgain findings={found} />
        <button onClick={() => showNodes(title, [...new Set(found.flatMap(nodesOf))])}>Show in the graph</button>
      </header>
      <Sources findings={found} />
      <ul className="findings">
        <Few items={found} atFirst={100} asItem>
          {(finding) => <FindingRow key={finding.url} finding={finding} />}
        </Few>
      </ul>
    </Scroller>
  )
}
