// Results as lines of text: a TREC run, a table with a header, or whatever was pasted.
import { count } from '../../../shared/format'
import { parseTable } from '../../files/table'
import { readSeeds } from '../../corpus/seeds'
import { findAddresses } from '../../corpus/seeds/addresses'
import { splitRows } from '../../corpus/seeds/table'
import { addressIn, lineError, linesOf, withTabs } from '../lines'
import { readNumber } from '../numbers'
import { FIELDS, MAX_RESULTS, positionOf, tooMany, type Entry } from './fields'

const TREC = /^\s*(\S+)\s+(?:Q0|0)\s+(\S+)\s+(\d+)(?:\s+(\S+)(?:\s.*)?)?\s*$/i
const HEADER_WITHIN = 50
const MAX_LINE = 200_000

type Warn = (text: string) => void

export function textEntries(text: string, name: string, warn: Warn): Entry[] {
  if (/^\s*<(?!https?:)/i.test(text))
    return readSeeds(text).seeds.map(({ url }, i) => ({ where: `link ${i + 1}`, url }))
  const lines = withTabs(linesOf(text), (word) => FIELDS.some((field) => positionOf(field, [word]) === 0))
  if (lines.filter((line) => line.trim()).length > MAX_RESULTS + HEADER_WITHIN) throw tooMany(name)
  const long = lines.findIndex((line) => line.length > MAX_LINE)
  if (long >= 0) throw lineError(name, long + 1, `it is longer than the limit of ${count(MAX_LINE)} characters`)
  return tableEntries(lines, name, warn) ?? trecEntries(lines) ?? pastedEntries(lines, name, warn)
}

function trecEntries(lines: string[]): Entry[] | null {
  const filled = [...lines.entries()].filter(([, line]) => line.trim())
  if (filled.filter(([, line]) => TREC.test(line)).length * 2 < filled.length) return null
  return filled.map(([i, line]) => {
    const [, topic, url = '', rank, score] = TREC.exec(line) ?? []
    return { where: `line ${i + 1}`, url, topic, rank, score }
  })
}

function tableEntries(lines: string[], name: string, warn: Warn): Entry[] | null {
  const isKnown = (heading: string): boolean =>
    positionOf('url', [heading]) === 0 || positionOf('score', [heading]) === 0
  const table = parseTable(lines.join('\n'), isKnown, name)
  if (!table || table.names.length < 2 || table.names.some((heading) => addressIn(heading))) return null
  const { names, rows } = table
  const [score, rank, topic] = [positionOf('score', names), positionOf('rank', names), positionOf('topic', names)]
  let url = positionOf('url', names)
  if (url < 0)
    url = names.findIndex((_, column) => rows.some(({ cells }) => /^(?:https?:|www\.)/i.test(cells[column] ?? '')))
  if (url < 0) url = names.findIndex((_, column) => rows.some(({ cells }) => addressIn(cells[column] ?? '')))
  const unused = names.filter(
    (_, column) => column !== rank && rows.every(({ cells }) => /^-?\d*[.,]\d+$/.test(cells[column] ?? '')),
  )
  if (score < 0 && unused.length && rows.length)
    warn(`To use the column “${unused[0]}” as the engine’s scores, name it “score”.`)

  return rows.map(({ line, cells }) => {
    if (cells.slice(names.length).some(Boolean)) {
      throw lineError(
        name,
        line,
        'there are more fields than the header has. Put quotes round a field with the separator in it',
      )
    }
    return { where: `line ${line}`, url: cells[url] ?? '', score: cells[score], rank: cells[rank], topic: cells[topic] }
  })
}

/** Without a header, a falling number after each address is its score. */
function pastedEntries(lines: string[], name: string, warn: Warn): Entry[] {
  const entries = splitRows(lines, name).rows.flatMap(({ line, cells }): Entry[] => {
    const text = cells.join(' ').trim()
    if (!/[\p{L}\p{N}]/u.test(text) || positionOf('url', [text]) >= 0) return []
    const where = `line ${line}`
    const seeds = cells.flatMap((cell) => findAddresses(cell).seeds)
    if (!seeds.length) return [{ where, url: text }]
    // Next to a full address, a bare name is part of a title.
    const full = seeds.filter(({ bare }) => !bare)
    const score = readNumber(text.split(/\s+/).at(-1))
    return (full.length ? full : seeds).map((seed) => ({ where, url: seed.url, seed, score }))
  })
  const scores = entries.filter(({ score }) => score !== undefined).map(({ score }) => score as number)
  const areScores =
    scores.length > 1 && scores.every((score, i) => score <= (scores[i - 1] ?? Infinity)) && scores[0]! > scores.at(-1)!
  if (areScores) warn('The number after each address is taken as its score.')
  else if (scores.length && !scores.some(Number.isNaN))
    warn('The numbers after the addresses are not used. For scores, add the header “url,score”.')
  return areScores ? entries : entries.map((entry) => ({ ...entry, score: null }))
}
