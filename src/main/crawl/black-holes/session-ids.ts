import { originOf } from '../../graph/url'
import type { HoleRecord } from '../../store/records'
import type { Nodes } from '../nodes'
import type { Member } from './diagnosis'
import { parameters, SESSION_NAME } from './patterns'

interface Learned {
  hole: HoleRecord
  name: string
  /** The node that stands for each address without the id. */
  taken: Map<string, number>
}

/** Once a parameter is known to mint duplicates, each page is requested with only one value of it. */
export class SessionIds {
  private readonly origins = new Map<string, Learned>()

  constructor(private readonly nodes: Nodes) {}

  learn(hole: HoleRecord, members: readonly Member[]): void {
    const ids = members
      .flatMap(({ url }) => parameters(url))
      .filter(([name, value]) => SESSION_NAME.test(name) || /^(?=.*\d)(?=.*[a-z])[\w-]{8,}$/i.test(value))
    const minted = [...Map.groupBy(ids, ([name]) => name)].find(
      ([, uses]) => new Set(uses.map(([, value]) => value)).size * 2 > members.length,
    )
    if (!minted) return
    const origin = originOf(members[0]!.url)
    const learned: Learned = { hole, name: minted[0], taken: new Map() }
    this.origins.set(origin, learned)
    this.nodes.urls.forEach((url, id) => {
      const isOurs = this.nodes.state(id) === 'fetched' && originOf(url) === origin
      if (isOurs) learned.taken.set(without(url, learned.name), id)
    })
  }

  check(id: number): HoleRecord | null {
    const url = this.nodes.url(id)
    const learned = this.origins.size ? this.origins.get(originOf(url)) : undefined
    if (!learned || learned.hole.allowed || !url.includes(`${learned.name}=`)) return null
    const page = without(url, learned.name)
    if (!learned.taken.has(page)) learned.taken.set(page, id)
    return learned.taken.get(page) === id ? null : learned.hole
  }
}

function without(url: string, name: string): string {
  return url
    .split(/[?&;]/)
    .filter((part) => !part.startsWith(`${name}=`))
    .join('&')
}
