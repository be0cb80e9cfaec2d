import type { Site } from './outline'
import { ok, type Reply } from './reply'

const DRAWINGS = new Map([
  ['/images/gate.svg', 'M3 21V9l9-6 9 6v12h-6v-6a3 3 0 0 0-6 0v6z'],
  ['/images/leaf.svg', 'M4 20C4 8 10 4 20 4c0 10-4 16-16 16L15 9'],
  ['/images/graph.svg', 'M4 18l8-6 8 7M12 12V3m0 9l9-5M12 12L3 7l1 11'],
  ['/images/books.svg', 'M3 20V5h4v15h2V8h4v12h5L14 6l4-1 4 15z'],
  ['/images/orb.svg', 'M12 2v20M3 7l18 10M3 17L21 7M12 5l6 3.5v7L12 19l-6-3.5v-7z'],
  ['/images/dome.svg', 'M4 21v-9a8 8 0 0 1 16 0v9zM4 13h16M13 9l7-6'],
  ['/images/loaf.svg', 'M2 18C2 4 22 4 22 18zM8 14l2-3m3 3l2-3'],
])

/** The style sheet, images and downloads that a site's pages refer to. */
export function asset(site: Site, path: string): Reply | undefined {
  if (path === '/style.css') return ok(styleSheet(site.colour), 'text/css')
  if (!site.outline.includes(`](${path})`)) return undefined
  const drawing = DRAWINGS.get(path)
  if (drawing) return ok(image(drawing, site.colour), 'image/svg+xml')
  // Stubs: a crawler only ever asks whether a download exists.
  if (path.endsWith('.pdf')) return ok('%PDF-1.4\n%%EOF\n', 'application/pdf')
  if (path.endsWith('.zip')) return ok('PK\x05\x06'.padEnd(22, '\0'), 'application/zip')
  return undefined
}

function styleSheet(colour: string): string {
  return `body { max-width: 42rem; margin: 2rem auto; padding: 0 1rem; font: 1.05rem/1.6 Georgia, serif }
h1, a { color: ${colour} }
nav, footer { margin: 2rem 0; font: 0.9rem system-ui, sans-serif }
img { display: block; margin: 1rem 0 }
`
}

function image(drawing: string, colour: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="${drawing}" fill="none" stroke="${colour}"/></svg>`
}
