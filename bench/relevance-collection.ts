// A judged collection in SMART format, as a web site with topics and judgements.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

export interface Collection {
  /** HTML by path. */
  pages: Record<string, string>
  links: number
  /** Only those with a relevant document. `relevant` holds paths. */
  topics: { id: string; query: string; relevant: string[] }[]
}

/** The second column of a cross-reference is its type in CACM: 4 coupling, 5 citation, 6 co-citation. Null takes all. */
export function readCollection(folder: string, linkType: number | null): Collection {
  const read = (name: RegExp): string => {
    const file = readdirSync(folder).find((candidate) => name.test(candidate))
    if (!file) throw new Error(`${folder} has no file that matches ${name}.`)
    return readFileSync(join(folder, file), 'latin1')
  }
  const pages: Collection['pages'] = {}
  let links = 0
  for (const [id, fields] of records(read(/\.all$/i))) {
    const text = (tag: string): string => (fields[tag] ?? '').replaceAll('&', '&amp;').replaceAll('<', '&lt;')
    const references = rows(fields['X'] ?? '').filter(([to, type]) => to !== id && type === (linkType ?? type))
    const targets = [...new Set(references.map(([to]) => to))]
    links += targets.length
    pages[`/${id}`] = [
      `<!doctype html><title>${text('T')}</title>`,
      ...['W', 'K', 'A'].map((tag) => `<p>${text(tag)}`),
      ...targets.map((to) => `<a href="/${to}"></a>`),
    ].join('\n')
  }
  const judged = Map.groupBy(rows(read(/^qrels|\.rel$/i)), ([topic]) => topic)
  const topics = [...records(read(/^query|\.qry$/i))]
    .filter(([id]) => judged.has(id))
    .map(([id, fields]) => ({
      id: String(id),
      query: (fields['W'] ?? '').replace(/\s+/g, ' ').trim(),
      relevant: [...new Set(judged.get(id)!.map(([, document]) => `/${document}`))],
    }))
  return { pages, links, topics }
}

function records(text: string): Map<number, Record<string, string>> {
  const all = new Map<number, Record<string, string>>()
  let fields: Record<string, string> = {}
  let tag = ''
  for (const line of text.split(/\r?\n/)) {
    if (line.startsWith('.I ')) all.set(parseInt(line.slice(3)), (fields = {}))
    else if (/^\.[A-Z]\s*$/.test(line)) tag = line[1]!
    else fields[tag] = `${fields[tag] ?? ''}${line}\n`
  }
  return all
}

function rows(text: string): number[][] {
  return text.split('\n').flatMap((line) => (line.trim() ? [line.match(/[\d.]+/g)!.map(Number)] : []))
}
