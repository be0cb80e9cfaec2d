// Parts of an address that change nothing, such as a session id or a campaign tag. They are known by their effect.
import { originOf } from '../../graph/url'
import { hashWord, type Fingerprint } from '../../readers/fingerprint'
import type { HoleRecord } from '../../store/records'
import { FLAG, type Nodes } from '../nodes'
import type { Findings } from './findings'
import { isRandomId } from './tokens'

/** Repeats that it must have made, of so many different pages, and the values that it must have on the site. */
const PROOF = { repeats: 10, pages: 3, values: 8 }
/** Repeats that outweigh one page which it did change. */
const REPEATS_FOR_A_CHANGE = 4
/** A small number may turn the pages of some lists and not of others, so each address must repeat so often itself. */
const OWN_REPEATS = 2
const COUNTER = /^-?\d{0,4}$/
const MAX_REMEMBERED = 200_000

interface Suspect {
  repeats: number[]
  changes: number
  /** The shapes of the pages that it repeated. */
  shapes: Set<number>
  /** By the address without it. */
  pages: Map<string, { shape: number; repeats: number }>
  /** The number of repeats at which the site's addresses are next searched for its values. */
  nextCount: number
}

interface Origin {
  suspects: Map<string, Suspect>
  idle: Map<string, HoleRecord>
  /** The node that stands for each address without the idle parameters. */
  taken: Map<string, number>
}

/** Once a parameter is known to be idle, each page is requested with only one value of it. */
export class IdleParameters {
  private readonly origins = new Map<string, Origin>()
  /** The last page with each path and shape, or path and title. */
  private readonly earlier = new Map<string, { id: number; shape: number; exact: number }>()

  constructor(
    private readonly nodes: Nodes,
    private readonly findings: Findings,
  ) {}

  notePage(id: number, { shape, exact, text, lengths }: Fingerprint): void {
    const url = this.nodes.url(id)
    const { path, values } = partsOf(url)
    if (!values.size) return
    const isBarren = this.nodes.has(id, FLAG.barren)
    // Under a random id, a page is the same page even if it shows another choice of known things.
    const key = `${[...values.values()].some(isRandomId) ? hashWord(text.slice(0, lengths[0])) : shape} ${path}`
    const twin = this.earlier.get(key)
    if (this.earlier.size >= MAX_REMEMBERED) this.earlier.clear()
    this.earlier.set(key, { id, shape, exact })
    for (const [name, suspect] of this.origins.get(originOf(url))?.suspects ?? []) {
      const known = values.has(name) && !isBarren && suspect.pages.get(without(url, [name]))
      if (!known || known.shape === shape) continue
      suspect.changes++
      known.repeats = -Infinity
    }
    if (!twin || !isBarren) return
    const before = partsOf(this.nodes.url(twin.id)).values
    for (const [name, value] of values) {
      // Pages that differ in a number, in their address and in their text, are look-alikes and no repeats.
      const isSame = /^-?\d{0,7}$/.test(value) ? twin.exact === exact : twin.shape === shape || isRandomId(value)
      if (isSame && before.get(name) !== value) this.noteRepeat(id, name, shape)
    }
  }

  check(id: number): HoleRecord | null {
    const url = this.nodes.url(id)
    const origin = this.origins.size ? this.origins.get(originOf(url)) : undefined
    const names = origin?.idle.size ? this.idleIn(url, origin) : []
    if (!origin || !names.length) return null
    const page = without(url, names)
    if (!origin.taken.has(page)) origin.taken.set(page, id)
    return origin.taken.get(page) === id ? null : origin.idle.get(names[0]!)!
  }

  private idleIn(url: string, { idle, suspects }: Origin): string[] {
    return [...partsOf(url).values].flatMap(([name, value]) => {
      if (!idle.has(name) || idle.get(name)!.allowed) return []
      const repeats = suspects.get(name)!.pages.get(without(url, [name]))?.repeats ?? 0
      return !COUNTER.test(value) || repeats >= OWN_REPEATS ? name : []
    })
  }

  private noteRepeat(id: number, name: string, shape: number): void {
    const url = this.nodes.url(id)
    const origin = this.origins.get(originOf(url)) ?? { suspects: new Map(), idle: new Map(), taken: new Map() }
    this.origins.set(originOf(url), origin)
    const suspect: Suspect = origin.suspects.get(name) ?? {
      repeats: [],
      changes: 0,
      shapes: new Set(),
      pages: new Map(),
      nextCount: PROOF.repeats,
    }
    origin.suspects.set(name, suspect)
    const page = suspect.pages.get(without(url, [name])) ?? { shape, repeats: 0 }
    suspect.pages.set(without(url, [name]), page)
    page.repeats++
    if (origin.idle.has(name)) return
    suspect.repeats.push(id)
    suspect.shapes.add(shape)
    const isLikely = Math.min(suspect.shapes.size, suspect.pages.size) >= PROOF.pages
    if (isLikely && suspect.repeats.length >= Math.max(suspect.nextCount, REPEATS_FOR_A_CHANGE * suspect.changes)) {
      this.prove(originOf(url), name, suspect)
    }
  }

  /** A parameter with few values, such as a language or a print view, only doubles a site. */
  private prove(address: string, name: string, suspect: Suspect): void {
    const { nodes } = this
    suspect.nextCount = 2 * suspect.repeats.length
    const ours = [...nodes.urls.keys()].filter((id) => nodes.url(id).startsWith(`${address}/`))
    if (new Set(ours.flatMap((id) => partsOf(nodes.url(id)).values.get(name) ?? [])).size < PROOF.values) return
    const isInPath = name.startsWith('/')
    const pattern = isInPath ? `${address}${'/…'.repeat(Number(name.slice(1)) - 1)}/*/…` : `${address}/…?${name}=*`
    const evidence = `${suspect.repeats.length} addresses repeated pages that were already seen, with another ${isInPath ? 'id in the path' : `value of “${name}”`}.`
    const hole = this.findings.report('duplicate-space', pattern, suspect.repeats, evidence)
    if (!hole) return
    const origin = this.origins.get(address)!
    origin.idle.set(name, hole)
    origin.taken.clear()
    for (const id of ours) {
      if (nodes.state(id) === 'fetched')
        origin.taken.set(without(nodes.url(id), this.idleIn(nodes.url(id), origin)), id)
    }
  }
}

/** An address's parameters, of the query or after `;`. A folder that looks like an id is one too, named by its place. */
function partsOf(url: string): { path: string; values: Map<string, string> } {
  const values = new Map<string, string>()
  const origin = originOf(url)
  const rest = url.slice(origin.length).replace(/[?&;]([^=&;?/]+)=([^&;?]*)/g, (_, name: string, value: string) => {
    values.set(name, values.has(name) ? `${values.get(name)},${value}` : value)
    return ''
  })
  const folders = rest.split('/').filter((folder, i, all) => {
    const isId = i < all.length - 1 && isRandomId(folder)
    if (isId) values.set(`/${i}`, folder)
    return !isId
  })
  return { path: origin + folders.join('/'), values }
}

function without(url: string, names: string[]): string {
  const { path, values } = partsOf(url)
  return [path, ...[...values].filter(([name]) => !names.includes(name))].join('&')
}
