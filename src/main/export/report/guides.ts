// The ways into the pages: by subject, by folder and by keyword.
import { count, plural, shortAddress } from '../../../shared/format'
import { keywordIndex, type CatalogueEntry } from '../../../shared/reports/catalogue'
import { directoryNote, type Directory, type Subject } from '../../../shared/reports/subjects'
import { originOf, pathOf } from '../../graph/url'
import { link, markup, more, type Content } from './markup'

const DEEPEST_FOLDER = 6
const OPEN_UP_TO = 40
const KEYWORDS = 1000
const PAGES_A_KEYWORD = 8
const PAGES_A_SUBJECT = 30

function foldersOf({ url }: CatalogueEntry): string[] {
  return [originOf(url), ...pathOf(url).split('/').slice(1, -1).slice(0, DEEPEST_FOLDER)]
}

function folderList(entries: CatalogueEntry[], level: number, open: boolean): Content {
  const groups = Map.groupBy(entries, (entry) => foldersOf(entry)[level])
  const pages = (groups.get(undefined) ?? []).map(
    ({ url, title, description }) =>
      markup`<li>${link(url, title)}${description && markup` <span class="note">${description}</span>`}</li>\n`,
  )
  const folders = [...groups].map(([name, inside]) => {
    if (name === undefined) return null
    return markup`<li><details${(open || level === 0) && inside.length <= 5 * OPEN_UP_TO && ' open'}><summary>${shortAddress(name)}/
<span class="note">${plural(inside.length, 'page')}</span></summary>${folderList(inside, level + 1, open)}</details></li>\n`
  })
  return markup`<ul class="map">${pages}${folders}</ul>`
}

function partial(entries: CatalogueEntry[], pages: number): Content {
  const text = `This covers ${count(entries.length)} of ${count(pages)} pages: those nearest to the seeds, outside black holes.`
  return entries.length < pages && markup`<p class="note">${text}</p>`
}

function subjectList(subjects: Subject[]): Content {
  const items = subjects.map(({ name, namedBy, pages, children }) => {
    const links = pages.slice(0, PAGES_A_SUBJECT).map(({ url, title }) => markup`<li>${link(url, title)}</li>\n`)
    const inside = children.length
      ? subjectList(children)
      : markup`<ul class="map">${links}</ul>${more(links.length, pages.length)}`
    return markup`<li><details><summary>${namedBy === 'code' ? markup`<b>${name}</b>` : name}
<span class="note">${plural(pages.length, 'page')}</span></summary>${inside}</details></li>\n`
  })
  return markup`<ul class="map">${items}</ul>`
}

export function subjectDirectory(directory: Directory): Content {
  return [markup`<p class="note">${directoryNote(directory)}</p>`, subjectList(directory.subjects)]
}

export function siteMap(entries: CatalogueEntry[], pages: number): Content {
  return [partial(entries, pages), folderList(entries, 0, entries.length <= OPEN_UP_TO)]
}

export function keywords(entries: CatalogueEntry[], pages: number): Content {
  const index = keywordIndex(entries)
  const shown = index.slice(0, KEYWORDS).sort(([a], [b]) => a.localeCompare(b, 'en'))
  const letters = Map.groupBy(shown, ([keyword]) => /^[a-z]/.exec(keyword.normalize('NFD'))?.[0] ?? 'other')
  const lists = [...letters].map(([letter, words]) => {
    const items = words.map(([keyword, found]) => {
      const links = found.slice(0, PAGES_A_KEYWORD).map(({ url, title }, i) => [i > 0 && ' · ', link(url, title)])
      return markup`<div><dt>${keyword}</dt><dd>${links}${more(links.length, found.length)}</dd></div>\n`
    })
    return markup`<details${shown.length <= OPEN_UP_TO && ' open'}><summary>${letter.toUpperCase()}
<span class="note">${plural(words.length, 'keyword')}</span></summary><dl class="facts">${items}</dl></details>\n`
  })
  const cut = index.length > KEYWORDS && ` These are the ${count(KEYWORDS)} commonest of ${count(index.length)}.`
  return markup`<p class="note">From META keywords, and from the text by frequency and position.${cut}</p>
${partial(entries, pages)}${lists}`
}
