import { useMemo, useState, type ReactNode } from 'react'
import type { Sides } from '../../shared/api/changes'
import type { ChangeMap, ChangeReport } from '../../shared/changes'
import { count } from '../../shared/format'
import { INHERITED } from '../../shared/period'
import { describeCoverage, describeEdges, SITE_CHANGE_KINDS } from '../../shared/site-changes'
import { GroupTerms, useGroupWords, WordsNote } from '../answers/GroupWords'
import { useAnswer } from '../app/answers'
import { Empty } from '../ui/Empty'
import { KindButtons, Panes, useChoice } from './Panes'
import { SaveChanges } from './SaveChanges'
import { SiteChange } from './SiteChange'

const LEGEND = { added: 'New edge', removed: 'Lost edge', plain: 'Kept', unobserved: 'Not observed' }

interface Props {
  sides: Sides
  report: ChangeReport
  onPage(url: string): void
}

export function SitesReport({ sides, report, onPage }: Props): ReactNode {
  const { summary, sites } = report.sites
  const entries = useMemo(
    () =>
      sites.map(({ site, findings, gained, lost }) => ({
        key: site,
        title: site,
        subtitle: `Citing sites: ${count(gained)} new, ${count(lost)} lost`,
        kinds: findings.map(({ kind }) => kind),
      })),
    [sites],
  )
  const choice = useChoice(entries, SITE_CHANGE_KINDS)
  const selected = sites.find(({ site }) => site === choice.selected?.key)
  const map = useMainPlaces(report.sites.map)
  const { from, to } = sides

  return (
    <div className="changes-report">
      <div className="changes-summary stack">
        <div className="row flow">
          <span className="muted grow">
            In {describeCoverage(summary.earlier)}. In {describeCoverage(summary.later)}. {describeEdges(summary)}.
          </span>
          {sites.length > 0 && <SaveChanges sides={sides} level="sites" />}
        </div>
        {summary.caveats.length > 0 && <p className="notice">{summary.caveats.join(' ')}</p>}
        <KindButtons counts={summary.counts} choice={choice} />
        {!sides.path && from && to && from !== INHERITED && <PeriodWords periods={[from, to]} />}
      </div>
      {sites.length ? (
        <Panes choice={choice} placeholder="Find a site" map={map} legend={LEGEND}>
          {selected && <SiteChange change={selected} report={report} onSite={choice.select} onPage={onPage} />}
        </Panes>
      ) : (
        <Empty title="No site has changed">
          <p>The same sites cite each other, and their pages are as they were.</p>
        </Empty>
      )}
    </div>
  )
}

/** The sites lie where they do in Graph, if that has them all. */
function useMainPlaces(map: ChangeMap): ChangeMap {
  const main = useAnswer('view.sitePlaces', undefined)
  return useMemo(() => {
    const places = new Map(main)
    if (!map.nodes.every(({ key }) => places.has(key))) return map
    return {
      ...map,
      nodes: map.nodes.map((node) => ({ ...node, x: places.get(node.key)![0], y: places.get(node.key)![1] })),
    }
  }, [map, main])
}

/** They are found only when asked for, since that reads every page of both periods. */
function PeriodWords({ periods }: { periods: string[] }): ReactNode {
  const [isOpen, setOpen] = useState(false)
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>The words of each period</summary>
      {isOpen && <Words periods={periods} />}
    </details>
  )
}

function Words({ periods }: { periods: string[] }): ReactNode {
  const words = useGroupWords({ periods })
  return (
    <>
      {periods.map((period) => (
        <div key={period} className="changes-words">
          <b>{period}</b>
          <GroupTerms words={words} group={period} />
        </div>
      ))}
      <WordsNote words={words} />
    </>
  )
}
