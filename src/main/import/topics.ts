// Topics: an id and a query on each line.
import { InputError } from '../../shared/errors'
import { count, plainLine } from '../../shared/format'
import { MAX_QUERY } from '../../shared/scoring'
import { parseTable, type Table } from '../files/table'
import { quoted } from './json'
import { lineError, linesOf, readList, topicKey } from './lines'

export interface Topic {
  id: string
  query: string
}

const HEADER_WITHIN = 20
const HEADER =
  /^\W*(?:(?:topic|query|q)?[ _-]?(?:id|no|num|number)|topic|query)\W+(?:query|text|title|topic|question)\b/i
const TABBED = /^\s*"?([^\s"]+?)"?[ \u00a0]*\t(.*)$/s
/** Without a tab, only a digit tells an id from the first word of a query. */
const UNTABBED = /^\s*"?([^\s,;:|"]*\d[^\s,;:|"]*?)"?(?:\s*[,;:|]|\.?\s)(.*)$/s

/** The surer names come first. */
const ID = ['topic id', 'qid', 'query id', 'id', 'topic no', 'topic number', 'num', 'number', 'no', 'topic']
const QUERY = ['query', 'query text', 'title', 'text', 'question', 'topic']

/** A topic as it was written. `id` and `query` are empty where they are missing. */
type Entry = Topic & { line: number }

export async function readTopicsFile(path: string): Promise<Topic[]> {
  return readTopics(await readList(path), path)
}

export function readTopics(text: string, name: string): Topic[] {
  // A spreadsheet puts quotes round a query that has several lines.
  const lines = linesOf(
    text.replace(/(?<=^[^\s",;]{1,100}[\t,;])"[^"\t]*"(?=[\t,;]*$)/gm, (cell) => cell.replace(/\s+/g, ' ')),
  )
  const long = lines.findIndex((line) => line.length > MAX_QUERY)
  if (long >= 0) throw lineError(name, long + 1, `it is longer than the limit of ${count(MAX_QUERY)} characters`)
  const topics = new Map<string, Topic>()
  for (const { line, id, query } of namedEntries(lines, name) ?? placedEntries(lines)) {
    if (!id || !query) throw lineError(name, line, `${quoted(lines[line - 1])} is not an id, a tab and a query`)
    if (topics.has(topicKey(id))) throw lineError(name, line, `the topic ${id} is there twice`)
    // A TREC run parts its fields by spaces.
    topics.set(topicKey(id), { id: plainLine(id).replaceAll(' ', '_'), query })
  }
  if (!topics.size) throw new InputError(`${name} has no topics. Each line needs an id, a tab and a query.`)
  return [...topics.values()]
}

/** Null unless a header names other columns than an id and then a query, whose lines may hold any quotes and commas. */
function namedEntries(lines: string[], name: string): Entry[] | null {
  const known = [...ID, ...QUERY]
  const headers = lines.slice(0, HEADER_WITHIN).map((line) => parseTable(line.replaceAll('"', ''), known))
  const columnsOf = (header: Table | null): [id: number, query: number] => [
    header?.column(...ID) ?? -1,
    header?.column(...QUERY) ?? -1,
  ]
  const at = headers.map(columnsOf).findIndex(([id, query]) => id >= 0 && query >= 0 && id !== query)
  if (at < 0) return null
  const [id, query] = columnsOf(headers[at]!)
  if (id === 0 && headers[at]!.names.filter(Boolean).length === 2) return placedEntries(lines, at)
  const { names, rows } = parseTable(lines.map((line, i) => (i < at ? '' : line)).join('\n'), known, name)!
  return rows.map(({ line, cells }) => {
    if (cells.length > names.length) throw lineError(name, line, 'there are more fields than the header has')
    return { line, id: cells[id]!, query: plainLine(cells[query]!) }
  })
}

function placedEntries(
  lines: string[],
  header = lines.slice(0, HEADER_WITHIN).findIndex((line) => HEADER.test(line)),
): Entry[] {
  return lines.flatMap((line, i) => {
    if (i <= header || /^[\s,;]*$/.test(line)) return []
    const [, id = '', rest = ''] = TABBED.exec(line) ?? UNTABBED.exec(line) ?? []
    const query = plainLine(rest)
      .replace(/^[,;]+|[,;]+$/g, '')
      .replace(/^"(.*)"$/, (_, inner: string) => inner.replaceAll('""', '"'))
    return { line: i + 1, id, query }
  })
}
