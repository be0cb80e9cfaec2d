// A small map for any view, drawn like the main one.
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react'
import { INK, type Theme } from '../../shared/map/colours'
import { NO_FOCUS } from '../../shared/map/figure/annotations'
import type { Mark } from '../../shared/map/figure/marks'
import type { Appearance } from '../../shared/map/figure/palette'
import { useTheme } from '../ui/theme'
import { boxesOver } from './boxes'
import { MapCanvas, type Sheet } from './map-canvas'

export interface Drawing {
  /** In the order in which they deserve a label. One with an empty label gets none. Colours are #rrggbb. */
  nodes: ({ key: string; label: string; x: number; y: number } & Omit<Appearance, 'strength' | 'group'>)[]
  /** The last lie on top. */
  lines: { source: string; target: string; colour?: string; dashed?: boolean; width?: number }[]
}

interface Props {
  /** Keep it the same object while nothing changes. */
  drawing: Drawing
  /** For screen readers. */
  label: string
  className?: string
  selected?: string | null
  onSelect(key: string | null): void
  /** Controls and a legend, positioned absolutely. Labels keep clear of them. */
  children?: ReactNode
}

export function MapView({ drawing, label, className, selected = null, onSelect, children }: Props): ReactNode {
  const surface = useRef<HTMLDivElement>(null)
  const canvas = useRef<MapCanvas>(null)
  const theme = useTheme()
  const onPick = useEffectEvent(onSelect)
  useEffect(() => {
    const element = surface.current!
    const reserved = boxesOver(element.parentElement!, ':scope > :not(:first-child)')
    const made = (canvas.current = new MapCanvas(element, { onPick: (key) => onPick(key), reserved }))
    return () => made.close()
  }, [])
  useEffect(() => canvas.current!.show(sheetOf(drawing, theme)), [drawing, theme])
  useEffect(() => {
    canvas.current!.setFocus({ ...NO_FOCUS, selected })
    if (selected !== null) canvas.current!.reveal(selected)
  }, [selected])
  return (
    <div className={className} style={{ position: 'relative' }}>
      <div ref={surface} role="img" aria-label={label} tabIndex={0} style={{ position: 'absolute', inset: 0 }} />
      {children}
    </div>
  )
}

function sheetOf({ nodes, lines }: Drawing, theme: Theme): Sheet {
  return {
    theme,
    nodes: new Map(
      nodes.map(({ key, label }) => [key, { key, label, kind: 'site', address: label, site: key, count: 1 }]),
    ),
    looks: new Map(
      nodes.map(({ key, shape, colour, radius, sign }) => [key, { shape, colour, radius, sign, strength: 0 }]),
    ),
    positions: new Map(nodes.map(({ key, x, y }) => [key, [x, y]])),
    lineCount: lines.length,
    lines: (spots, _, all) =>
      (all ? lines : []).flatMap(({ source, target, colour = INK[theme].edge, dashed, width = 0.7 }): Mark[] => {
        const [from, to] = [spots.get(source), spots.get(target)]
        return from && to
          ? [{ kind: 'lines', x: from.x, y: from.y, to: [to.x, to.y], stroke: colour, width, dashed }]
          : []
      }),
  }
}
