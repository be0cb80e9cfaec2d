// Relevance judgements: TREC's `topic 0 address grade`, and the shorter forms that people make in a spreadsheet.
import { InputError } from '../../shared/errors'
import { splitRows } from '../corpus/seeds/table'
import { parseTable } from '../files/table'
import { quoted } from './json'
import { addressIn, lineError, linesOf, topicKey, withTabs } from './lines'
import { readNumber } from './numbers'

export interface Judgement {
  url: string
  bare: boolean
  grade: number
}

/** By `topicKey`. Those of a file that names no topic are under ''. */
export type Judgements = Map<string, Judgement[]>

const WORDS = new Map(Object.entries({ yes: 1, true: 1, relevant: 1, no: 0, false: 0, irrelevant: 0 }))

/** For each column, the surer names come first. */
const TOPIC = ['topic', 'topic id', 'qid', 'query id', 'topic no', 'topic number', 'query', 'id']
const ADDRESS = ['url', 'address', 'link', 'href', 'uri', 'docno', 'doc id', 'document', 'document id', 'doc', 'page']
const GRADE = ['grade', 'relevance', 'rel', 'relevant', 'judgement', 'judgment', 'qrel', 'rating', 'label', 'score']
const NAMES = [...TOPIC, ...ADDRESS, ...GRADE]

/** A judgement as it was written. */
interface Entry {
  line: number
  topic: string
  address: string
  grade: string
}

export function readJudgements(text: string, name: string): Judgements {
  const lines = linesOf(text)
  const judgements: Judgements = new Map()
  const entries = namedEntries(lines, name) ?? placedEntries(lines)
  const hasTopics = entries.some(({ topic }) => topic)
  for (const { line, topic, address, grade: written } of entries) {
    const seed = addressIn(address)
    if (!seed) throw lineError(name, line, `${quoted(address)} has no web address. Documents are named by their URLs`)
    const grade = WORDS.get(written.toLowerCase()) ?? readNumber(written)
    if (Number.isNaN(grade)) throw lineError(name, line, `the grade ${quoted(written)} is not a number`)
    if (hasTopics && !topic) throw lineError(name, line, 'this judgement names no topic, though others do')
    const key = topicKey(topic)
    if (!judgements.has(key)) judgements.set(key, [])
    judgements.get(key)!.push({ url: seed.url, bare: seed.bare, grade })
  }
  if (!judgements.size) throw new InputError(`${name} has no judgements. Each line needs: topic 0 address grade.`)
  return judgements
}

/** Null without a header. A column whose name is unknown is taken from its usual place. */
function namedEntries(lines: string[], name: string): Entry[] | null {
  const tabbed = withTabs(lines, (word) => NAMES.includes(word.toLowerCase()))
  const table = parseTable(tabbed.join('\n'), NAMES, name)
  if (!table || table.names.length < 2 || table.names.some((cell) => addressIn(cell))) return null
  const { names, rows } = table
  let [topic, address, grade] = [table.column(...TOPIC), table.column(...ADDRESS), table.column(...GRADE)]
  const hasAddresses = (column: number): boolean => rows.some(({ cells }) => addressIn(cells[column] ?? ''))
  if (!hasAddresses(address)) address = names.findIndex((_, column) => hasAddresses(column))
  if (address < 0) return null
  if (topic < 0 && address !== 0 && grade !== 0) topic = 0
  if (grade < 0 && address + 1 < names.length && address + 1 !== topic) grade = address + 1
  let current = ''
  return rows.map(({ line, cells }) => {
    if (cells.length > names.length) throw lineError(name, line, 'there are more fields than the header has')
    // A spreadsheet may name a topic only on its first row.
    current = cells[topic] || current
    return { line, topic: current, address: cells[address]!, grade: grade < 0 ? '1' : cells[grade] || '0' }
  })
}

/** An address may hold commas, so these separate only where no space sets the address apart. */
const SPACED = /^(?!.*[,;|]\s*"?https?:)(?:.*\s"?https?:|\s*https?:\S*[^\s,;|]\s+\S)/i

function placedEntries(lines: string[]): Entry[] {
  const entries: Entry[] = []
  const { rows } = splitRows(
    lines.map((line) => (SPACED.test(line) ? '' : line)),
    'judgements.csv',
  )
  const separated = new Map(rows.map(({ line, cells }) => [line, cells.map((cell) => cell.trim())]))
  lines.forEach((line, i) => {
    if (/^[\s,;]*$/.test(line)) return
    const own = separated.get(i + 1) ?? []
    const cells = own.length > 1 ? own : line.trim().replaceAll('"', '').split(/\s+/)
    const at = cells.findIndex((cell) => addressIn(cell))
    // A header in unknown words, or a title.
    if (at < 0 && !entries.length && Number.isNaN(readNumber(cells.at(-1)))) return
    entries.push({
      line: i + 1,
      topic: at > 0 ? cells[0]! : '',
      address: cells[at] ?? line,
      grade: cells[at + 1] || '1',
    })
  })
  return entries
}
