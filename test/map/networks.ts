// Networks with known groups, as links and as web archives, and the test of whether a map shows the groups.
import { randomUUID } from 'node:crypto'

export type Link = [source: number, target: number]

export interface Planted {
  sites: number
  groups: number
  links: number
  /** The share of links whose target is picked from any group. */
  mixing: number
  /** Further sites, each cited once. */
  leaves?: number
}

/** A few sites of each group get most of its links, as on the web. */
export function planted({ sites, groups, links, mixing, leaves = 0 }: Planted) {
  let seed = 7
  const random = () => (seed = (seed * 16_807) % 2_147_483_647) / 2_147_483_647
  const below = (limit: number) => Math.floor(random() * limit)
  const groupOf = Array.from({ length: sites }, (_, site) => site % groups)
  const found = new Map<number, Link>()
  while (found.size < links) {
    const source = found.size < sites ? found.size : below(sites)
    const group = random() < mixing ? below(groups) : groupOf[source]
    const target = group + groups * Math.floor(random() ** 2.5 * Math.floor(sites / groups))
    if (source !== target) found.set(source * sites + target, [source, target])
  }
  const all = [...found.values()]
  for (let leaf = 0; leaf < leaves; leaf++) {
    const source = below(sites)
    all.push([source, groupOf.push(groupOf[source]) - 1])
  }
  return { links: all, groupOf }
}

export const hostOf = (site: number) => `s${site}.test`

/** Each site has a home page with its links, which leads to `inner` more pages. One that cites nobody is not crawled. */
export function archiveOf(links: Link[], inner = 0, year = 2020) {
  const record = (url: string, title: string, targets: string[]) => {
    const body = `<!doctype html><title>${title}</title>${targets.map((to) => `<a href="${to}">link</a>`).join(' ')}`
    const block = `HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n${body}`
    const head = `WARC/1.1\r\nWARC-Type: response\r\nWARC-Record-ID: <urn:uuid:${randomUUID()}>\r\nWARC-Date: ${year}-02-02T00:00:00Z`
    return `${head}\r\nWARC-Target-URI: ${url}\r\nContent-Length: ${block.length}\r\n\r\n${block}\r\n\r\n`
  }
  const cited = new Map(links.map(([source]) => [source, [] as number[]]))
  for (const [source, target] of links) cited.get(source)!.push(target)
  return [...cited]
    .flatMap(([site, own]) => {
      const home = `http://${hostOf(site)}/`
      const pages = Array.from({ length: inner }, (_, page) => `${home}p${page}`)
      return [
        record(home, `Site ${site}`, [...pages, ...own.map((target) => `http://${hostOf(target)}/`)]),
        ...pages.map((url, page) => record(url, `Page ${page} of ${site}`, [home])),
      ]
    })
    .join('')
}

/** One public that splits into two camps over three years. The archive missed the sites below 20 in the second. */
export function splitting(sites = 80) {
  const years = [2012, 2016, 2020]
  const networks = [0.9, 0.25, 0.05].map((mixing) => planted({ sites, groups: 2, links: 9 * sites, mixing }))
  const observed = (year: number, links: Link[]) => links.filter(([source]) => year !== 2016 || source >= 20)
  const archive = years.map((year, i) => archiveOf(observed(year, networks[i].links), 0, year)).join('')
  return { archive, groupOf: networks[0].groupOf }
}

/** The share of each point's ten nearest neighbours that are of its group. */
export function neighbourAgreement(points: { x: number; y: number; group: unknown }[]) {
  const shares = points.map((point) => {
    const distances = points.map(({ x, y }) => (x - point.x) ** 2 + (y - point.y) ** 2)
    const reach = Float64Array.from(distances).sort()[10]
    const nearest = points.filter((other, i) => other !== point && distances[i] <= reach)
    return nearest.filter(({ group }) => group === point.group).length / nearest.length
  })
  return shares.reduce((sum, share) => sum + share) / shares.length
}
