import { useMemo, type ReactNode } from 'react'
import type { ChangeLine, ChangeMap } from '../../shared/changes'
import { plural } from '../../shared/format'
import { MapView } from '../graph/MapView'
import { LOOKS, type Entry } from './kinds'

const PLAIN = '#a9b1bf'
const LINES: Record<ChangeLine, { colour?: string; dashed?: boolean }> = {
  plain: {},
  added: { colour: LOOKS.new.colour },
  removed: { colour: LOOKS.gone.colour, dashed: true },
  unobserved: { dashed: true },
}

interface Props {
  map: ChangeMap
  /** The others are drawn plain. */
  listed: Entry[]
  legend: Partial<Record<ChangeLine, string>>
  selected: string | undefined
  onSelect(key: string): void
  children?: ReactNode
}

export function ChangeGraph({ map, listed, legend, selected, onSelect, children }: Props): ReactNode {
  const drawing = useMemo(() => {
    const kinds = new Map(listed.map(({ key, kinds: [first] }) => [key, first!]))
    const nodes = map.nodes
      .map((node) => {
        const kind = kinds.get(node.key)
        const shape = kind === 'unobserved' || kind === 'unknown' ? ('dashed' as const) : ('circle' as const)
        return { ...node, colour: PLAIN, ...(kind && LOOKS[kind]), shape }
      })
      .sort((a, b) => Number(kinds.has(b.key)) - Number(kinds.has(a.key)))
    const lines = map.edges
      .toSorted((a, b) => Number('colour' in LINES[a.kind]) - Number('colour' in LINES[b.kind]))
      .map(({ source, target, kind }) => ({
        source: map.nodes[source]!.key,
        target: map.nodes[target]!.key,
        ...LINES[kind],
      }))
    return { nodes, lines }
  }, [map, listed])
  const drawn = new Set(map.edges.map(({ kind }) => kind))

  return (
    <MapView
      className="changes-graph"
      label="The changes in their places. The list has the same."
      drawing={drawing}
      selected={selected ?? null}
      onSelect={(key) => key && onSelect(key)}
    >
      <div className="changes-tools">{children}</div>
      <div className="changes-legend row flow muted">
        {Object.entries(legend).map(([kind, label]) => {
          const { colour = PLAIN, dashed } = LINES[kind as ChangeLine]
          return (
            drawn.has(kind as ChangeLine) && (
              <span key={kind}>
                <i style={{ color: colour, borderTopStyle: dashed ? 'dashed' : 'solid' }} /> {label}
              </span>
            )
          )
        })}
        {map.omitted > 0 && <span>{plural(map.omitted, 'more is', 'more are')} not drawn</span>}
      </div>
    </MapView>
  )
}
