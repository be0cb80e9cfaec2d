import type { Page, Site } from './outline'
import { pick } from './reply'

const LINK = /(!?)\[(.+?)\]\((.+?)\)/g

const ENGLISH = { lang: 'en', home: 'Home', seeAlso: 'See also' }
const ROMANIAN = { lang: 'ro', home: 'Acasă', seeAlso: 'Vezi și' }
const ROMANIAN_NOTE = 'Cântărește totul, chiar și apa. Timpii sunt orientativi, fiindcă fiecare cuptor are firea lui.'

export function renderPage(site: Site, page: Page): string {
  const words = page.path.startsWith('/ro/') ? ROMANIAN : ENGLISH
  const note = words === ROMANIAN ? ROMANIAN_NOTE : site.notes[pick(page.path, site.notes.length)]
  const home = page.ancestors[0] ?? page
  // The current page is not linked in the menu, which keeps self-links rare.
  const menu = [home, ...home.children].map((item) => {
    const label = item === home ? words.home : item.title
    return item === page ? `<strong>${label}</strong>` : link(item, label)
  })
  const section = page.ancestors.length > 1 ? page.ancestors.at(-1) : undefined
  const content = [
    ...page.paragraphs.map((text) => `<p>${inline(text)}</p>`),
    page.children.length > 0 && `<ul>${page.children.map((child) => `<li>${link(child)}</li>`).join('\n')}</ul>`,
    `<p>${note}</p>`,
    page.seeAlso && `<p>${words.seeAlso}: ${link(page.seeAlso)}</p>`,
    section && `<p>↑ ${link(section)}</p>`,
  ]
  const layout = site.oldFashioned ? oldLayout : modernLayout
  return `${site.oldFashioned ? '<!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 3.2 Final//EN">' : '<!doctype html>'}
<html lang="${words.lang}">
${head(site, page)}
${layout(site, page.title, menu, content.filter(Boolean).join('\n'))}
</html>
`
}

/** A page outside the outline, without the menu. */
export function renderBare(title: string, text: string, extraHead = ''): string {
  return `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><title>${title}</title>${extraHead}</head>
<body><h1>${title}</h1>
<p>${inline(text)}</p></body>
</html>
`
}

function head(site: Site, page: Page): string {
  const description = page.paragraphs[0]?.replace(LINK, '$2').split(/(?<=[.?!]) /)[0]
  const keywords = [page, ...page.ancestors.slice(1)].map(({ title }) => title.toLowerCase())
  return `<head>
<meta charset="utf-8">
<title>${page.title}</title>
<meta name="description" content="${description}">
<meta name="keywords" content="${keywords.join(', ')}">
<meta name="author" content="${site.author}">
<link rel="stylesheet" href="/style.css">
</head>`
}

function modernLayout(site: Site, title: string, menu: string[], content: string): string {
  return `<body>
<nav>${menu.join(' · ')}</nav>
<main>
<h1>${title}</h1>
${content}
</main>
<footer>${site.author}</footer>
</body>`
}

/** The obsolete tags, the crossed `b` and `i` and the unclosed `font` give the markup checks something to find. */
function oldLayout(site: Site, title: string, menu: string[], content: string): string {
  return `<BODY BGCOLOR=#FFFFEE>
<CENTER><FONT SIZE=2>${menu.join(' | ')}</FONT>
<H1 ALIGN=center>${title}</H1></CENTER>
${content}
<HR NOSHADE>
<MARQUEE>Clear skies!</MARQUEE>
<FONT SIZE=1><B><I>${site.author}</B></I>
</BODY>`
}

function link(page: Page, label = page.title): string {
  return `<a href="${page.path}">${label}</a>`
}

export function inline(text: string): string {
  return text.replace(LINK, (_match, image: string, label: string, target: string) => {
    const url = target.startsWith('//') ? `http:${target}` : target
    return image ? `<img src="${url}" alt="${label}" width="96" height="96">` : `<a href="${url}">${label}</a>`
  })
}
