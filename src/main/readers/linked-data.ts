// What a page says of itself in JSON-LD.
import { decodeHTML } from 'entities/decode'

export interface LinkedFacts {
  published?: string
  modified?: string
  author?: string
}

type Item = Record<string, unknown>

const WORK = /Article|Posting|Report|Recipe|HowTo|Review|Question|Episode|Thesis|Blog$/i
const PAGE = /Page|CreativeWork|Dataset|Guide|Course/i
const MAX_ITEMS = 500

const isItem = (value: unknown): value is Item => typeof value === 'object' && value !== null
const textOf = (value: unknown): string | undefined => (typeof value === 'string' && value.trim()) || undefined

/** The dates of a script that is not valid JSON, as when a headline has quotation marks. */
function salvaged(script: string): Item {
  const fields = script.matchAll(/"(datePublished|dateModified)"\s*:\s*"([^"]{8,40})"/g)
  return { '@type': 'WebPage', ...Object.fromEntries(Array.from(fields, ([, name, value]) => [name, value]).reverse()) }
}

/** Only the items at the top count: those inside them are comments, pictures and other pages. */
function itemsOf(scripts: string[]): Item[] {
  const items = scripts.flatMap((script): unknown[] => {
    try {
      // Line breaks inside strings are the commonest mistake.
      return [
        JSON.parse(
          script
            .replace(/[\0-\x1f]+/g, ' ')
            .replace(/^\s*(?:\/[/*]\s*)?<!.CDATA\[(?:\s*\*\/)?|(?:\/[/*]\s*)?\]\]>(?:\s*\*\/)?\s*$/g, ''),
        ),
      ].flat()
    } catch {
      return [salvaged(script)]
    }
  })
  const opened = (list: unknown[], key: string): Item[] =>
    list.filter(isItem).flatMap((item) => [item, ...[item[key]].flat().filter(isItem)])
  return opened(opened(items, '@graph'), 'mainEntity').slice(0, MAX_ITEMS)
}

export function linkedFacts(scripts: string[]): LinkedFacts {
  if (!scripts.length) return {}
  const items = itemsOf(scripts)
  const ofType = (type: RegExp): Item[] =>
    items.filter((item) => [item['@type']].flat().some((name) => type.test(textOf(name) ?? '')))
  const own = [...ofType(WORK), ...ofType(PAGE)]
  const first = (read: (item: Item) => string | undefined): string | undefined => own.map(read).find(Boolean)
  const nameOf = (author: unknown): string | undefined => {
    if (!isItem(author)) return textOf(author)
    const named = author['name']
      ? author
      : items.find((item) => item['@id'] && item['@id'] === author['@id'] && item['name'])
    return textOf(named?.['name'])
  }
  return {
    published: first((item) => textOf(item['datePublished']) ?? textOf(item['dateCreated'])),
    modified: first((item) => textOf(item['dateModified'])),
    author: first((item) =>
      decodeHTML([...new Set([item['author']].flat().flatMap((author) => nameOf(author) ?? []))].join(', ')),
    ),
  }
}
