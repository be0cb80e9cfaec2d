// What a reader is told of one site or page.
import { COVERAGE_NAMES, isUnknown } from '../../shared/coverage'
import { count, plural, shortAddress } from '../../shared/format'
import { valueText } from '../../shared/map/figure/scale'
import type { ReadersThing } from '../../shared/map/readers-map'
import type { SceneNode } from '../../shared/scene'
import { button, element, fill } from './dom'
import { dot } from './legend'
import type { Shown } from './shown'

const LISTED_AT_FIRST = 12

export function thingButton({ palette }: Shown, node: SceneNode, onPick: (key: string) => void): HTMLElement {
  return button(
    { class: 'entry' },
    () => onPick(node.key),
    dot(palette.of(node)),
    element('span', { dir: 'auto' }, node.label),
  )
}

export function cardContent(shown: Shown, thing: ReadersThing, onPick: (key: string) => void): HTMLElement[] {
  const { period, nodes } = shown
  const { key, kind, label, url } = thing
  const head = [element('h2', { dir: 'auto' }, label)]
  const address =
    url &&
    /^https?:/.test(url) &&
    element('a', { href: url, target: '_blank', rel: 'noopener noreferrer' }, shortAddress(url))
  if (address) head.push(element('p', {}, address))
  const at = nodes.findIndex((node) => node.key === key)
  const node = nodes[at]
  if (!node) return [...head, element('p', { class: 'muted' }, 'It is not on the map of this period.')]

  const facts: [string, string | number | null | undefined][] = [
    ...period.columns.map(({ label: name, field, values }): [string, string | null] => {
      const value = values[at] ?? null
      return [
        name,
        field?.id === 'holes' ? null : typeof value === 'number' ? valueText(value, field?.unit ?? null) : value,
      ]
    }),
    ['Coverage', node.coverage !== 'imported' && node.coverage ? COVERAGE_NAMES[node.coverage] : null],
    ['Size', kind !== 'node' && node.count ? plural(node.count, 'page') : null],
  ]
  const rows = facts.flatMap(([name, value]) =>
    value ? [element('dt', {}, name), element('dd', { dir: 'auto' }, String(value))] : [],
  )
  const byKey = new Map(nodes.map((other) => [other.key, other]))
  const list = (title: string, keys: string[]): HTMLElement[] => {
    const items = element('div')
    const show = (most: number): void =>
      fill(
        items,
        ...keys.slice(0, most).map((other) => thingButton(shown, byKey.get(other)!, onPick)),
        keys.length > most && button({ class: 'link' }, () => show(Infinity), `${count(keys.length - most)} more`),
      )
    show(LISTED_AT_FIRST)
    return [element('h3', {}, `${title} · ${count(keys.length)}`), items]
  }
  const { sources, targets } = shown.around(key)
  const unknown = [
    element('h3', {}, 'Cites'),
    element('p', { class: 'muted' }, 'Not known, since its pages were not read.'),
  ]
  return [
    ...head,
    element('dl', {}, ...rows),
    ...list(kind === 'site' ? 'Cited by' : 'Linked from', sources),
    ...(isUnknown(node.coverage) && !targets.length ? unknown : list(kind === 'site' ? 'Cites' : 'Links to', targets)),
  ]
}
