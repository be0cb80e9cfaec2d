import { useMemo, type ReactNode } from 'react'
import { shortAddress } from '../../shared/format'
import type { Figure } from '../../shared/reports/figures'
import type { Finding } from '../../shared/reports/link-health'
import { showNodes } from '../app/store'
import { Chart } from '../charts/Chart'

const BARS = 6

/** The links by the page that has them or, where no page has two, by its host. */
function sourcesOf(findings: Finding[]): { figure: Figure; nodes: Map<string, number[]> } {
  const links = findings.flatMap((finding) => finding.referrers.map((from) => ({ from, to: finding.node })))
  const byPage = Map.groupBy(links, ({ from }) => from.url)
  const isSpread = links.every(({ from }) => from.count === 1) && byPage.size === links.length
  const groups = isSpread ? Map.groupBy(links, ({ from }) => from.url.split('/')[2]!) : byPage
  const sum = (some: typeof links): number => some.reduce((total, { from }) => total + from.count, 0)
  const worst = [...groups].sort((a, b) => sum(b[1]) - sum(a[1])).slice(0, BARS)
  const bars = worst.map(([key, own]) => ({
    key,
    label: shortAddress(key),
    share: (100 * sum(own)) / sum(links),
    documents: sum(own),
  }))
  const title = `${isSpread ? 'Hosts' : 'Pages'} with most of these links`
  return {
    figure: { title, definition: '', kind: 'counts', bars, summary: [] },
    nodes: new Map(worst.map(([key, own]) => [key, [...new Set(own.flatMap(({ from, to }) => [from.node, to]))]])),
  }
}

/** Where mending pays best. */
export function Sources({ findings }: { findings: Finding[] }): ReactNode {
  const { figure, nodes } = useMemo(() => sourcesOf(findings), [findings])
  if (figure.bars.length < 2) return null
  return (
    <div className="card stack">
      <h3>{figure.title}</h3>
      <Chart figure={figure} onPick={({ key, label }) => showNodes(label, nodes.get(key)!)} />
    </div>
  )
}
