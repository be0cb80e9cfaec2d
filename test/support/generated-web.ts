// A made-up web of any size, the same on every run: sites under .localhost with folders, menus and citations.
import type { RequestListener } from 'node:http'
import { nonsense } from './server.ts'

export interface Shape {
  sites: number
  pagesPerSite: number
  /** Further sites that are cited and served, but that no seed names. */
  outsiders?: number
  latency?: number
}

const VOCABULARY = Array.from({ length: 50_000 }, (_, i) => nonsense(i))
const CHILDREN = 6
const WORDS = 160

/** The nth commonest word. Word 0 is on nearly every page, word 200 on about one in fourteen. */
export const commonWord = (n: number) => VOCABULARY[n]
export const siteName = (site: number) => `${nonsense(site)}.localhost`
export const seedsOf = ({ sites }: Shape, port: number) =>
  Array.from({ length: sites }, (_, site) => `http://${siteName(site)}:${port}/`)

const pathOf = (page: number) => (page ? `/part${page % 8}/unit${(page >> 3) % 12}/${page}.html` : '/')

export function generatedWeb({ sites, pagesPerSite, outsiders = 0, latency = 0 }: Shape): RequestListener {
  const numbers = new Map(Array.from({ length: sites + outsiders }, (_, site) => [siteName(site), site]))
  const names = [...numbers.keys()]

  function render(site: number, page: number, port: string) {
    let state = Math.imul(site * 1_000_003 + page + 1, 0x9e3779b1)
    const random = () => {
      state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x6d2b79f5
      return ((state ^ (state >>> 13)) >>> 0) / 2 ** 32
    }
    // Zipf's law, as in real text.
    const word = () => VOCABULARY[Math.floor(VOCABULARY.length ** random()) - 1]
    const words = (count: number) => Array.from({ length: count }, word).join(' ')
    const link = (href: string) => `<li><a href="${href}">${words(2)}</a></li>`
    const pick = (limit: number, skew = 1) => Math.floor(random() ** skew * limit)
    const own = (pages: number[]) => pages.filter((other) => other < pagesPerSite).map((other) => link(pathOf(other)))
    const children = Array.from({ length: CHILDREN }, (_, i) => page * CHILDREN + i + 1)
    const related = Array.from({ length: 11 }, () => pick(pagesPerSite))
    const cited = Array.from({ length: 3 }, () =>
      link(`http://${names[pick(names.length, 3)]}:${port}${pathOf(pick(pagesPerSite, 2))}`),
    )
    const outsider = outsiders && random() < 0.3 ? link(`http://${names[sites + pick(outsiders, 2)]}:${port}/`) : ''
    return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${words(4)}</title></head><body>
<nav><ul>${own([0, 1, 2, 3, 4]).join('')}</ul></nav><main><h1>${words(3)}</h1><p>${words(WORDS / 2)}</p><p>${words(WORDS / 2)}</p>
<ul>${own([...children, ...related]).join('')}${site < sites ? cited.join('') + outsider : ''}</ul></main></body></html>`
  }

  return (request, response) => {
    const [host, port] = request.headers.host!.split(':')
    const site = numbers.get(host)
    const page = request.url === '/' ? 0 : Number(/(\d+)\.html$/.exec(request.url!)?.[1])
    const answer = () => {
      if (site === undefined || !(page < pagesPerSite)) return void response.writeHead(404).end()
      response.setHeader('content-type', 'text/html; charset=utf-8').end(render(site, page, port))
    }
    if (latency) setTimeout(answer, latency)
    else answer()
  }
}
