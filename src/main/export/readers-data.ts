// What goes into the readers' map. A code goes out only if it is chosen, by name or by colouring or sizing the map.
import { NOTE } from '../../shared/corpus'
import { InputError } from '../../shared/errors'
import type { FieldState, Level } from '../../shared/fields'
import { periodName } from '../../shared/map/lens-names'
import type { ReadersMap, ReadersPeriod, ReadersThing } from '../../shared/map/readers-map'
import type { SceneNode, SceneRequest } from '../../shared/scene'
import type { Analysis } from '../analysis/analysis'
import { fieldsOf } from '../analysis/field-set'
import { addressIn } from '../corpus/prefixes'
import { caption } from '../view/map-caption'
import { sharedPositions } from '../view/map-figure'
import { EACH, inEachPeriod, periodsNamed } from '../view/period-scenes'
import { Scene, type WholeScene } from '../view/scene'
import type { Export } from './export'
import { lookOf } from './figure-look'

const NONE = 'none'

interface Gathered extends WholeScene, Pick<ReadersPeriod, 'name' | 'caption' | 'columns'> {
  /** By key. Null for sites, whose lines have a direction. */
  cited: Map<string, string[]> | null
  urls: (string | null)[]
}

export async function readersData(source: Export): Promise<ReadersMap> {
  const { analysis, job } = source
  const { request: look, picture } = lookOf(source)
  const { request, codes } = withChosenCodes(source, look)
  // Readers get every period, unless one was asked for by name.
  const unasked = job.scoring?.at === undefined ? EACH : analysis.lens.at
  const named = periodsNamed(analysis, source.request.periods ?? [unasked])
  const periods = named.length ? named : [analysis.lens.at]
  job.progress(0, 0, 'Laying out')
  const dragged = picture?.pinned.length ?? 0
  const gathered = await inEachPeriod(analysis, new Scene(analysis), request, periods, (period, scene) =>
    gather(period, scene, request, codes, dragged),
  )

  const positions = sharedPositions(gathered, picture)
  const things: ReadersThing[] = []
  const numbers = new Map<string, number>()
  for (const { nodes, urls } of gathered) {
    nodes.forEach(({ key, kind, label, address, site }, i) => {
      if (numbers.has(key)) return
      const [x, y] = positions.get(key)!
      numbers.set(key, things.length)
      things.push({ key, kind, label, address, site, url: urls[i]!, point: [Math.round(x), Math.round(y)] })
    })
  }
  const first = periods.includes(analysis.lens.at) ? periods.indexOf(analysis.lens.at) : periods.length - 1
  return { things, first, periods: gathered.map((period) => compact(period, (key) => numbers.get(key)!)) }
}

/** A code that the window was left coloured or sized by is given up, if the researcher has chosen codes without it. */
function withChosenCodes(source: Export, look: SceneRequest): { request: SceneRequest; codes: FieldState[] } {
  const { analysis, request: asked } = source
  const fields = fieldsOf(analysis)
  const levels: Level[] = look.level === 'sites' ? ['sites'] : ['pages', 'sites']
  const all = levels.flatMap((level) => fields.list(level)).filter(({ code }) => code)
  const names = (asked.codes ?? []).flatMap((list) => (codeNamed(all, list) ? list : list.split(',')))
  const chosen = names.flatMap((name) => {
    const found = codeNamed(all, name)
    if (found || ['', NONE].includes(name.trim().toLowerCase())) return found ?? []
    const known = [...new Set(all.map(({ code }) => code!.name))].join(', ')
    throw new InputError(
      `There is no code “${name.trim()}”. ${known ? `The study has ${known}.` : 'The study has no codes.'}`,
    )
  })
  const allowed = (id: string | null, given: string | undefined): boolean => {
    const field = all.find((code) => code.id === id)
    if (field && (given !== undefined || (!asked.codes && field.code!.name !== NOTE))) chosen.push(field)
    return !field || chosen.some((code) => code.id === id)
  }
  const colouring = allowed(look.colouring, asked.colour) ? look.colouring : null
  const size = allowed(look.size, asked.size) ? look.size : 'visibility'
  const codes = [...new Map(chosen.map((code) => [code.id, code])).values()]
  const left = new Set(
    all.flatMap(({ id, code }) => (code!.name === NOTE || codes.some((one) => one.id === id) ? [] : code!.name)),
  )
  if (!asked.codes && left.size && asked.format === 'html')
    source.warn(`The map leaves out the codes ${[...left].join(', ')}. Name those that readers may see with --codes.`)
  return { request: { ...look, colouring, size }, codes }
}

function codeNamed(codes: FieldState[], typed: string): FieldState | undefined {
  const name = typed.trim()
  return (
    codes.find(({ id }) => id === name) ??
    codes.find(({ code }) => !code!.predicted && code!.name.toLowerCase() === name.toLowerCase())
  )
}

async function gather(
  analysis: Analysis,
  scene: Scene,
  request: SceneRequest,
  codes: FieldState[],
  dragged: number,
): Promise<Gathered> {
  const whole = await scene.whole(request)
  const { nodes, summary } = whole
  const isMap = request.level === 'sites'
  const ofLoaded = isMap && analysis.lens.links.includes('embed') ? ['owner', 'service'] : []
  const columns: Gathered['columns'] = []
  for (const colouring of new Set([
    summary.colour.id,
    ...(isMap ? ['community'] : []),
    ...ofLoaded,
    ...codes.map(({ id }) => id),
  ])) {
    const coloured = colouring === summary.colour.id ? whole : await scene.whole({ ...request, colouring })
    const field = coloured.summary.colour
    const code = codes.find(({ id }) => id === colouring)
    const isFreeText = code && (code.type === 'text' || code.code!.name === NOTE) && coloured !== whole
    columns.push({
      id: field.id,
      label: field.label,
      field: isFreeText ? null : field,
      values: coloured.nodes.map(({ colour }) => colour),
    })
  }
  return {
    ...whole,
    name: periodName(analysis.lens.at),
    caption: caption(analysis, request, summary, { dragged, sideBySide: false }),
    columns,
    cited: isMap ? null : new Map(nodes.map(({ key }) => [key, scene.around(key).targets])),
    urls: nodes.map((node) => urlOf(analysis, node)),
  }
}

function urlOf({ graph }: Analysis, { kind, key, site }: SceneNode): string | null {
  if (kind !== 'site') return kind === 'node' ? graph.urls[Number(key)]! : null
  const [prefix] = graph.corpus.sites.named(site).prefixes
  return prefix && graph.corpus.records.get(site)?.prefixes.length !== 0 ? addressIn(prefix) : null
}

function compact(period: Gathered, numberOf: (key: string) => number): ReadersPeriod {
  const { name, summary, columns, nodes, edges, links, cited } = period
  return {
    name,
    caption: period.caption,
    // The name of the picture and the outline are of use to the window alone.
    summary: { ...summary, picture: '', outline: null },
    nodes: nodes.map(({ key, count, state, coverage, visibility, size, parent }) => {
      return { thing: numberOf(key), count, state, coverage, visibility, size, parent }
    }),
    columns,
    edges: edges.map(({ source, target, weight, faint }) => [numberOf(source), numberOf(target), weight, faint]),
    lines: [...links.plain, ...links.menus].map((end) => numberOf(links.keys[end]!)),
    links:
      cited && [...cited].flatMap(([key, targets]) => targets.flatMap((target) => [numberOf(key), numberOf(target)])),
  }
}
