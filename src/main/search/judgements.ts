// Relevance judgements: TREC's `topic 0 address grade`, and the shorter forms that people make in a spreadsheet.
import { InputError } from '../../shared/errors'
import { DELIMITERS } from '../files/csv'
import { readTextFile } from '../files/read-text'
import { quoted } from './json'
import { addressIn, lineError, linesOf, MAX_LIST_BYTES, tableRows, topicKey } from './lines'
import { readNumber } from './numbers'

export interface Judgement {
  url: string
  bare: boolean
  grade: number
}

/** By `topicKey`. Lines without a topic are under ''. */
export type Judgements = Map<string, Judgement[]>

const WORDS = new Map(Object.entries({ yes: 1, true: 1, relevant: 1, no: 0, false: 0, irrelevant: 0 }))

export async function readJudgementsFile(path: string): Promise<Judgements> {
  return readJudgements(await readTextFile(path, MAX_LIST_BYTES), path)
}

export function readJudgements(text: string, name: string): Judgements {
  const judgements: Judgements = new Map()
  linesOf(text).forEach((line, i) => {
    if (/^[\s,;]*$/.test(line)) return
    const cells = cellsOf(line)
    const at = cells.findIndex((cell) => addressIn(cell))
    // A header, or a title above it.
    if (at < 0 && !judgements.size && Number.isNaN(readNumber(cells.at(-1)))) return
    if (at < 0) throw lineError(name, i + 1, `${quoted(line)} has no web address. Documents are named by their URLs`)
    const written = cells[at + 1] || '1'
    const grade = WORDS.get(written.toLowerCase()) ?? readNumber(written)
    if (Number.isNaN(grade)) throw lineError(name, i + 1, `the grade ${quoted(written)} is not a number`)
    const topic = at ? topicKey(cells[0]!) : ''
    const { url, bare } = addressIn(cells[at]!)!
    if (!judgements.has(topic)) judgements.set(topic, [])
    judgements.get(topic)!.push({ url, bare, grade })
  })
  if (!judgements.size) throw new InputError(`${name} has no judgements. Each line needs: topic 0 address grade.`)
  return judgements
}

/** An address may hold commas, so a delimiter counts only where it follows the first field. */
function cellsOf(line: string): string[] {
  const delimiter = /^\s*(?:"[^"]*"|[^\s,;|]+)([,;|])/.exec(line)?.[1]
  const words = line.trim().split(/\s+/)
  const isSpaced = /^https?:/i.test(words[0]!) && words.length > 1 && !DELIMITERS.includes(words[0]!.at(-1)!)
  try {
    if (delimiter && !isSpaced) return tableRows([line], delimiter)[0]?.cells ?? []
  } catch {
    // With a stray quote the line is read by its spaces.
  }
  return words.map((word) => word.replace(/^"(.*)"$/, '$1'))
}
