// The page by which a mirror is entered.
import { plural, shortAddress } from '../../../shared/format'
import { nearestFirst } from '../../graph/depth'
import type { Export } from '../export'
import { provenance } from '../provenance'
import { escapeXml } from '../xml'
import { hrefBetween } from './names'

export const CONTENTS = 'index.html'
const MOST_LISTED = 5000

const STYLE =
  ':root{color-scheme:light dark}body{font:16px/1.5 system-ui,sans-serif;max-width:50em;margin:2em auto;padding:0 1em}' +
  'ul{padding:0;list-style:none}li{margin:.4em 0}small{display:block;opacity:.75;overflow-wrap:anywhere}'

export function contentsPage(source: Export, pages: readonly number[], files: ReadonlyMap<string, string>): string {
  const { graph, measures } = source.analysis
  const { generator, started } = provenance(source)
  const listed = pages.toSorted(nearestFirst(measures.depths)).slice(0, MOST_LISTED)
  const items = listed.map((id) => {
    const url = graph.urls[id]!
    const [href, title] = [hrefBetween(CONTENTS, files.get(url)!), graph.titles[id] ?? shortAddress(url)]
    return `<li><a href="${escapeXml(href)}">${escapeXml(title)}</a><small>${escapeXml(shortAddress(url))}</small></li>`
  })
  const when = started ? `, fetched on ${started.slice(0, 10)}` : ''
  const which =
    listed.length < pages.length ? ` The ${plural(listed.length, 'page')} nearest the seeds are listed.` : ''
  return [
    `<!doctype html><html lang="en"><meta charset="utf-8"><title>Mirror</title><style>${STYLE}</style>`,
    `<h1>Mirror</h1><p>${plural(pages.length, 'page')}${when}. Written by ${generator}.${which}</p>`,
    '<ul>',
    ...items,
    '</ul></html>\n',
  ].join('\n')
}
