// The page of the readers' map. It runs in any browser, on the data that the export wrote beside it.
import './older-browsers'
import { find } from '../../shared/find'
import { count, plural } from '../../shared/format'
import { NO_FOCUS } from '../../shared/map/figure/annotations'
import { describeScene } from '../../shared/map/figure/scene-note'
import type { ReadersMap } from '../../shared/map/readers-map'
import { boxesOver } from '../graph/boxes'
import { MapCanvas } from '../graph/map-canvas'
import { cardContent, thingButton } from './card'
import { button, element, fill } from './dom'
import { legendContent } from './legend'
import { shownBy, type Choices, type Shown } from './shown'
import style from './style.css?inline'

const MATCHES_LISTED = 30
/** Wider than this, the legend stands open beside the map. */
const WIDE = 640

const map = JSON.parse(document.getElementById('data')!.textContent) as ReadersMap
const method = document.getElementById('method')!
const noun = map.periods[0]!.summary.level === 'sites' ? 'site' : 'page'
const dark = matchMedia('(prefers-color-scheme: dark)')
const choices: Choices = { period: map.first, colouring: 0, only: new Set(), theme: dark.matches ? 'dark' : 'light' }
let shown: Shown
let selected: string | null = null
let showsMethod = false

const search = element('input', { type: 'search', placeholder: `Find a ${noun}`, 'aria-label': `Find a ${noun}` })
const matches = element('div', { class: 'matches card', role: 'group', 'aria-label': 'Matches', hidden: '' })
const periods = element('nav', { 'aria-label': 'Periods' })
const surface = element('div', {
  class: 'surface',
  tabindex: '0',
  role: 'img',
  'aria-label': `A map of ${noun}s. The search field leads to each.`,
})
const colourings = element('select', { 'aria-label': 'Colour by' })
const entries = element('div')
const legend = element(
  'details',
  { class: 'legend card', 'aria-label': 'Legend' },
  element('summary', {}, 'Legend'),
  colourings,
  entries,
)
const note = element('p', { class: 'note muted', role: 'status' })
const panel = element('aside', { 'aria-label': 'Details', tabindex: '-1', hidden: '' })
const stage = element('div', { class: 'stage' }, surface, legend, note)
const canvas = new MapCanvas(surface, {
  onPick: select,
  margin: () => (legend.open && stage.clientWidth > WIDE ? legend.offsetWidth : 0),
  reserved: boxesOver(stage, ':scope > :not(.surface)'),
})

function choose(change: Partial<Choices>): void {
  shown = shownBy(map, Object.assign(choices, change))
  canvas.show(shown.sheet)
  const focused = Array.from(entries.querySelectorAll('button')).findIndex((one) => one === document.activeElement)
  fill(entries, ...legendContent(shown.palette.legend, choices.only, (only) => choose({ only })))
  entries.querySelectorAll('button')[focused]?.focus()
  const [drawn, all] = [shown.sheet.looks.size, shown.nodes.length]
  fill(note, drawn < all ? `${count(drawn)} of ${plural(all, noun)} shown` : describeScene(shown.period.summary))
  Array.from(periods.children).forEach((one, i) => one.setAttribute('aria-pressed', String(i === choices.period)))
  showSelection()
}

function select(key: string | null): void {
  ;[selected, showsMethod] = [key, false]
  matches.hidden = true
  // What is chosen by its name must be seen, whatever the legend hides.
  if (key !== null && !shown.sheet.looks.has(key)) choose({ only: new Set() })
  else showSelection()
  panel.scrollTop = 0
  if (key === null) return
  panel.focus({ preventScroll: true })
  canvas.reveal(key)
}

function showSelection(): void {
  const thing = map.things.find(({ key }) => key === selected)
  canvas.setFocus(thing ? { ...NO_FOCUS, selected, ...shown.around(thing.key) } : NO_FOCUS)
  const about = [
    element('h2', {}, 'Method'),
    method,
    element('h3', {}, 'This map'),
    ...shown.period.caption.map((text) => element('p', {}, text)),
  ]
  const close = button({ class: 'close', 'aria-label': 'Close' }, () => select(null), '×')
  fill(panel, close, ...(showsMethod ? about : thing ? cardContent(shown, thing, select) : []))
  panel.hidden = !showsMethod && !thing
}

function showMatches(): void {
  const rows = shown.nodes.map((node, i) => ({ node, values: shown.period.columns.map(({ values }) => values[i]) }))
  rows.sort((a, b) => (b.node.visibility ?? 0) - (a.node.visibility ?? 0))
  // A match in the name goes before one in a code.
  const named = find(rows, search.value, ({ node }) => [node.label, node.address])
  const found = [...new Set([...named, ...find(rows, search.value, ({ node, values }) => [node.label, ...values])])]
  const more = found.length - MATCHES_LISTED
  fill(
    matches,
    ...found.slice(0, MATCHES_LISTED).map(({ node }) => thingButton(shown, node, select)),
    (more > 0 || !found.length) &&
      element('p', { class: 'muted' }, found.length ? `And ${plural(more, `more ${noun}`)}` : `No ${noun} matches.`),
  )
  matches.hidden = !search.value.trim()
}

function toggleMethod(): void {
  showsMethod = !showsMethod
  showSelection()
}

search.addEventListener('input', showMatches)
search.addEventListener('focus', showMatches)
search.addEventListener('keydown', ({ key }) => key === 'Enter' && matches.querySelector('button')?.click())
colourings.addEventListener('change', () => choose({ colouring: Number(colourings.value), only: new Set() }))
legend.addEventListener('toggle', () => canvas.refresh())
dark.addEventListener('change', () => choose({ theme: dark.matches ? 'dark' : 'light' }))
addEventListener('keydown', ({ key }) => key === 'Escape' && select(null))

fill(
  colourings,
  ...map.periods[0]!.columns.map(
    ({ label, field }, i) => field && element('option', { value: String(i) }, `${label} ${field.subject}`),
  ),
)
if (map.periods.length > 1)
  fill(periods, ...map.periods.map(({ name }, period) => button({}, () => choose({ period }), name)))
stage.append(
  element(
    'div',
    { class: 'zoom' },
    button({ 'aria-label': 'Zoom in' }, () => canvas.zoomBy(1.5), '+'),
    button({ 'aria-label': 'Zoom out' }, () => canvas.zoomBy(1 / 1.5), '−'),
    button({}, () => canvas.fit(), 'Fit'),
  ),
)
legend.open = innerWidth > WIDE
document.head.append(element('style', {}, style))
fill(
  document.body,
  element(
    'header',
    {},
    document.querySelector('h1'),
    periods,
    element('div', { class: 'search' }, search, matches),
    button({}, toggleMethod, 'Method'),
  ),
  element('main', {}, stage, panel),
)
choose({})
