// HTML in which every value is text unless it is marked as markup.
import { count, plainLine, shortAddress } from '../../../shared/format'
import { escapeXml } from '../xml'

export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | null | undefined | false | Content[]

function render(content: Content): string {
  if (content instanceof Markup) return content.source
  if (Array.isArray(content)) return content.map(render).join('')
  if (typeof content === 'number') return count(content)
  return content ? escapeXml(content.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ')) : ''
}

export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.reduce((source, part, i) => source + render(values[i - 1]) + part))
}

/** `url` must be the address of a node, which is http or https. */
export function link(url: string, text?: string | null): Markup {
  return markup`<a href="${url}">${plainLine(text ?? '') || shortAddress(url)}</a>`
}

/** A whole page inside this one, with no access to it. Its text stays as it is, since its script is allowed by a hash. */
export function frame(title: string, html: string): Markup {
  const source = new Markup(html.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;'))
  return markup`<iframe title="${title}" sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox" srcdoc="${source}"></iframe>`
}

export function table(head: string[], rows: Content[][]): Markup {
  const cells = (row: Content[]): Markup => markup`<tr>${row.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`
  const names = head.map((name) => markup`<th scope="col">${name}</th>`)
  return markup`<table><thead><tr>${names}</tr></thead><tbody>\n${rows.map(cells)}</tbody></table>\n`
}

export function terms(pairs: [name: string, value: Content][], kind: 'tiles' | 'facts' | 'summary'): Markup {
  return markup`<dl class="${kind}">${pairs.map(([name, value]) => markup`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>\n`
}

/** Says what a list leaves out. */
export function more(shown: number, total: number): Content {
  return total > shown && markup` <span class="note">and ${total - shown} more</span>`
}
