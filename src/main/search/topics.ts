// Topics: an id and a query on each line.
import { InputError } from '../../shared/errors'
import { count, plainLine } from '../../shared/format'
import { MAX_QUERY } from '../../shared/scoring'
import { readTextFile } from '../files/read-text'
import { quoted } from './json'
import { lineError, linesOf, MAX_LIST_BYTES, topicKey } from './lines'

export interface Topic {
  id: string
  query: string
}

const HEADER =
  /^\W*(?:(?:topic|query|q)?[ _-]?(?:id|no|num|number)|topic|query)\W+(?:query|text|title|topic|question)\b/i
const TABBED = /^\s*"?([^\s"]+?)"?[ \u00a0]*\t(.*)$/s
/** Without a tab, only a digit tells an id from the first word of a query. */
const UNTABBED = /^\s*"?([^\s,;:|"]*\d[^\s,;:|"]*?)"?(?:\s*[,;:|]|\.?\s)(.*)$/s

export async function readTopicsFile(path: string): Promise<Topic[]> {
  return readTopics(await readTextFile(path, MAX_LIST_BYTES), path)
}

export function readTopics(text: string, name: string): Topic[] {
  // A spreadsheet puts quotes round a query that has several lines.
  const lines = linesOf(
    text.replace(/(?<=^[^\s",;]{1,100}[\t,;])"[^"\t]*"(?=[\t,;]*$)/gm, (cell) => cell.replace(/\s+/g, ' ')),
  )
  const long = lines.findIndex((line) => line.length > MAX_QUERY)
  if (long >= 0) throw lineError(name, long + 1, `it is longer than the limit of ${count(MAX_QUERY)} characters`)
  const header = lines.slice(0, 20).findIndex((line) => HEADER.test(line))
  const topics = new Map<string, Topic>()
  lines.forEach((line, i) => {
    if (i <= header || /^[\s,;]*$/.test(line)) return
    const [, id, rest = ''] = TABBED.exec(line) ?? UNTABBED.exec(line) ?? []
    const query = plainLine(rest)
      .replace(/^[,;]+|[,;]+$/g, '')
      .replace(/^"(.*)"$/, (_, inner: string) => inner.replaceAll('""', '"'))
    if (!id || !query) throw lineError(name, i + 1, `${quoted(line)} is not an id, a tab and a query`)
    if (topics.has(topicKey(id))) throw lineError(name, i + 1, `the topic ${id} is there twice`)
    topics.set(topicKey(id), { id: plainLine(id), query })
  })
  if (!topics.size) throw new InputError(`${name} has no topics. Each line needs an id, a tab and a query.`)
  return [...topics.values()]
}
