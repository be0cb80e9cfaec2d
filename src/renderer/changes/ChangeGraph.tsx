import { useEffect, useRef, useState, type ReactNode } from 'react'
import type { Change, ChangeMap } from '../../shared/changes'
import { plural } from '../../shared/format'
import { LOOKS } from './kinds'

const MARGIN = { x: 70, top: 56, bottom: 52 }
const MOST_ZOOM = 2.6
const LABEL = { characters: 26, width: 6.4, height: 15, most: 14 }

interface Props {
  map: ChangeMap
  /** Other changes are drawn as ordinary pages. */
  listed: Change[]
  selected: string | undefined
  onSelect(url: string): void
  children: ReactNode
}

type Placed = ChangeMap['nodes'][number]

export function ChangeGraph({ map, listed, selected, onSelect, children }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null)
  const [size, setSize] = useState({ width: 0, height: 0 })
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry!.contentRect))
    observer.observe(box.current!)
    return () => observer.disconnect()
  }, [])
  const shown = new Set(listed.map((change) => change.url))
  const nodes = fitted(map.nodes, size).map((node) => (shown.has(node.url) ? node : { ...node, kind: null }))
  const marked = nodes
    .filter((node) => node.kind)
    .sort((a, b) => Number(a.url === selected) - Number(b.url === selected))
  const radius = marked.length > 60 ? 5 : 8

  return (
    <div ref={box} className="changes-graph">
      <svg role="img" aria-label="The changed pages in their places in the site. The list has the same.">
        {map.edges.map(({ source, target, kind }, i) => {
          const [from, to] = [nodes[source]!, nodes[target]!]
          return <line key={i} className={`changes-${kind}`} x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
        })}
        {nodes.map(
          ({ kind, x, y, label }, i) =>
            !kind && (
              <circle key={i} className="changes-plain" cx={x} cy={y} r={radius / 2}>
                <title>{label}</title>
              </circle>
            ),
        )}
        {marked.map(({ url, kind, x, y, label }) => (
          <g key={url} className="changes-marked" transform={`translate(${x} ${y})`} onClick={() => onSelect(url)}>
            <title>{label}</title>
            {url === selected && <circle className="changes-ring" r={radius + 3.5} />}
            <circle r={radius} fill={LOOKS[kind!].colour} />
            <text fontSize={radius * 1.5}>{LOOKS[kind!].sign}</text>
          </g>
        ))}
        {labels(marked.toReversed(), radius).map(({ url, x, y, label }) => (
          <text key={url} className="changes-label" x={x} y={y}>
            {label}
          </text>
        ))}
      </svg>
      <div className="changes-tools">{children}</div>
      <div className="changes-legend row flow muted">
        <span>
          <i className="changes-added" /> Link added
        </span>
        <span>
          <i className="changes-removed" /> Link removed
        </span>
        <span>
          <i className="changes-path" /> Way from a seed
        </span>
        {map.omitted > 0 && <span>{plural(map.omitted, 'change')} not drawn</span>}
      </div>
    </div>
  )
}

function fitted(nodes: Placed[], { width, height }: { width: number; height: number }): Placed[] {
  const fit = (values: number[], from: number, to: number): ((value: number) => number) => {
    const [least, most] = [Math.min(...values), Math.max(...values)]
    const zoom = Math.min(MOST_ZOOM, Math.max(1, to - from) / (most - least || 1))
    return (value) => (from + to) / 2 + (value - (least + most) / 2) * zoom
  }
  const toX = fit(
    nodes.map(({ x }) => x),
    MARGIN.x,
    width - MARGIN.x,
  )
  const toY = fit(
    nodes.map(({ y }) => y),
    MARGIN.top,
    height - MARGIN.bottom,
  )
  return nodes.map((node) => ({ ...node, x: toX(node.x), y: toY(node.y) }))
}

/** For the first nodes whose labels cover neither another label nor a marked node. */
function labels(nodes: Placed[], radius: number): Placed[] {
  const placed: Placed[] = []
  const half = ({ label }: Placed): number => (label.length * LABEL.width) / 2
  for (const node of nodes) {
    const label = node.label.length > LABEL.characters ? `${node.label.slice(0, LABEL.characters - 1)}…` : node.label
    const next = { ...node, label, y: node.y + radius + LABEL.height - 2 }
    const covers = (other: Placed, reach: number): boolean =>
      other.url !== node.url &&
      Math.abs(other.x - next.x) < half(next) + reach &&
      Math.abs(other.y - next.y) < LABEL.height
    const isFree = !placed.some((other) => covers(other, half(other))) && !nodes.some((other) => covers(other, radius))
    if ((isFree || !placed.length) && placed.push(next) === LABEL.most) break
  }
  return placed
}
