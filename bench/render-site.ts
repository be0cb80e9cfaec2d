// A site whose pages are one empty shell, which a script fills from a data file. With `plain`, it serves them filled.
import type { RequestListener } from 'node:http'
import { asHtml, nonsense, respond } from '../test/support/server.ts'

const SHELL = '<!doctype html><title>Loading</title><div id="root"></div><script src="/app.js"></script>'
const APP = `fetch('/data' + location.pathname).then((reply) => reply.json()).then(({ title, html }) => {
  document.title = title
  document.getElementById('root').innerHTML = html
})`
const CHILDREN = 5

function pageOf(n: number, pages: number) {
  const sentence = (from: number) =>
    Array.from({ length: 50 }, (_, i) => nonsense((from * 31 + i * 7) % 20_011)).join(' ')
  const children = Array.from({ length: CHILDREN }, (_, i) => n * CHILDREN + i + 1).filter((child) => child < pages)
  const links = children.map((child) => `<a href="/${pages}/${child}">${nonsense(child)}</a>`)
  const paragraphs = Array.from({ length: 10 }, (_, i) => `<p>${sentence(n * 10 + i)}</p>`)
  return { title: nonsense(n), html: [...paragraphs, ...links].join('\n') }
}

/** `/PAGES/0` is the first of that many pages. */
export function scriptedSite(plain = false): RequestListener {
  return (request, response) => {
    const [, data, pages, n] = /^(\/data)?\/(\d+)\/(\d+)$/.exec(request.url!) ?? []
    if (request.url === '/app.js') return respond(200, { 'content-type': 'text/javascript' }, APP)(request, response)
    if (!n) return respond(404)(request, response)
    if (!data && !plain) return asHtml(SHELL)(request, response)
    const page = pageOf(Number(n), Number(pages))
    const route = data
      ? respond(200, { 'content-type': 'application/json' }, JSON.stringify(page))
      : asHtml(`<title>${page.title}</title>${page.html}`)
    route(request, response)
  }
}
